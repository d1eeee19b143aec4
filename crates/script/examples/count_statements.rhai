// Counts each function's statements by kind, straight after gimplification.
// There are no blocks yet: the body is a sequence, and binds and trys hold further sequences.
const PASS = #{ name: "count_statements", after: "gimple" };

fn execute(fun) {
    let counts = #{};
    let pending = [gimple_body(fun)];
    while !pending.is_empty() {
        let gsi = gsi_start(pending.pop());
        while !gsi_end_p(gsi) {
            let stmt = gsi_stmt(gsi);
            let code = gimple_code(stmt);
            counts[code] = (counts[code] ?? 0) + 1;
            if code == GIMPLE_BIND {
                pending.push(gimple_bind_body(stmt));
            } else if code == GIMPLE_TRY {
                pending.push(gimple_try_eval(stmt));
                pending.push(gimple_try_cleanup(stmt));
            }
            gsi_next(gsi);
        }
    }
    print(`${fun.name}:`);
    for code in counts.keys() {
        print(`  ${counts[code]} ${code}`);
    }
}

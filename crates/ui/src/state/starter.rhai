// Your pass. It runs on each function.
const PASS = #{ name: "mine", after: "cfg" };

fn execute(fun) {
    for bb in fun.blocks {
        let gsi = gsi_start_bb(bb);
        while !gsi_end_p(gsi) {
            let stmt = gsi_stmt(gsi);
            print(`${bb} ${stmt}`);
            gsi_next(gsi);
        }
    }
}

// Makes the program announce each call. Run it to see the effect.
const PASS = #{ name: "trace_calls", after: "cfg", requires: ["cfg"] };

// A pass runs only on the functions for which its gate says yes.
fn gate(fun) {
    !fun.name.starts_with("quiet_")
}

fn execute(fun) {
    let puts = builtin_decl_explicit(BUILT_IN_PUTS);
    for bb in fun.blocks {
        let gsi = gsi_after_labels(bb);
        while !gsi_end_p(gsi) {
            let stmt = gsi_stmt(gsi);
            // An internal function, such as .VA_ARG, is not a real call.
            if gimple_code(stmt) == GIMPLE_CALL && gimple_call_fn(stmt) != NULL_TREE {
                let callee = gimple_call_fndecl(stmt);
                let name = if callee == NULL_TREE { "through a pointer" } else { get_name(callee) };
                let text = build_string_literal(`[trace] ${fun.name} calls ${name}`);
                // GSI_SAME_STMT leaves the iterator on the old call, so the new one is not traced in turn.
                gsi_insert_before(gsi, gimple_build_call(puts, [text]), GSI_SAME_STMT);
            }
            gsi_next(gsi);
        }
    }
}

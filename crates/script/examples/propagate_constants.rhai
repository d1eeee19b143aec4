// Constant propagation. An SSA name has one definition, so if that gives a constant, every use may be the constant.
// A use may then become constant in turn, so it goes back on the list.
const PASS = #{ name: "propagate_constants", after: "ssa", requires: ["cfg", "ssa"] };

// The integer constant that a statement computes, or NULL_TREE.
fn constant_of(stmt) {
    if gimple_code(stmt) == GIMPLE_PHI {
        let first = gimple_phi_arg_def(stmt, 0);
        for i in 1..gimple_phi_num_args(stmt) {
            if gimple_phi_arg_def(stmt, i) != first { return NULL_TREE; }
        }
        return if TREE_CODE(first) == INTEGER_CST { first } else { NULL_TREE };
    }
    if gimple_code(stmt) != GIMPLE_ASSIGN { return NULL_TREE; }
    let code = gimple_assign_rhs_code(stmt);
    let type = TREE_TYPE(gimple_assign_lhs(stmt));
    let a = gimple_assign_rhs1(stmt);
    let b = gimple_assign_rhs2(stmt);
    if code == INTEGER_CST { return a; }
    if b == NULL_TREE { const_unop(code, type, a) } else { const_binop(code, type, a, b) }
}

fn execute(fun) {
    for bb in fun.blocks {
        let pending = bb.phis;
        let gsi = gsi_start_bb(bb);
        while !gsi_end_p(gsi) {
            pending.push(gsi_stmt(gsi));
            gsi_next(gsi);
        }
        while !pending.is_empty() {
            let stmt = pending.shift();
            let name = gimple_get_lhs(stmt);
            if name == NULL_TREE || TREE_CODE(name) != SSA_NAME || has_zero_uses(name) { continue; }
            let value = constant_of(stmt);
            if value != NULL_TREE {
                print(`${fun.name}: ${name} is ${value}`);
                pending += name.imm_uses;
                // The definition stays, unused. Removing it is the job of another pass.
                replace_uses_by(name, value);
            }
        }
    }
}

// Dead code removal: a statement goes if nothing reads the SSA name that it defines, and it does nothing else.
// That can leave its operands unread, so the pass repeats until nothing changes.
const PASS = #{ name: "remove_dead_code", after: "ssa", requires: ["cfg", "ssa"] };

fn is_dead(stmt) {
    let lhs = gimple_get_lhs(stmt);
    lhs != NULL_TREE && TREE_CODE(lhs) == SSA_NAME && has_zero_uses(lhs) && !gimple_has_side_effects(stmt)
}

// Whether it removed anything.
fn sweep(fun, bb) {
    let changed = false;
    // Going backwards meets a use before its definition, so a whole chain goes in one sweep.
    let gsi = gsi_last_bb(bb);
    while !gsi_end_p(gsi) {
        let here = gsi;
        gsi_prev(gsi);
        if is_dead(gsi_stmt(here)) {
            print(`${fun.name}: removed ${gsi_stmt(here)}`);
            gsi_remove(here);
            changed = true;
        }
    }
    for phi in bb.phis {
        if is_dead(phi) {
            print(`${fun.name}: removed the PHI of ${gimple_phi_result(phi)}`);
            remove_phi_node(phi);
            changed = true;
        }
    }
    changed
}

fn execute(fun) {
    let blocks = fun.blocks;
    blocks.reverse();
    let changed = true;
    while changed {
        changed = false;
        for bb in blocks {
            if sweep(fun, bb) { changed = true; }
        }
    }
}

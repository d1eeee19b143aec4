// Strength reduction: with a power of two, `x * 8` is `x << 3`, `x / 8` is `x >> 3`, and `x % 8` is `x & 7`.
// The last two hold for unsigned numbers only: -1 / 8 is 0, but -1 >> 3 is -1.
const PASS = #{ name: "reduce_strength", after: "cfg", requires: ["cfg"] };

// A cheaper statement that does the same, or ().
fn cheaper(stmt) {
    let lhs = gimple_assign_lhs(stmt);
    let code = gimple_assign_rhs_code(stmt);
    let x = gimple_assign_rhs1(stmt);
    let n = gimple_assign_rhs2(stmt);
    if n == NULL_TREE || !integer_pow2p(n) || !tree_fits_shwi_p(n) || tree_to_shwi(n) < 0 { return; }

    let type = TREE_TYPE(lhs);
    let bits = build_int_cst(integer_type_node, tree_log2(n));
    if code == MULT_EXPR {
        gimple_build_assign(lhs, LSHIFT_EXPR, x, bits)
    } else if code == TRUNC_DIV_EXPR && TYPE_UNSIGNED(type) {
        gimple_build_assign(lhs, RSHIFT_EXPR, x, bits)
    } else if code == TRUNC_MOD_EXPR && TYPE_UNSIGNED(type) {
        gimple_build_assign(lhs, BIT_AND_EXPR, x, build_int_cst(type, tree_to_shwi(n) - 1))
    }
}

fn execute(fun) {
    for bb in fun.blocks {
        let gsi = gsi_start_bb(bb);
        while !gsi_end_p(gsi) {
            let stmt = gsi_stmt(gsi);
            let better = if gimple_code(stmt) == GIMPLE_ASSIGN { cheaper(stmt) };
            if better != () {
                print(`${fun.name}: ${stmt} becomes ${better}`);
                gsi_replace(gsi, better);
            }
            gsi_next(gsi);
        }
    }
}

// Prints the order in which a pass meets functions, variables, statements and edges, as order.cc does in GCC.
const PASS = #{ name: "order", after: "@after@" };

// A constant's value, a variable's name without the compiler's numbers, or else the tree's code.
// `seen` has what the compiler made or numbered in this function, in order of first appearance.
fn tree_word(t, seen) {
    if tree_fits_shwi_p(t) {
        return `${tree_to_shwi(t)}`;
    }
    if !has_name(t) {
        return TREE_CODE(t);
    }
    let name = (get_name(t) ?? "").split(".")[0];
    if is_numbered(t) { `${name}#${seen.index_of(t)}` } else { name }
}

fn has_name(t) {
    TREE_CODE(t) == SSA_NAME || TREE_CODE(t).ends_with("_DECL")
}

fn is_numbered(t) {
    TREE_CODE(t) == SSA_NAME || has_name(t) && DECL_ARTIFICIAL(t)
}

// The lines of a statement and of those in it. A line is an array of words and trees.
fn statement(stmt) {
    let line = [`  ${gimple_code(stmt)}`];
    let inner = [];
    switch gimple_code(stmt) {
        "GIMPLE_ASSIGN" => {
            line += [gimple_assign_lhs(stmt), gimple_assign_rhs_code(stmt)];
            line += [gimple_assign_rhs1(stmt), gimple_assign_rhs2(stmt)];
        }
        "GIMPLE_CALL" => {
            let callee = gimple_call_fndecl(stmt);
            line += [gimple_call_lhs(stmt), if callee != () { get_name(callee) }];
            for i in 0..gimple_call_num_args(stmt) {
                line.push(gimple_call_arg(stmt, i));
            }
        }
        "GIMPLE_COND" => line += [gimple_cond_lhs(stmt), gimple_cond_code(stmt), gimple_cond_rhs(stmt)],
        "GIMPLE_SWITCH" => {
            for i in 0..gimple_switch_num_labels(stmt) {
                line += [CASE_LOW(gimple_switch_label(stmt, i)), CASE_LABEL(gimple_switch_label(stmt, i))];
            }
        }
        "GIMPLE_PHI" => {
            line.push(gimple_phi_result(stmt));
            for i in 0..gimple_phi_num_args(stmt) {
                line.push(gimple_phi_arg_def(stmt, i));
            }
        }
        "GIMPLE_LABEL" => line.push(gimple_label_label(stmt)),
        "GIMPLE_GOTO" => line.push(gimple_goto_dest(stmt)),
        "GIMPLE_RETURN" => line.push(gimple_return_retval(stmt)),
        "GIMPLE_BIND" => {
            line += gimple_bind_vars(stmt).filter(|decl| TREE_CODE(decl) == VAR_DECL);
            inner = sequence(gimple_bind_body(stmt));
        }
        "GIMPLE_TRY" => inner = sequence(gimple_try_eval(stmt)) + sequence(gimple_try_cleanup(stmt)),
    }
    [line] + inner
}

fn statements(gsi) {
    let lines = [];
    while !gsi_end_p(gsi) {
        lines += statement(gsi_stmt(gsi));
        gsi_next(gsi);
    }
    lines
}

fn sequence(seq) {
    statements(gsi_start(seq)) + [["  end"]]
}

fn block(bb) {
    let sources = bb.preds.map(|e| e.src.index);
    let lines = [["bb", bb.index, "from"] + sources + ["to"] + bb.succs.map(|e| `${e.dest.index}/${e.flags}`)];
    for phi in bb.phis {
        lines += statement(phi);
    }
    lines + statements(gsi_start_bb(bb))
}

fn execute(fun) {
    let lines = [["function", fun.name], ["locals"] + fun.local_decls, ["globals"] + varpool_nodes()];
    if PASS.after in ["cfg", "ssa"] {
        for bb in [ENTRY_BLOCK_PTR_FOR_FN(fun)] + fun.blocks + [EXIT_BLOCK_PTR_FOR_FN(fun)] {
            lines += block(bb);
        }
    } else {
        lines += sequence(gimple_body(fun));
    }
    let seen = [];
    for line in lines {
        let text = line.shift();
        for part in line {
            let is_tree = type_of(part) == "tree";
            if is_tree && is_numbered(part) && part !in seen {
                seen.push(part);
            }
            text += ` ${if is_tree { tree_word(part, seen) } else { part ?? "-" }}`;
        }
        print(text);
    }
}

// Prints where control can go from each basic block.
// Try `after: "lower"`: the pass is refused, because there is no graph yet.
const PASS = #{ name: "print_successors", after: "cfg", requires: ["cfg"] };

// After `cfg` a condition has no labels. The flags of its two edges say which way is which.
fn reason(e) {
    if (e.flags & EDGE_TRUE_VALUE) != 0 { return " if true"; }
    if (e.flags & EDGE_FALSE_VALUE) != 0 { return " if false"; }
    ""
}

fn execute(fun) {
    print(`${fun.name}:`);
    for bb in fun.blocks {
        for e in bb.succs {
            let dest = if e.dest == EXIT_BLOCK_PTR_FOR_FN(fun) { "exit" } else { `bb ${e.dest.index}` };
            print(`  bb ${bb.index} -> ${dest}${reason(e)}`);
        }
    }
}

//! `crited`: splits the *critical* edges, which lead from a block with several successors to one with several
//! predecessors. Code for such an edge could stand at neither of its ends.
//!
//! ```text
//! 2: if (c_1 != 0) goto 3; else goto 4;      2: if (c_1 != 0) goto 3; else goto 5;
//! 3: f ();                              =>   5: goto 4;
//! 4: # x_2 = PHI <0(2), 1(3)>                3: f ();
//!                                            4: # x_2 = PHI <0(5), 1(3)>
//! ```

use crate::body::Body;
use crate::rules;

pub(crate) fn run(body: &mut Body) {
    for block in body.blocks() {
        for edge in body.function.cfg[block].succs().to_vec() {
            let cfg = &body.function.cfg;
            let is_critical = cfg[block].succs().len() > 1 && cfg[cfg[edge].dest()].preds().len() > 1;
            let is_computed = body.function.last_in(block).is_some_and(|last| {
                matches!(body.function[last], gimple::StmtKind::ComputedGoto(_) | gimple::StmtKind::Asm(_))
            });
            if is_critical && cfg[edge].is_ordinary() && !is_computed {
                body.function.split_edge(body.trees, edge, rules::CRITICAL_EDGE_SPLIT);
            }
        }
    }
}

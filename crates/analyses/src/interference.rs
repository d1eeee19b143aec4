//! Chaitin's interference graph: two variables that are joined cannot share a register.
//!
//! A variable that is assigned interferes with all that is live after the assignment. The exception is a copy
//! `a = b`, which leaves both with one value. Variables that must stay in memory are left out.

use std::collections::BTreeSet;

use base::index_of;
use gimple::{ENTRY, StmtKind};
use graph::dataflow::{BitSet, Sets, solve};
use proto::dataflow::{Link, LinkKind, Member, Relation, TooLarge, Topic};

use crate::accesses::{Code, VarId};
use crate::liveness;

/// The most statements and blocks, times variables. Each pair of variables may have a link.
const MOST_PAIRS: u64 = 5_000_000;

/// Pairs of positions among the members, the smaller first.
#[derive(Default)]
struct Pairs(BTreeSet<(usize, usize)>);

impl Pairs {
    fn join(&mut self, one: usize, others: impl IntoIterator<Item = usize>) {
        let others = others.into_iter().filter(|&other| other != one);
        self.0.extend(others.map(|other| (one.min(other), one.max(other))));
    }
}

pub(crate) fn graph(code: &Code) -> Result<Relation, TooLarge> {
    let function = code.subject.function;
    let cfg = &function.cfg;
    let is_member = |&var: &VarId| code.variables[var].is_shown && code.variables[var].is_register;
    let variables: Vec<VarId> = (0..code.variables.len()).filter(is_member).collect();
    code.check_size(variables.len(), MOST_PAIRS)?;
    let member_of = |var: VarId| variables.binary_search(&var).ok();
    let problem = liveness::problem_for(code, &variables)?;
    let live = solve(cfg, &problem.summed(cfg));
    let mut conflicts = Pairs::default();
    let mut copies = Pairs::default();

    // The parameters are all assigned on entry, and so is whatever is read before it has a value.
    let mut on_entry: BitSet = live.after[ENTRY].clone();
    on_entry.extend((0..variables.len()).filter(|&member| code.variables[variables[member]].is_given));
    for member in &on_entry {
        conflicts.join(member, &live.after[ENTRY]);
    }
    for block in code.all_blocks() {
        let sets = Sets { before: live.before[block].clone(), after: live.after[block].clone() };
        let live_after = problem.after_each(block, &sets);
        let phis = function.phis(block).count();
        for (at, access) in code.blocks[block].iter().enumerate() {
            let source = match function[access.stmt] {
                StmtKind::Assign { rhs, .. } => code.id_of(rhs).and_then(member_of),
                _ => None,
            };
            // A block's PHIs are all assigned at once.
            let live = &live_after[if at < phis { phis - 1 } else { at }];
            for assigned in &problem.statements[block][at].effect.killed {
                conflicts.join(assigned, live.iter().filter(|&other| Some(other) != source));
                copies.join(assigned, source);
            }
        }
        for (result, argument) in cfg[block].succs().iter().flat_map(|&edge| code.phi_copies(edge)) {
            if let Some(result) = member_of(result) {
                copies.join(result, code.id_of(argument).and_then(member_of));
            }
        }
    }

    let link = |&(from, to): &(usize, usize), kind| Link { from, to, kind };
    let mut links: Vec<Link> = conflicts.0.iter().map(|pair| link(pair, LinkKind::Plain)).collect();
    links.extend(copies.0.difference(&conflicts.0).map(|pair| link(pair, LinkKind::Copy)));
    let member = |&var: &VarId| Member { name: code.variables[var].name.clone(), kind: code.variables[var].member };
    Ok(Relation {
        topic: Topic::Interference,
        function: code.subject.name(),
        function_id: index_of(function.decl),
        members: variables.iter().map(member).collect(),
        links,
    })
}

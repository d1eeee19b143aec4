//! The call graph: which function has a statement that calls which. Where a pointer points is not known.

use std::collections::BTreeMap;

use base::{Map, index_of};
use gimple::{Callee, Function};
use proto::dataflow::{Link, LinkKind, Member, MemberKind, Relation, Topic};
use tree::{DeclId, Trees};

/// The name of whatever is called through a pointer.
const UNKNOWN: &str = "(*)";

pub fn call_graph(trees: &Trees, functions: &[Function]) -> Relation {
    let name_of = |decl| views::name_of(trees, decl);
    let mut callers: Vec<&Function> = functions.iter().collect();
    callers.sort_by_key(|function| (trees[function.decl].name.as_deref() != Some("main"), function.number));
    let mut members = Vec::new();
    let mut positions: Map<Option<DeclId>, usize> = Map::default();
    for function in &callers {
        positions.insert(Some(function.decl), members.len());
        members.push(Member { name: name_of(function.decl), kind: MemberKind::Decl(index_of(function.decl)) });
    }
    let mut counts = BTreeMap::new();
    for (caller, function) in callers.iter().enumerate() {
        let calls = function.all_stmts().filter_map(|stmt| function[stmt].as_call());
        // An internal function is an operation, with no code behind it.
        for call in calls.filter(|call| !matches!(call.callee, Callee::Internal(_))) {
            let callee = *positions.entry(call.function(trees)).or_insert_with_key(|callee| {
                members.push(match *callee {
                    Some(decl) => Member { name: name_of(decl), kind: MemberKind::Outside(index_of(decl)) },
                    None => Member { name: UNKNOWN.to_owned(), kind: MemberKind::Unknown },
                });
                members.len() - 1
            });
            *counts.entry((caller, callee)).or_insert(0) += 1;
        }
    }
    let links = counts.into_iter().map(|((from, to), count)| Link { from, to, kind: LinkKind::Calls(count) }).collect();
    Relation { topic: Topic::Calls, function: String::new(), function_id: 0, members, links }
}

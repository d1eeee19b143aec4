//! The record that emission leaves behind: one link for each step, joined into paths.

use base::Span;
use ctypes::Type;

use super::Selects;
use crate::ir::{Gep, GlobalId, Value};

#[derive(Debug)]
pub(crate) struct Link {
    pub span: Span,
    pub selects: Selects,
    pub from: Type,
    pub to: Type,
    pub base: Value,
    pub base_span: Span,
    /// What was asked for, even if it was folded away.
    pub gep: Option<Gep>,
    pub result: Value,
    /// The link whose result this one starts from.
    pub parent: Option<usize>,
    /// It starts from a pointer that is stored at the parent's result.
    pub after_load: bool,
}

/// The links of one function. A parent comes before its child.
#[derive(Debug)]
pub(crate) struct Trail {
    pub function: GlobalId,
    pub links: Vec<Link>,
}

impl Trail {
    /// Every longest path, from its base. An array that only decays, as in `f(a)`, is no access.
    pub(super) fn paths(&self) -> impl Iterator<Item = Vec<&Link>> {
        let mut continued = vec![false; self.links.len()];
        self.links.iter().filter_map(|link| link.parent).for_each(|parent| continued[parent] = true);
        let ends = self.links.iter().zip(continued).filter(|(_, continued)| !continued).map(|(link, _)| link);
        ends.filter(|end| end.selects != Selects::Decay || end.parent.is_some()).map(|end| {
            let mut path: Vec<_> = std::iter::successors(Some(end), |link| Some(&self.links[link.parent?])).collect();
            path.reverse();
            path
        })
    }
}

/// Cuts a path at each load.
pub(super) fn hops<'a>(path: &'a [&'a Link]) -> impl Iterator<Item = &'a [&'a Link]> {
    path.chunk_by(|_, next| !next.after_load)
}

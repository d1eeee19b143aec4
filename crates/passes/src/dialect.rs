//! The few ways in which GCC 8 builds a function's graph differently from GCC 15.

use tree::Release;

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// A copy of the call that releases the stack stands where the jump to it did, rather than nowhere.
    pub locates_stack_release: bool,
    /// A discriminator is part of a statement's location.
    pub has_discriminators: bool,
    /// A label after one of the user's starts a new block.
    pub separates_user_labels: bool,
    /// An empty block with no location can go even if the jumps to it and from it are in different scopes.
    pub forwards_across_scopes: bool,
    /// A `return` in a `noreturn` function becomes a trap.
    pub traps_broken_noreturn: bool,
}

impl Dialect {
    pub fn of(release: Release) -> Dialect {
        let new = release != Release::Gcc8;
        Dialect {
            locates_stack_release: new,
            has_discriminators: new,
            separates_user_labels: new,
            forwards_across_scopes: new,
            traps_broken_noreturn: new,
        }
    }
}

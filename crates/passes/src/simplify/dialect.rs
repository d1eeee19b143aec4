//! The few ways in which GCC 8 gimplifies and simplifies differently from GCC 15.

use tree::Release;

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// `printf` becomes `puts` while it is gimplified, not in `lower`.
    pub folds_builtins: bool,
    /// `x = c ? a : b` assigns to a register `x` in each branch, with no `iftmp`.
    pub assigns_in_branches: bool,
    /// `union u v = {1}` clears the whole union if its first member is not the largest.
    pub clears_partial_unions: bool,
    /// The end of a block gives back its arrays' stack space before it clobbers its variables.
    pub restores_stack_first: bool,
    /// A compound literal is one more temporary, rather than a variable of its block.
    pub literals_are_temporaries: bool,
    /// An array's size is computed straight into its variable, not copied there.
    pub computes_sizes_in_place: bool,
    /// An unsigned `u / 8` becomes `u >> 3`.
    pub divides_by_shifting: bool,
    /// A `memcpy` that becomes a load uses a type of C's, such as `long unsigned int`, not an unnamed one.
    pub copies_with_standard_types: bool,
    /// A `memcpy` of a whole aggregate becomes an assignment even if the other side may be misaligned.
    pub copies_unaligned: bool,
    /// No block declares the pointer that `strcat` is given when it becomes `memcpy`.
    pub hides_append_pointer: bool,
}

impl Dialect {
    pub fn of(release: Release) -> Dialect {
        let old = release == Release::Gcc8;
        Dialect {
            folds_builtins: old,
            assigns_in_branches: !old,
            clears_partial_unions: old,
            restores_stack_first: old,
            literals_are_temporaries: old,
            computes_sizes_in_place: old,
            divides_by_shifting: !old,
            copies_with_standard_types: old,
            copies_unaligned: old,
            hides_append_pointer: old,
        }
    }
}

//! Every way in which the dumps of GCC 8 and GCC 15 differ here.

use base::Release;

/// Declares [`Dialect`]: each switch, with the release that has it on.
macro_rules! switches {
    ($($(#[$doc:meta])* $switch:ident in $release:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Dialect {
            $($(#[$doc])* pub $switch: bool,)*
        }

        impl Dialect {
            pub(crate) fn of(release: Release) -> Dialect {
                Dialect { $($switch: release == Release::$release,)* }
            }
        }
    };
}

switches! {
    // The front end and the printers.
    /// A function's header shows its result type.
    shows_result_type in Gcc15,
    /// A function's header shows the attributes of its type.
    shows_type_attributes in Gcc15,
    /// `cgraph_uid` in a `;; Function` line is the symbol order plus 1, not the function number.
    counts_symbols_from_one in Gcc15,
    /// The range that `lower` learns for the result of a `strlen` is reported.
    reports_ranges in Gcc15,
    /// `{CLOBBER(eos)}`, not a plain `{CLOBBER}`.
    names_clobber_kinds in Gcc15,
    /// `.VA_ARG`, not `VA_ARG`.
    dots_internal_functions in Gcc15,
    /// `(*p)[1]` and `MEM <int> [...]`, not `*p[1]` and `MEM[...]`.
    spells_out_accesses in Gcc15,
    /// `{'a', 'b'}` is kept as a string.
    stores_bytes_as_strings in Gcc15,

    // Gimplification.
    /// `printf` becomes `puts` while it is gimplified, not in `lower`.
    folds_builtins in Gcc8,
    /// `x = c ? a : b` assigns to a register `x` in each branch, with no `iftmp`.
    assigns_in_branches in Gcc15,
    /// `union u v = {1}` clears the whole union if its first member is not the largest.
    clears_partial_unions in Gcc8,
    /// The end of a block gives back its arrays' stack space before it clobbers its variables.
    restores_stack_first in Gcc8,
    /// A compound literal is one more temporary, rather than a variable of its block.
    literals_are_temporaries in Gcc8,
    /// An array's size is computed straight into its variable, not copied there.
    computes_sizes_in_place in Gcc8,
    /// An unsigned `u / 8` becomes `u >> 3`.
    divides_by_shifting in Gcc15,
    /// As a number, `(x & 1) != 0` is `x & 1`.
    uses_bits_as_truths in Gcc15,
    /// A `memcpy` that becomes a load uses a type of C's, such as `long unsigned int`, not an unnamed one.
    copies_with_standard_types in Gcc8,
    /// A `memcpy` of a whole aggregate becomes an assignment even if the other side may be misaligned.
    copies_unaligned in Gcc8,
    /// No block declares the pointer that `strcat` is given when it becomes `memcpy`.
    hides_append_pointer in Gcc8,

    // The graph.
    /// A copy of the call that releases the stack stands where the jump to it did, rather than nowhere.
    locates_stack_release in Gcc15,
    /// A discriminator is part of a statement's location.
    has_discriminators in Gcc15,
    /// A label after one of the user's starts a new block.
    separates_user_labels in Gcc15,
    /// An empty block with no location can go even if the jumps to it and from it are in different scopes.
    forwards_across_scopes in Gcc15,
    /// A `return` in a `noreturn` function becomes a trap.
    traps_broken_noreturn in Gcc15,
}

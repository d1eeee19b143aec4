//! Why the optimiser adds, changes or removes something.

base::rules! {
    OPERANDS_ORDERED = "operands_ordered";
    SIMPLIFIED = "simplified";
    REFERENCE_TIDIED = "reference_tidied";
    ADDRESS_IS_CONSTANT = "address_is_constant";
    CALL_EVALUATED = "call_evaluated";
    MASK_BEFORE_EXTENSION = "mask_before_extension";
    SQUARE_OF_ABSOLUTE = "square_of_absolute";
    TRUNCATION_AS_MASK = "truncation_as_mask";
    BIT_IS_ITS_TEST = "bit_is_its_test";
    MULTIPLE_TAKEN_OUT = "multiple_taken_out";
    MULTIPLE_LEAVES_NOTHING = "multiple_leaves_nothing";
    ADDRESSES_KNOWN = "addresses_known";
    MASK_KEEPS_ALL = "mask_keeps_all";
    ADDED_BEFORE_WIDENING = "added_before_widening";
    SHIFTS_AS_PRODUCT = "shifts_as_product";
    COMPARISON_REVERSED = "comparison_reversed";
    FLOATED_AND_BACK = "floated_and_back";
    BITS_REINTERPRETED = "bits_reinterpreted";
    COMPLEX_PART_AT_HAND = "complex_part_at_hand";

    CONSTANT_PROPAGATED = "constant_propagated";
    COPY_PROPAGATED = "copy_propagated";
    DEFINITION_PROPAGATED = "definition_propagated";
    BITS_KNOWN = "bits_known";
    ALWAYS_TRUE = "always_true";
    ALWAYS_FALSE = "always_false";

    ADDRESS_SPELLED_OUT = "address_spelled_out";
    ADDRESS_PROPAGATED = "address_propagated";
    TESTED_FOR_TRUTH = "tested_for_truth";
    SWITCH_NARROWED = "switch_narrowed";

    COMPUTED_BEFORE = "computed_before";
    VALUE_IS_CONSTANT = "value_is_constant";
    NEGATION_COMPUTED_BEFORE = "negation_computed_before";
    LOAD_MOVED_TO_EDGES = "load_moved_to_edges";
    LOAD_KNOWN = "load_known";
    LOAD_RETYPED = "load_retyped";
    STORE_NEEDLESS = "store_needless";

    RESULT_UNUSED = "result_unused";
    STORE_OVERWRITTEN = "store_overwritten";
    STORE_UNREAD = "store_unread";
    STORE_TRIMMED = "store_trimmed";
    RESULT_NOT_NEEDED = "result_not_needed";
    CALL_RESULT_UNUSED = "call_result_unused";
    ALLOCATION_UNUSED = "allocation_unused";
    BRANCH_DECIDES_NOTHING = "branch_decides_nothing";

    EQUAL_ARGUMENTS_JOINED = "equal_arguments_joined";
    PHIS_MERGED = "phis_merged";
    BRANCH_FLATTENED = "branch_flattened";
    LATCH_MADE = "latch_made";
    PREHEADER_MADE = "preheader_made";
    STORE_NEVER_READ = "store_never_read";
    CRITICAL_EDGE_SPLIT = "critical_edge_split";
    CONSTANT_UNPROPAGATED = "constant_unpropagated";
    EXPECTATION_SERVED = "expectation_served";
    ARRAY_SIZE_KNOWN = "array_size_known";
    HINT_SERVED = "hint_served";
    CALLEE_NEVER_RETURNS = "callee_never_returns";
    CALLEE_STORES_NOTHING = "callee_stores_nothing";
}

pub(crate) fn outcome_known(outcome: bool) -> base::Rule {
    if outcome { ALWAYS_TRUE } else { ALWAYS_FALSE }
}

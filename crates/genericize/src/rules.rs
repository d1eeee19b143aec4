//! The reasons for which the front end makes a node that the source does not spell. The folds have their own.

base::rules! {
    IMPLIED_CONVERSION = "implied_conversion";
    INTEGER_PROMOTION = "integer_promotion";
    QUALIFIERS_DROPPED = "qualifiers_dropped";
    ARRAY_DECAY = "array_decay";
    TESTED_AGAINST_ZERO = "tested_against_zero";
    TRUNCATION_MOVED_IN = "truncation_moved_in";
    OPERATION_SHORTENED = "operation_shortened";
    COMPARISON_SHORTENED = "comparison_shortened";
    KNOWN_AT_COMPILE_TIME = "known_at_compile_time";
    INDEX_IN_BYTES = "index_in_bytes";
    DISTANCE_IN_ELEMENTS = "distance_in_elements";
    COMPOUND_ASSIGNMENT = "compound_assignment_expanded";
    EVALUATED_ONCE = "value_saved";
    BOOL_STEPPED = "bool_stepped";
    STATEMENT_EXPRESSION = "statement_expression_value";
    BUILTIN_EVALUATED = "builtin_evaluated";
    BUILTIN_EXPANDED = "builtin_expanded";
    CHECKED_ARITHMETIC = "checked_arithmetic";
    BYTES_AS_STRING = "bytes_as_string";
    ATOMIC_READ = "atomic_read";
    ATOMIC_WRITE = "atomic_write";
    ATOMIC_UPDATE = "atomic_update";
    ATOMIC_RETRY = "atomic_retry";
    ATOMIC_FLOATING = "atomic_floating";
    ATOMIC_BUILTIN = "atomic_builtin";
    ATOMIC_MACRO = "atomic_macro";
    ARRAY_BOUND = "array_bound_saved";
    ARRAY_SIZE = "array_size_computed";
    LOOP_ENTRY = "loop_entry";
    LOOP_BODY = "loop_body";
    LOOP_TEST = "loop_test";
    LOOP_TEST_LABEL = "loop_test_label";
    LOOP_BACK = "loop_back";
    LOOP_SKIPPED = "loop_skipped";
    LOOP_EXIT = "loop_exit";
    SWITCH_EXIT = "switch_exit";
    BREAK = "break_as_goto";
    CONTINUE = "continue_as_goto";
    CONTINUE_LABEL = "continue_label";
    SCOPE = "scope";
    DECLARATION_REACHED = "declaration_reached";
    JUMP_UNLIKELY = "jump_unlikely";
    CLEANUP = "cleanup_as_finally";
    MAIN_RETURNS_ZERO = "main_returns_zero";
}

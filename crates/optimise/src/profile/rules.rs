//! Why an edge has its probability.

base::rules! {
    TRIPS_COUNTED = "guess_trips_counted";
    TRIPS_BOUNDED = "guess_trips_bounded";
    EXPECTED = "guess_expected";
    EXPECTED_WITH_PROBABILITY = "guess_expected_with_probability";
    BOTH_EXPECTED = "guess_both_expected";
    ALLOCATION = "guess_allocation";
    NO_RETURN = "guess_no_return";
    COLD_CALL = "guess_cold_call";
    LOOP_EXIT = "guess_loop_exit";
    RECURSIVE_LOOP_EXIT = "guess_recursive_loop_exit";
    EXIT_BY_FLAG = "guess_exit_by_flag";
    COUNTER_SHARE = "guess_counter_share";
    COUNTER_TEST = "guess_counter_test";
    LOOP_GUARD = "guess_loop_guard";
    RECURSIVE_LOOP_GUARD = "guess_recursive_loop_guard";
    POINTERS_DIFFER = "guess_pointers_differ";
    VALUES_DIFFER = "guess_values_differ";
    POSITIVE = "guess_positive";
    ORDERED = "guess_ordered";
    CALL = "guess_call";
    EARLY_RETURN = "guess_early_return";
    GOTO = "guess_goto";
    CONTINUE = "guess_continue";
    NULL_RESULT = "guess_null_result";
    NEGATIVE_RESULT = "guess_negative_result";
    CONSTANT_RESULT = "guess_constant_result";

    COMBINED = "odds_combined";
    EVEN = "odds_even";
    ONLY_WAY = "odds_only_way";
    NEVER = "odds_never";
    RARE_CASE = "odds_rare_case";
}

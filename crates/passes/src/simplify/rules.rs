//! Why a single statement is simplified.

base::rules! {
    CONSTANT_READ = "constant_read";
    DIVISION_AS_SHIFT = "division_as_shift";
    EXPECTATION_SPLIT = "expectation_split";
    PRINTF_SIMPLIFIED = "printf_simplified";
    FPRINTF_SIMPLIFIED = "fprintf_simplified";
    FPUTS_KNOWN_LENGTH = "fputs_known_length";
    CALL_DOES_NOTHING = "call_does_nothing";
    COPY_KNOWN_LENGTH = "string_copy_known_length";
    APPEND_KNOWN_LENGTH = "string_append_known_length";
    COMPARE_FIRST_CHARACTERS = "compare_first_characters";
    SEARCH_SIMPLIFIED = "string_search_simplified";
    KNOWN_LENGTH = "string_known_length";
    KNOWN_ORDER = "string_known_order";
    PLAINER_FUNCTION = "plainer_function";
    MATH_IDENTITY = "math_call_not_needed";
    FLOOR_AS_TRUNC = "floor_as_trunc";
    OPERAND_SUPPLIED = "operand_supplied";
    OPERAND_ORDER = "operand_order";
    ARGUMENT_ORDER = "argument_order";
    COPY_AS_ASSIGNMENT = "memory_copy_as_assignment";
    FILL_AS_ASSIGNMENT = "memory_fill_as_assignment";
}

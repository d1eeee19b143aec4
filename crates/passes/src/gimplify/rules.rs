//! Why gimplification makes a statement or a name.

base::rules! {
    THREE_ADDRESS = "three_address";
    LOAD_VARIABLE = "load_variable";
    LOAD_MEMORY = "load_memory";
    CONVERSION = "conversion_step";
    ADDRESS = "address_step";
    CALL_RESULT = "call_result";
    SETJMP_ARGUMENT = "setjmp_argument";
    VALUE_BEFORE_STORE = "value_before_store";
    POINTER_IN_REGISTER = "pointer_in_register";
    EVALUATED_ONCE = "kept_for_reuse";
    AGGREGATE_TEMPORARY = "aggregate_temporary";
    VOLATILE_READ = "volatile_read";
    CHAINED_ASSIGNMENT = "chained_assignment";
    VOLATILE_ASSIGNMENT = "volatile_assignment";
    BIT_AS_TRUTH = "bit_as_truth_value";
    TRUTH_AS_BOOL = "truth_as_bool";
    SHIFT_COUNT = "shift_count_unsigned";
    STEP = "step_as_assignment";
    OLD_VALUE = "step_old_value";
    POINTER_AS_ELEMENT = "pointer_as_element";
    OFFSET_IN_ACCESS = "offset_in_access";

    CONDITION = "condition_as_jump";
    THEN_LABEL = "then_label";
    ELSE_LABEL = "else_label";
    JOIN_LABEL = "join_label";
    SKIP_ELSE = "skip_else";
    SHORT_CIRCUIT_AND = "short_circuit_and";
    SHORT_CIRCUIT_OR = "short_circuit_or";
    NEXT_TEST = "next_test_label";
    BRANCH_VALUE = "branch_value";
    ASSIGNED_IN_BRANCH = "assigned_in_branch";
    SWITCH_TABLE = "switch_table";
    CASE_LABEL = "case_label";
    IMPLIED_DEFAULT = "implied_default";
    NESTED_SWITCH = "nested_switch";

    RETURN_VALUE = "return_value";
    RETURN_OPERAND = "return_operand";
    RETURN_IN_MEMORY = "return_in_memory";
    EARLY_RETURN = "early_return";
    VA_ARG = "va_arg_call";
    ASM = "asm_operands";
    KNOWN_LANE = "vector_known_element";

    OUTER_BLOCK = "outer_block";
    INITIALIZATION = "initialization";
    INITIALIZER_ELEMENT = "initializer_element";
    INITIALIZER_CLEARS = "initializer_clears";
    INITIALIZER_COPIED = "initializer_copied";
    INITIALIZER_READ_FIRST = "initializer_read_first";
    END_OF_LIFE = "end_of_life";
    SCOPE_EXIT = "scope_exit";
    ARRAY_SIZE = "variable_array_size";
    ARRAY_STRIDE = "variable_array_stride";
    ARRAY_ALLOCATION = "variable_array_allocation";
    STACK_SAVED = "stack_saved";
    STACK_RESTORED = "stack_restored";
}

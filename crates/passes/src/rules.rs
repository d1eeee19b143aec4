//! Why `lower`, `eh`, `cfg` and `ssa` add, change or remove something.

base::rules! {
    BIND_REMOVED = "bind_removed";
    RETURNS_MERGED = "returns_merged";
    RETURN_LABEL = "return_label";
    RETURN_ADDED = "return_added";
    RETURN_UNREACHABLE = "return_unreachable";

    TRY_REMOVED = "try_removed";
    FINALLY_NEVER_RUNS = "finally_never_runs";
    FINALLY_INLINED = "finally_inlined";
    FINALLY_COPIED = "finally_copied";
    FINALLY_ENTERED = "finally_entered";
    FINALLY_LEFT = "finally_left";
    FINALLY_SELECTOR = "finally_selector";
    FINALLY_SWITCH = "finally_switch";
    LANDING_PAD = "landing_pad";
    EXCEPTION_RESUMED = "exception_resumed";
    THROWING_CALL_RESULT = "throwing_call_result";

    BLOCK_ENTRY_EXIT = "block_entry_exit";
    BLOCK_FIRST = "block_first";
    BLOCK_AT_LABEL = "block_at_label";
    BLOCK_AFTER_JUMP = "block_after_jump";
    BLOCK_AFTER_CALL = "block_after_call";
    BLOCK_AT_SETJMP = "block_at_setjmp";
    EDGE_FALLTHROUGH = "edge_fallthrough";
    EDGE_GOTO = "edge_goto";
    EDGE_CONDITION = "edge_condition";
    EDGE_CASE = "edge_case";
    EDGE_RETURN = "edge_return";
    EDGE_EXCEPTION = "edge_exception";
    COMPUTED_GOTO_SHARED = "computed_goto_shared";
    ABNORMAL_DISPATCHER = "abnormal_dispatcher";
    ABNORMAL_CALL_RESULT = "abnormal_call_result";
    LABEL_NUMBERED = "label_numbered";

    NORETURN_TRAPS = "noreturn_traps";
    PROMOTED_TO_REGISTER = "promoted_to_register";
    RESOLVER = "resolver";
}

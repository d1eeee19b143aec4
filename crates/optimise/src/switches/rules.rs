//! Why a switch is made or taken apart.

base::rules! {
    IFS_TO_SWITCH = "ifs_to_switch";
    SWITCH_TO_BOUNDS_TEST = "switch_to_bounds_test";
    SWITCH_TO_TABLE = "switch_to_table";
    SWITCH_TO_FORMULA = "switch_to_formula";
    SWITCH_DEFAULT_VALUE = "switch_default_value";
}

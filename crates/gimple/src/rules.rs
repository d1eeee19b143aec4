//! The rules that explain a dump's own notation.

base::rules! {
    FUNCTION_HEADER = "notation_function_header";
    UNKNOWN_PROBABILITY = "notation_unknown_probability";
    CERTAIN = "notation_certain";
    SUCCESSOR_LIST = "notation_successor_list";
    LOOP_TREE = "notation_loop_tree";
    VOLATILE_MARK = "notation_volatile_mark";
    RETURN_SLOT = "notation_return_slot";
    PHI_PREDECESSOR = "notation_phi_predecessor";
    SSA_DECLARATION = "notation_ssa_declaration";
    VALUE_RANGE = "notation_value_range";
    NOT_SSA_GLOBAL = "not_ssa_global";
    NOT_SSA_AGGREGATE = "not_ssa_aggregate";
    NOT_SSA_VOLATILE = "not_ssa_volatile";
    NOT_SSA_ADDRESS_TAKEN = "not_ssa_address_taken";
    NOT_SSA_HARD_REGISTER = "not_ssa_hard_register";
    NOT_SSA_USED_IN_PARTS = "not_ssa_used_in_parts";
}

impl crate::operand::InMemory {
    /// The rule that tells why such a variable is not in SSA form.
    pub fn rule(self) -> base::Rule {
        match self {
            Self::Global => NOT_SSA_GLOBAL,
            Self::Aggregate => NOT_SSA_AGGREGATE,
            Self::Volatile => NOT_SSA_VOLATILE,
            Self::AddressTaken => NOT_SSA_ADDRESS_TAKEN,
            Self::HardRegister => NOT_SSA_HARD_REGISTER,
            Self::UsedInParts => NOT_SSA_USED_IN_PARTS,
        }
    }
}

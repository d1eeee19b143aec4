//! What an `asm` statement says, apart from the expressions that are its operands.

use base::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assembly {
    /// The instructions, with `%[name]` replaced by the operand's number.
    pub template: String,
    /// It has no `:`, so that a `%` in it means nothing special.
    pub basic: bool,
    /// Written so, or without outputs.
    pub volatile: bool,
    pub inline: bool,
    pub outputs: Vec<Constraint>,
    pub inputs: Vec<Constraint>,
    pub clobbers: Vec<String>,
}

impl Assembly {
    /// GCC takes any basic `asm` with an instruction in it to read and write all of memory.
    pub fn clobbers_memory(&self) -> bool {
        self.clobbers.iter().any(|clobber| clobber == "memory") || self.basic && !self.template.is_empty()
    }
}

/// Where an operand may be put: `"=r"`, `"+m"`, `"0"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// The `x` of `[x] "r"`.
    pub name: Option<Name>,
    pub text: String,
}

/// The letters for a constant, and those that only modify another.
const NEITHER_REGISTER_NOR_MEMORY: &str = "EFGHIJKLMNOPCZeins=+&%?!*#$^, ";
const MEMORY: &str = "moV<>";
const ANYWHERE: &str = "gX";

impl Constraint {
    pub fn unnamed(text: String) -> Constraint {
        Constraint { name: None, text }
    }

    /// An output with a `+` is read as well.
    pub fn is_also_input(&self) -> bool {
        self.text.contains('+')
    }

    /// Whether it takes one of the processor's flags, as `"=@ccz"` does.
    pub fn is_flag(&self) -> bool {
        self.text.contains('@')
    }

    pub fn allows_register(&self) -> bool {
        self.text.chars().any(|letter| !NEITHER_REGISTER_NOR_MEMORY.contains(letter) && !MEMORY.contains(letter))
    }

    pub fn allows_memory(&self) -> bool {
        !self.is_flag() && self.text.chars().any(|letter| MEMORY.contains(letter) || ANYWHERE.contains(letter))
    }

    /// The operand is an object, and the instruction gets its address.
    pub fn needs_memory(&self) -> bool {
        self.allows_memory() && !self.allows_register()
    }

    /// For an input such as `"0"`, the output whose place it shares.
    pub fn tied_output(&self) -> Option<usize> {
        self.text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
    }
}

//! Each access with its `getelementptr`s, and a walk through one of them, index by index.

use serde::{Deserialize, Serialize};

use crate::layout::{Layouts, ShapeId};
use crate::{Diagnostic, Dump, SourceRange};

/// The accesses that one answer describes.
pub const PAGE: usize = 40;

/// Whether `text` is LLVM IR and not C, to judge by its first line that is no comment or label.
pub fn is_ir(text: &str) -> bool {
    let is_label = |line: &str| line.split_whitespace().next().is_some_and(|word| word.ends_with(':'));
    let mut lines = text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']).trim_end());
    let Some(line) = lines.find(|line| !line.is_empty() && !line.starts_with(';') && !is_label(line)) else {
        return false;
    };
    let mut words = line.split_whitespace();
    match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
        ("target", "datalayout" | "triple") | ("source_filename", "=") | ("getelementptr", _) => true,
        ("define" | "declare", _) => line.contains('@'),
        ("ptr" | "store" | "call" | "ret" | "load", _) => line.contains(" getelementptr "),
        // `%:` is C's other spelling of `#`.
        (first, _) => first.starts_with(['%', '@']) && !first.starts_with("%:") && line.contains('='),
    }
}

/// What to walk through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Counted from 0, in source order. One past the last means the last.
    pub access: usize,
    /// For the access's variable indices, in order. One that is left out is 1.
    pub values: Vec<i64>,
    pub lane: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Geps {
    /// Where every access stands, in source order.
    pub places: Vec<SourceRange>,
    pub chosen: usize,
    /// The [`PAGE`] that has the chosen one.
    pub accesses: Vec<Access>,
    /// `None` if there is no access, or the chosen one is invalid.
    pub walk: Option<Walk>,
    pub layouts: Layouts,
}

/// A path such as `p->next->a[i]` in C, or one `getelementptr` in pasted IR.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    pub text: String,
    pub function: Option<String>,
    /// As formulas: `37 + 48 × %i`. Each but the first is from a pointer that was loaded.
    pub offsets: Vec<String>,
    /// In the spelling that the options ask for.
    pub lines: Vec<Line>,
    pub problems: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Gep(Instruction),
    /// A `load` gives the pointer with this name.
    Load(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction {
    pub result: Option<String>,
    /// It is a constant expression, with its operands in parentheses.
    pub is_constant: bool,
    /// It is a constant that adds nothing, so the module has its base instead.
    pub is_omitted: bool,
    /// With a space after each.
    pub flags: String,
    pub source: String,
    pub base: Operand,
    /// Each with the bytes that it adds, as a formula.
    pub indices: Vec<(Operand, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operand {
    pub ty: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    /// At least one.
    pub steps: Vec<Step>,
    pub variables: Vec<Variable>,
    pub lanes: Option<u32>,
    /// What the flags of each line promise. A `load` has `None`.
    pub promises: Vec<Option<Promise>>,
    /// The unions on the way, each with the position of the member that is used.
    pub through: Vec<(ShapeId, usize)>,
    /// In the order of `GepStyle::ALL`. Pasted IR has none.
    pub spellings: Vec<Vec<Line>>,
    /// The statements that the access is in.
    pub gimple: Option<Dump>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    pub operand: String,
    /// The C subscript that it is computed from.
    pub code: Option<String>,
    pub value: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub action: Action,
    /// A position in [`Access::lines`], and one in that line's indices.
    pub line: Option<usize>,
    pub index: Option<usize>,
    /// The C expression whose address has been reached.
    pub code: Option<String>,
    /// The types before and after.
    pub from: String,
    pub to: String,
    pub adds: i64,
    /// The bytes from the base, or from the last pointer that was loaded.
    pub total: i64,
    /// What that pointer points to.
    pub object: ShapeId,
    /// The bits that have been selected, counted from the byte at `total`.
    pub first_bit: u64,
    pub bit_count: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A first index.
    Objects {
        count: i64,
        stride: u64,
    },
    /// A first index over `i8` that stands for members and elements.
    Bytes,
    Element {
        number: i64,
        stride: u64,
        length: u64,
    },
    /// `member` is the name and the position in C, where they are known.
    Field {
        number: u32,
        member: Option<(String, u32)>,
    },
    /// The rest have no index.
    UnionMember {
        name: String,
        position: u32,
    },
    BitField {
        name: String,
        shift: u32,
        width: u32,
    },
    Load,
    /// The address is the base, with no instruction.
    Stay,
}

/// The flags of one instruction, with the numbers that they are about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promise {
    pub inbounds: bool,
    pub nusw: bool,
    pub nuw: bool,
    pub inrange: Option<(i64, i64)>,
    pub index_bits: u32,
    pub all_zero: bool,
    /// The lowest and highest offsets on the way, and the last.
    pub lowest: i64,
    pub highest: i64,
    pub offset: i64,
    /// The name and size of the object that the base is known to point into.
    pub object: Option<(String, u64)>,
    /// With the values tried: the flag that is broken, and the name of the way in which it is.
    pub poison: Option<(String, String)>,
}

#[cfg(test)]
mod tests {
    use super::is_ir;

    #[test]
    fn ir_is_told_from_c_by_its_first_line() {
        let ir = [
            "; ModuleID = 'a.c'\nsource_filename = \"a.c\"",
            "\n  %p = getelementptr i8, ptr %q, i64 1",
            "entry:\n %S = type { i32 }",
            "define void @f() {",
            "store i32 1, ptr getelementptr (i8, ptr @g, i64 4)",
        ];
        let c = ["", ";\nint x;", "%:define N =", "define N 3", "// getelementptr\n", "int getelementptr (int);", "@"];
        assert_eq!((ir.map(is_ir), c.map(is_ir)), ([true; 5], [false; 7]));
    }
}

//! Programs with random structs and initializers, run before and after each reordering.
//!
//! The seed is fixed. `REORDER_SEEDS` asks for more programs.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{layouts, reordered_at};
use crate::run;

const SCALARS: [&str; 6] = ["char", "short", "int", "long", "double", "unsigned char"];

#[derive(Clone)]
enum Type {
    Scalar(&'static str),
    BitField,
    Array(Box<Type>, usize),
    /// The number in its tag, and the types of `m0`, `m1` and so on.
    Struct(usize, Vec<Type>),
}

impl Type {
    /// Each with its designator.
    fn parts(&self) -> Vec<(String, &Type)> {
        match self {
            Type::Scalar(_) | Type::BitField => Vec::new(),
            Type::Array(element, length) => (0..*length).map(|at| (format!("[{at}]"), &**element)).collect(),
            Type::Struct(_, members) => members.iter().enumerate().map(|(at, ty)| (format!(".m{at}"), ty)).collect(),
        }
    }

    /// The paths to its scalars.
    fn leaves(&self, path: &str) -> Vec<String> {
        match &self.parts()[..] {
            [] => vec![path.to_owned()],
            parts => parts.iter().flat_map(|(step, ty)| ty.leaves(&format!("{path}{step}"))).collect(),
        }
    }

    fn declare(&self, name: &str) -> String {
        match self {
            Type::Scalar(word) => format!("{word} {name}"),
            Type::BitField => format!("unsigned {name} : 7"),
            Type::Array(element, length) => element.declare(&format!("{name}[{length}]")),
            Type::Struct(tag, _) => format!("struct s{tag} {name}"),
        }
    }
}

struct Writer {
    random: TestRng,
    structs: Vec<Type>,
}

impl Writer {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn member_type(&mut self) -> Type {
        let earlier = self.below(self.structs.len() + 1);
        let element = match self.below(8) {
            0 => return Type::BitField,
            1 if earlier < self.structs.len() => self.structs[earlier].clone(),
            _ => Type::Scalar(SCALARS[self.below(SCALARS.len())]),
        };
        if self.below(6) == 0 { Type::Array(Box::new(element), 2) } else { element }
    }

    /// A member's comment repeats its name.
    fn definition(&mut self) -> String {
        let members: Vec<Type> = (0..3 + self.below(4)).map(|_| self.member_type()).collect();
        let mut text = format!("struct s{} {{", self.structs.len());
        for (at, ty) in members.iter().enumerate() {
            let after = [
                format!(" // m{at}\n"),
                format!(" /* m{at}\n */"),
                format!(" /* m{at} */"),
                "\n".into(),
                String::new(),
            ];
            text += &format!(" {};{}", ty.declare(&format!("m{at}")), after[self.below(after.len())]);
            if ty.parts().is_empty() && self.below(12) == 0 {
                text += " int : 3;";
            }
        }
        self.structs.push(Type::Struct(self.structs.len(), members));
        text + "};\n"
    }

    fn scalar(&mut self) -> String {
        let number = 1 + self.below(99);
        match self.below(12) {
            0 => format!("TWICE({})", number / 2),
            1 => format!("/* , */ ({number})"),
            _ => number.to_string(),
        }
    }

    fn initializer(&mut self, ty: &Type) -> String {
        let parts = ty.parts();
        if parts.is_empty() {
            return self.scalar();
        } else if self.below(12) == 0 {
            return "{0}".to_owned();
        }
        let (mut items, mut at) = (Vec::new(), 0);
        while at < parts.len() && (items.is_empty() || self.below(10) > 0) {
            let is_designated = self.below(5) == 0;
            if is_designated {
                at = self.below(parts.len());
            }
            let (designator, part) = &parts[at];
            let value = if self.below(3) == 0 {
                part.leaves("").iter().map(|_| self.scalar()).collect::<Vec<_>>().join(", ")
            } else {
                self.initializer(part)
            };
            items.push(if is_designated { format!("{designator} = {value}") } else { value });
            at += 1;
        }
        format!("{{ {} }}", items.join(", "))
    }

    fn program(&mut self) -> String {
        let mut text = "int printf(const char *, ...);\n#define TWICE(n) n + n\n".to_owned();
        text.extend((0..3).map(|_| self.definition()));
        text += "int main(void) {\n";
        for at in 0..4 {
            let chosen = self.below(self.structs.len());
            let record = self.structs[chosen].clone();
            let ty = if at == 1 { Type::Array(Box::new(record), 2) } else { record };
            let (name, values) = (format!("v{at}"), self.initializer(&ty));
            text += &match at {
                0 => format!("static {} = {values};\n", ty.declare(&name)),
                2 => format!("{} = ({}){values};\n", ty.declare(&name), ty.declare("")),
                _ => format!("{} = {values};\n", ty.declare(&name)),
            };
            text.extend(ty.leaves(&name).iter().map(|leaf| format!("printf(\"%d \", (int){leaf});\n")));
        }
        text + "}\n"
    }
}

/// Each comment `m3` must be the first thing after the `;` of `m3`.
fn check_comments(text: &str) {
    for (at, _) in text.match_indices("/ m").chain(text.match_indices("* m")) {
        let declaration = text[..at - 1].trim_end().strip_suffix(';').unwrap_or_else(|| panic!("{text}"));
        assert!(declaration.rsplit(';').next().unwrap().contains(&text[at + 1..at + 4]), "{text}");
    }
}

#[test]
fn a_program_prints_the_same_after_each_reordering() {
    let seeds: u64 = std::env::var("REORDER_SEEDS").map_or(40, |count| count.parse().unwrap());
    let mut reorderings = 0;
    for seed in 0..seeds {
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        let mut text = Writer { random, structs: Vec::new() }.program();
        let before = run("run -", &text);
        assert_eq!(before.status, 0, "{text}{}", before.errors);
        for at in 0..layouts(&text).records.len() {
            let Some(edited) = reordered_at(&text, at) else { continue };
            text = edited.unwrap_or_else(|obstacles| panic!("{text}{obstacles:?}"));
            check_comments(&text);
            assert_eq!(run("run -", &text).out, before.out, "seed {seed}:\n{text}");
            reorderings += 1;
        }
    }
    assert!(reorderings > seeds);
}

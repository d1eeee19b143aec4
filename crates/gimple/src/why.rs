//! The facts behind an edit: not only "a constant takes a name's place", but which name and which constant.
//!
//! A fact is kept as an id, and is printed only if someone asks. Unless the function
//! [is explained](Function::is_explained), none is kept at all.

use base::{DumpWriter, Origin, Role, Rule, Span};
use ctypes::Type;
use tree::{DeclId, SsaId, TreeId, Trees};

use crate::{BlockId, Form, Function, Printer, StmtId, ValueRange};

/// A rule, and the values of the variables in its wording.
#[derive(Clone, Debug)]
pub struct Why {
    pub rule: Rule,
    pub facts: Vec<(&'static str, Fact)>,
}

#[derive(Clone, Debug)]
pub enum Fact {
    /// A constant, a reference or an expression.
    Tree(TreeId),
    Name(SsaId),
    /// A variable or a function.
    Decl(DeclId),
    Type(Type),
    /// As the pass leaves it.
    Stmt(StmtId),
    /// By the number that it has after the pass, so it must be one that stays.
    Block(BlockId),
    Range(ValueRange),
    Number(i128),
    /// A choice among wordings, or notation that is the same in every language.
    Text(String),
    List(Vec<Fact>),
}

/// Names some facts: `facts![name = name, value = constant]`.
#[macro_export]
macro_rules! facts {
    ($($variable:ident = $value:expr),* $(,)?) => {
        [$((stringify!($variable), $crate::Fact::from($value))),*]
    };
}

macro_rules! conversions {
    ($($variant:ident: $($source:ty),+;)*) => {
        $($(impl From<$source> for Fact {
            fn from(value: $source) -> Fact {
                Fact::$variant(value.into())
            }
        })+)*
    };
}

conversions! {
    Tree: TreeId;
    Name: SsaId;
    Decl: DeclId;
    Type: Type;
    Stmt: StmtId;
    Block: BlockId;
    Range: ValueRange;
    Number: i32, u32, i64, u64, i128;
    Text: &str, String;
}

impl From<usize> for Fact {
    fn from(count: usize) -> Fact {
        Fact::Number(count as i128)
    }
}

impl<T: Into<Fact>> From<Vec<T>> for Fact {
    fn from(items: Vec<T>) -> Fact {
        Fact::List(items.into_iter().map(Into::into).collect())
    }
}

impl Function {
    /// Notes the facts for which `rule` is about to change or remove `stmt`, has made it, or leaves it alone.
    /// Returns the rule, for the edit itself.
    pub fn because(&mut self, stmt: StmtId, rule: Rule, facts: impl IntoIterator<Item = (&'static str, Fact)>) -> Rule {
        if self.is_explained {
            self.record.reasons.push((stmt, Why { rule, facts: facts.into_iter().collect() }));
        }
        rule
    }

    /// Gives a new statement the facts that were noted last, if they are about its `model` and for its own rule.
    pub fn share_facts(&mut self, new: StmtId, model: StmtId) {
        let rule = self.origin_of(new).rule;
        let of_rule = self.record.reasons.iter().rev().take_while(|(_, why)| why.rule == rule);
        let found = of_rule.take(MOST_SHARERS).find(|(stmt, _)| *stmt == model).map(|(_, why)| why.clone());
        self.record.reasons.extend(found.map(|why| (new, why)));
    }

    /// Notes what an analysis has found out about a name, whether or not that leads to an edit.
    pub fn note_known(&mut self, name: SsaId, rule: Rule, facts: impl IntoIterator<Item = (&'static str, Fact)>) {
        if self.is_explained {
            self.record.known.push((name, Why { rule, facts: facts.into_iter().collect() }));
        }
    }
}

/// How many new statements can share the facts of one edit.
const MOST_SHARERS: usize = 32;

impl Fact {
    /// As the dump of `function` would have it.
    pub fn text(&self, trees: &Trees, function: &Function) -> String {
        let operands = tree::Printer { slim: true, ..function.operand_printer(trees) };
        let printer = Printer::new(trees, function, Form::PLAIN);
        let origin = Origin::written(Span::default());
        let mut out = DumpWriter::plain();
        match self {
            Fact::Tree(tree) => operands.tree(&mut out, *tree),
            Fact::Name(name) => operands.ssa_name(&mut out, *name, Role::Use, origin),
            Fact::Decl(decl) => operands.name(&mut out, *decl, Role::Use, origin),
            Fact::Type(ty) => operands.ty(&mut out, *ty),
            Fact::Stmt(stmt) => printer.stmt(&mut out, *stmt),
            Fact::Block(block) => printer.block_name(&mut out, *block, Role::Use),
            Fact::Range(range) => out.display(range),
            Fact::Number(number) => out.display(number),
            Fact::Text(text) => out.text(text),
            Fact::List(items) => out.separated(", ", items, |out, item| out.text(&item.text(trees, function))),
        }
        out.finish().text
    }
}

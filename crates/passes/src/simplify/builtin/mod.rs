//! Calls to library functions that GCC knows, replaced with cheaper calls or with plain statements.

mod library;
mod math;
mod memory;
mod stdio;
mod string;

use base::{Origin, Rule};
use ctypes::Type;
use gimple::{Call, Function, Property, Stmt, StmtId, StmtKind};
use tree::{Builder, DeclId, Kind, TreeId, Trees};

use super::constant::Part;
use super::{is_useless_conversion, rules};
use crate::Context;
pub use library::Library;
use string::{Case, Occurrence};

/// How far back the definition of an argument is looked for. It is part of the same expression, so it is near.
const LOOK_BACK: usize = 256;

/// What stands in place of a call.
pub(crate) struct Replacement {
    pub rule: Rule,
    pub stmts: Vec<StmtId>,
    /// New variables, which the caller has to declare.
    pub temporaries: Vec<DeclId>,
}

struct Folder<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    /// The statement of the call, once it has one.
    stmt: Option<StmtId>,
    /// Where the call's result goes. A rule takes it when it stores the result itself.
    lhs: Option<TreeId>,
    /// The call's place, and the rule being tried.
    origin: Origin,
    first_rule: Option<Rule>,
    stmts: Vec<StmtId>,
    temporaries: Vec<DeclId>,
}

/// For `lower`: the statements that replace the call `stmt`, and why.
pub(crate) fn fold_call(cx: &mut Context, function: &mut Function, stmt: StmtId) -> Option<(Rule, Vec<StmtId>)> {
    if cx.trees.dialect.folds_builtins {
        return None;
    }
    let call = function[stmt].as_call()?.clone();
    let origin = function.origin_of(stmt);
    let Replacement { rule, stmts, temporaries } = fold(cx.trees, function, &call, Some(stmt), origin)?;
    function.locals.extend(temporaries);
    Some((rule, stmts))
}

/// For the optimiser: the statements that replace the call `stmt`, and why.
pub fn fold_call_in_ssa(trees: &mut Trees, function: &mut Function, stmt: StmtId) -> Option<(Rule, Vec<StmtId>)> {
    let call = function[stmt].as_call().filter(|call| call.builtin(trees).is_some())?.clone();
    let Replacement { rule, stmts, .. } = fold(trees, function, &call, Some(stmt), function.origin_of(stmt))?;
    Some((rule, stmts))
}

/// For the gimplifier: what to emit in place of `call`.
pub(crate) fn builtin_call(
    trees: &mut Trees,
    function: &mut Function,
    call: &Call,
    origin: Origin,
) -> Option<Replacement> {
    fold(trees, function, call, None, origin)
}

/// For the gimplifier, which has emitted the statements `earlier`: the result of `strlen(name)` or `strcmp(name, "x")`,
/// where reading a `const` pointer has just shown the string.
pub(crate) fn known_result(trees: &mut Trees, function: &Function, earlier: &[StmtId], call: TreeId) -> Option<TreeId> {
    let Kind::Call { callee, args } = trees.kind(call) else { return None };
    let text = |pointer| {
        let definition = defining_statement(trees, function, earlier.iter().rev().copied(), pointer);
        Part::at(trees, assigned_value(definition).unwrap_or(pointer))?.text(trees)
    };
    let (result, rule) = match (trees[trees.direct_callee(callee)?].builtin.as_deref()?, &trees[args]) {
        ("strlen", &[string]) => (text(string)?.len() as i128, rules::KNOWN_LENGTH),
        ("strcmp", &[a, b]) => (text(a)?.cmp(text(b)?) as i128, rules::KNOWN_ORDER),
        _ => return None,
    };
    let ty = trees.ty(call);
    let origin = trees.origin_of(call).by(rule);
    Some(trees.at(origin).int_constant(ty, result))
}

/// If `value` is an SSA name, the statement that sets it. `earlier` runs backwards from its use.
fn defining_statement<'f>(
    trees: &Trees,
    function: &'f Function,
    earlier: impl Iterator<Item = StmtId>,
    value: TreeId,
) -> Option<&'f StmtKind> {
    let name @ Kind::Ssa(_) = trees.kind(value) else { return None };
    let mut statements = earlier.take(LOOK_BACK).map(|stmt| &function[stmt]);
    statements.find(|statement| statement.lhs().is_some_and(|lhs| trees.kind(lhs) == name))
}

fn assigned_value(statement: Option<&StmtKind>) -> Option<TreeId> {
    if let StmtKind::Assign { rhs, .. } = statement? { Some(*rhs) } else { None }
}

fn fold(
    trees: &mut Trees,
    function: &mut Function,
    call: &Call,
    stmt: Option<StmtId>,
    origin: Origin,
) -> Option<Replacement> {
    let name = trees[call.function(trees)?].builtin.clone()?;
    let stmts = Vec::new();
    let temporaries = Vec::new();
    // The operands of a replacement are built before its rule is settled.
    let origin = origin.by(rules::OPERAND_SUPPLIED);
    let mut folder = Folder { trees, function, stmt, lhs: call.lhs, origin, first_rule: None, stmts, temporaries };
    folder.fold(&name, &call.args)?;
    Some(Replacement { rule: folder.first_rule?, stmts: folder.stmts, temporaries: folder.temporaries })
}

impl Folder<'_> {
    /// Each rule either emits a whole replacement, or emits nothing and gives `None`.
    fn fold(&mut self, name: &str, args: &[TreeId]) -> Option<()> {
        match (name, args) {
            ("printf", &[format, ref rest @ ..]) => self.printf(format, rest),
            ("vprintf", &[format, _]) => self.printf(format, &[]),
            ("fprintf", &[stream, format, ref rest @ ..]) => self.fprintf(stream, format, rest),
            ("vfprintf", &[stream, format, _]) => self.fprintf(stream, format, &[]),
            ("fputs", &[text, stream]) => self.fputs(text, stream),
            ("strlen", &[text]) => self.strlen(text),
            ("strcpy", &[to, from]) => self.strcpy(to, from),
            ("stpcpy", &[to, from]) => self.stpcpy(to, from),
            ("strncpy", &[to, from, limit]) => self.strncpy(to, from, limit),
            ("strcat", &[to, from]) => self.strcat(to, from),
            ("strncat", &[to, from, limit]) => self.strncat(to, from, limit),
            ("strcmp", &[a, b]) => self.compare(a, b, None, Case::Matters),
            ("strcasecmp", &[a, b]) => self.compare(a, b, None, Case::Ignored),
            ("strncmp", &[a, b, limit]) => self.compare(a, b, Some(limit), Case::Matters),
            ("strncasecmp", &[a, b, limit]) => self.compare(a, b, Some(limit), Case::Ignored),
            ("strchr" | "index", &[text, wanted]) => self.strchr(text, wanted, Occurrence::First),
            ("strrchr" | "rindex", &[text, wanted]) => self.strchr(text, wanted, Occurrence::Last),
            ("strstr", &[text, wanted]) => self.strstr(text, wanted),
            ("memcpy", &[to, from, size]) => self.memcpy(to, from, size),
            ("memmove", &[to, from, size]) => self.memmove(to, from, size),
            ("memset", &[to, byte, size]) => self.memset(to, byte, size),
            ("bcopy", &[from, to, size]) => {
                self.call_instead(rules::PLAINER_FUNCTION, Library::Memmove, &[to, from, size])
            }
            ("bcmp", _) => self.call_instead(rules::PLAINER_FUNCTION, Library::Memcmp, args),
            ("bzero", &[to, size]) => {
                let zero = self.build().int_constant(Type::INT, 0);
                self.call_instead(rules::PLAINER_FUNCTION, Library::Memset, &[to, zero, size])
            }
            ("realloc", &[old, size]) if self.trees.is_int(old, 0) => {
                self.call_instead(rules::PLAINER_FUNCTION, Library::Malloc, &[size])
            }
            _ => self.math(name, args),
        }
    }

    fn build(&mut self) -> Builder<'_> {
        self.trees.at(self.origin)
    }

    /// Commits to a rule: what is emitted from here on is due to it.
    fn apply(&mut self, rule: Rule) {
        self.origin = self.origin.by(rule);
        self.first_rule.get_or_insert(rule);
    }

    fn emit(&mut self, kind: StmtKind) {
        self.stmts.push(self.function.add(self.trees, Stmt::located(kind, self.origin)));
    }

    fn assign(&mut self, lhs: TreeId, rhs: TreeId) {
        self.emit(StmtKind::Assign { lhs, rhs });
    }

    fn new_temporary(&mut self, ty: Type) -> TreeId {
        if self.function.has(Property::Ssa) {
            let name = self.function.new_ssa_name(ty, None, self.origin);
            return self.function.name_tree(self.trees, name);
        }
        let variable = self.function.new_temporary(self.trees, None, ty, self.origin);
        self.temporaries.push(variable);
        self.build().decl(variable)
    }

    fn in_temporary(&mut self, rhs: TreeId) -> TreeId {
        let temporary = self.new_temporary(self.trees.ty(rhs));
        self.assign(temporary, rhs);
        temporary
    }

    /// Stores the call's result, if it is wanted. A call that leaves nothing else behind leaves a `GIMPLE_NOP`.
    fn result(&mut self, rhs: TreeId) -> Option<()> {
        match self.lhs.take() {
            Some(lhs) => self.assign(lhs, rhs),
            None if self.stmts.is_empty() => self.emit(StmtKind::Nop),
            None => {}
        }
        Some(())
    }

    /// The call has nothing to do but give `result`.
    fn only_result(&mut self, result: TreeId) -> Option<()> {
        self.apply(rules::CALL_DOES_NOTHING);
        self.result(result)
    }

    /// Calls another function with the same result, or emits what that call becomes in its turn.
    fn call_instead(&mut self, rule: Rule, function: Library, args: &[TreeId]) -> Option<()> {
        self.apply(rule);
        if self.fold(function.name(), args).is_none() {
            let lhs = self.lhs.take();
            self.call(lhs, function, args);
        }
        Some(())
    }

    fn call(&mut self, lhs: Option<TreeId>, function: Library, args: &[TreeId]) {
        let call = function.call(&mut self.build(), lhs, args);
        self.emit(call);
    }

    fn size(&mut self, bytes: usize) -> TreeId {
        self.build().int_constant(Type::ULONG, bytes as i128)
    }

    fn constant_size(&self, tree: TreeId) -> Option<u64> {
        self.trees.int(tree)?.to_u64()
    }

    fn has_type(&self, tree: TreeId, ty: Type) -> bool {
        is_useless_conversion(self.trees, ty, self.trees.ty(tree))
    }

    fn defining_statement(&self, value: TreeId) -> Option<&StmtKind> {
        let earlier = std::iter::successors(self.stmt, |&stmt| self.function.previous(stmt));
        defining_statement(self.trees, self.function, earlier, value)
    }

    fn definition(&self, argument: TreeId) -> TreeId {
        assigned_value(self.defining_statement(argument)).unwrap_or(argument)
    }

    /// The string that `pointer` points to, if it is constant.
    fn text(&self, pointer: TreeId) -> Option<&[u8]> {
        Part::at(self.trees, self.definition(pointer))?.text(self.trees)
    }
}

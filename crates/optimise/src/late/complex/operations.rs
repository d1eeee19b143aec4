//! Rewrites one statement in terms of real and imaginary parts.

use base::{Origin, Rule};
use ctypes::{FloatKind, Type, TypeKind};
use gimple::operand::{is_clobber, is_invariant};
use gimple::{Call, Cond, Cursor, StmtId, StmtKind, Update};
use tree::{BinaryOp, CallFlags, Kind, SsaId, TreeId, UnaryOp};

use super::{Lowering, Part, is_complex};
use crate::late::{call_to, rules};

impl Lowering<'_> {
    pub(super) fn lower(&mut self, stmt: StmtId) {
        match self.function[stmt].clone() {
            StmtKind::Assign { lhs, rhs } => self.lower_assignment(stmt, lhs, rhs),
            StmtKind::Call(call) => self.lower_call(stmt, &call),
            StmtKind::Cond(cond) if is_complex(self.trees, cond.lhs) => {
                let lhs = self.compare(stmt, cond.op, cond.lhs, cond.rhs);
                let rhs = self.trees.at(self.function.origin_of(stmt)).int_constant(Type::BOOL, 1);
                self.turn_into(
                    stmt,
                    StmtKind::Cond(Cond { op: BinaryOp::Eq, lhs, rhs, ..cond }),
                    rules::COMPLEX_BY_PARTS,
                );
            }
            // The others take a complex number whole, if at all.
            _ => {}
        }
    }

    fn lower_assignment(&mut self, stmt: StmtId, lhs: TreeId, rhs: TreeId) {
        let origin = self.function.origin_of(stmt);
        let result = self.trees.as_ssa(lhs).filter(|_| is_complex(self.trees, lhs));
        match (self.trees.kind(rhs), result) {
            (Kind::Binary(op, a, b), _) if op.is_comparison() && is_complex(self.trees, a) => {
                let rhs = self.compare(stmt, op, a, b);
                self.turn_into(stmt, StmtKind::Assign { lhs, rhs }, rules::COMPLEX_BY_PARTS);
            }
            (Kind::Unary(op, whole), _) if let Some(part) = Part::taken_by(op) => {
                if self.trees.as_ssa(whole).is_some() {
                    let rhs = self.part_of(whole, part, origin);
                    self.turn_into(stmt, StmtKind::Assign { lhs, rhs }, rules::COMPLEX_PART);
                }
            }
            (_, Some(name)) => self.lower_definition(stmt, name, rhs),
            (_, None) => {
                if is_complex(self.trees, lhs) && !is_clobber(self.trees, rhs) && !self.trees[lhs].side_effects {
                    self.store_parts(stmt, lhs, rhs);
                }
            }
        }
    }

    /// `name = rhs`
    fn lower_definition(&mut self, stmt: StmtId, name: SsaId, rhs: TreeId) {
        let values = match self.trees.kind(rhs) {
            Kind::Binary(BinaryOp::Complex, real, imaginary) => {
                return self.define_after(stmt, name, [real, imaginary]);
            }
            Kind::Binary(op @ (BinaryOp::Plus | BinaryOp::Minus), a, b) => {
                let a = self.values_of(stmt, a);
                let b = self.values_of(stmt, b);
                [0, 1].map(|at| self.binary(stmt, op, self.trees.ty(a[at]), a[at], b[at]))
            }
            Kind::Binary(BinaryOp::Mult, a, b) if self.is_worth_expanding(stmt) => {
                let a = self.values_of(stmt, a);
                let b = self.values_of(stmt, b);
                self.multiply(stmt, self.function[name].ty, a, b)
            }
            Kind::Binary(op, a, b) => return self.call_library(stmt, name, op, [a, b]),
            Kind::Unary(UnaryOp::Negate, a) => {
                self.values_of(stmt, a).map(|part| self.unary(stmt, UnaryOp::Negate, part))
            }
            Kind::Unary(UnaryOp::Conj, a) => {
                let [real, imaginary] = self.values_of(stmt, a);
                [real, self.unary(stmt, UnaryOp::Negate, imaginary)]
            }
            Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue, same) => self.values_of(stmt, same),
            Kind::Unary(UnaryOp::ViewConvert, _) => return self.split_after(stmt, name),
            // A volatile object is read once.
            _ if self.trees[rhs].side_effects => return self.split_after(stmt, name),
            _ => self.values_of(stmt, rhs),
        };
        let lhs = self.function[stmt].outputs()[0];
        let ty = self.function[name].ty;
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_REBUILT);
        let rhs = self.trees.at(origin).plain_binary(BinaryOp::Complex, ty, values[0], values[1]);
        self.turn_into(stmt, StmtKind::Assign { lhs, rhs }, rules::COMPLEX_REBUILT);
        self.define_after(stmt, name, values);
    }

    fn store_parts(&mut self, stmt: StmtId, object: TreeId, value: TreeId) {
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_BY_PARTS);
        let [real, imaginary] = Part::BOTH.map(|part| StmtKind::Assign {
            rhs: self.part_of(value, part, origin),
            lhs: self.part_of(object, part, origin),
        });
        self.insert_before(stmt, real, origin.rule);
        self.turn_into(stmt, imaginary, origin.rule);
    }

    /// A product or a quotient is left to libgcc, which takes care of infinities and NaNs.
    fn call_library(&mut self, stmt: StmtId, name: SsaId, op: BinaryOp, operands: [TreeId; 2]) {
        let args = operands.map(|operand| self.values_of(stmt, operand)).concat();
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_LIBRARY);
        let call = self.library_call(op, self.function[stmt].outputs()[0], &args, origin);
        self.turn_into(stmt, StmtKind::from(call), origin.rule);
        self.split_after(stmt, name);
    }

    /// `lhs = __muldc3 (args)`, or one of its kin.
    pub(super) fn library_call(&mut self, op: BinaryOp, lhs: TreeId, args: &[TreeId], origin: Origin) -> Call {
        let mode = match self.trees.types.kind(self.part_type(self.trees.ty(lhs))) {
            TypeKind::Float(FloatKind::Float) => "sc",
            TypeKind::Float(FloatKind::Double) => "dc",
            _ => "xc",
        };
        let callee = format!("__{}{mode}3", if op == BinaryOp::Mult { "mul" } else { "div" });
        let flags = CallFlags { is_const: true, leaf: true, nothrow: true, ..CallFlags::default() };
        call_to(self.trees, &callee, flags, Some(lhs), args, origin)
    }

    fn lower_call(&mut self, stmt: StmtId, call: &Call) {
        let Some(lhs) = call.lhs else { return };
        if let Some(name) = self.trees.as_ssa(lhs).filter(|_| is_complex(self.trees, lhs)) {
            return self.split_after(stmt, name);
        }
        let (Some("cabs" | "cabsf" | "cabsl"), &[argument]) = (call.builtin(self.trees), &call.args[..]) else {
            return;
        };
        let [real, imaginary] = self.values_of(stmt, argument);
        let is_zero = |part| self.trees.real(part).is_some_and(|part| part.is_zero());
        if is_zero(real) || is_zero(imaginary) {
            let rhs = self.unary(stmt, UnaryOp::Abs, if is_zero(real) { imaginary } else { real });
            self.turn_into(stmt, StmtKind::Assign { lhs, rhs }, rules::COMPLEX_BY_PARTS);
        }
    }

    /// Two numbers are equal if both their parts are, and differ if either does.
    fn compare(&mut self, stmt: StmtId, op: BinaryOp, a: TreeId, b: TreeId) -> TreeId {
        let a = self.values_of(stmt, a);
        let b = self.values_of(stmt, b);
        let [real, imaginary] = [0, 1].map(|at| self.binary(stmt, op, Type::BOOL, a[at], b[at]));
        let join = if op == BinaryOp::Eq { BinaryOp::BitAnd } else { BinaryOp::BitOr };
        self.binary(stmt, join, Type::BOOL, real, imaginary)
    }

    /// The parts as values, loaded before `stmt` if they are in memory.
    fn values_of(&mut self, stmt: StmtId, whole: TreeId) -> [TreeId; 2] {
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_PART);
        Part::BOTH.map(|part| {
            let part = self.part_of(whole, part, origin);
            self.value_before(stmt, part, origin.rule)
        })
    }

    fn unary(&mut self, stmt: StmtId, op: UnaryOp, operand: TreeId) -> TreeId {
        let ty = self.trees.ty(operand);
        let mut build = self.trees.at(self.function.origin_of(stmt).by(rules::COMPLEX_BY_PARTS));
        let folded = build.try_unary(op, ty, operand).filter(|&folded| build.is_literal(folded));
        let result = folded.unwrap_or_else(|| build.plain_unary(op, ty, operand));
        self.value_before(stmt, result, rules::COMPLEX_BY_PARTS)
    }

    pub(super) fn binary(&mut self, stmt: StmtId, op: BinaryOp, ty: Type, a: TreeId, b: TreeId) -> TreeId {
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_BY_PARTS);
        let folded = passes::simplify::operation(self.trees, self.function, op, ty, a, b, origin);
        // The operands keep their order unless there is more to do than swap them.
        let folded = folded.filter(|&folded| self.trees.kind(folded) != Kind::Binary(op.mirrored(), b, a));
        let result = folded.unwrap_or_else(|| self.trees.at(origin).plain_binary(op, ty, a, b));
        self.value_before(stmt, result, origin.rule)
    }

    /// `rhs` itself if it is a value, or else a name that is set to it before `stmt`.
    fn value_before(&mut self, stmt: StmtId, rhs: TreeId, why: Rule) -> TreeId {
        if self.trees.as_ssa(rhs).is_some() || is_invariant(self.trees, rhs) {
            return rhs;
        }
        let name = self.function.new_ssa_name(self.trees.ty(rhs), None, self.function.origin_of(stmt).by(why));
        let lhs = self.function.name_tree(self.trees, name);
        self.insert_before(stmt, StmtKind::Assign { lhs, rhs }, why);
        lhs
    }

    pub(super) fn insert_before(&mut self, stmt: StmtId, kind: StmtKind, why: Rule) {
        let new =
            self.function.add_at(self.trees, kind, self.function.origin_of(stmt).by(why), self.function.locus(stmt));
        self.function.lineage.note_successor(new, stmt);
        let mut cursor = Cursor::at(self.function, stmt).expect("the statement is in a block");
        cursor.insert_before(self.function, &[new], Update::Same);
    }

    fn turn_into(&mut self, stmt: StmtId, kind: StmtKind, why: Rule) {
        self.function.rewrite(self.trees, stmt, why, |_, old| *old = kind);
        self.function.set_origin(stmt, self.function.origin_of(stmt).by(why));
    }
}

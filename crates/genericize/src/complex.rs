//! Complex numbers. GENERIC has operators for two of them, but where one operand is real, it works part by part.

use ctypes::{Complex, Signature, Type, TypeKind};
use sema::typed::ExprId;
use tree::{BinaryOp, CallFlags, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

const HALVES: [UnaryOp; 2] = [UnaryOp::RealPart, UnaryOp::ImagPart];

impl Replay<'_> {
    /// The type of each part, or of a real number itself.
    fn part_type(&self, ty: Type) -> Type {
        self.trees.types.complex_part(ty).unwrap_or(ty)
    }

    pub(crate) fn complex_constant(&mut self, ty: Type, value: Complex) -> TreeId {
        let part = self.part_type(ty);
        let mut build = self.by(rules::COMPLEX_LITERAL);
        let parts = [value.real, value.imaginary].map(|value| build.real_constant(part, value));
        build.components(ty, &parts)
    }

    /// `__real__ whole` or `__imag__ whole`
    pub(crate) fn written_half(&mut self, ty: Type, whole: ExprId, imaginary: bool) -> TreeId {
        let whole = self.expression(whole);
        let half = if imaginary { UnaryOp::ImagPart } else { UnaryOp::RealPart };
        self.build().plain_unary(half, ty, whole)
    }

    /// At `-O0` a variable that is assigned half by half stays in memory.
    pub(crate) fn note_assigned_part(&mut self, target: TreeId) {
        if let Kind::Unary(UnaryOp::RealPart | UnaryOp::ImagPart, whole) = self.trees.kind(target)
            && let Kind::Decl(decl) | Kind::CompoundLiteral(decl) = self.trees.kind(whole)
        {
            self.trees[decl].used_in_parts = true;
        }
    }

    pub(crate) fn make_complex(&mut self, ty: Type, real: ExprId, imaginary: ExprId) -> TreeId {
        let real = self.value(real);
        let imaginary = self.value(imaginary);
        self.build().plain_binary(BinaryOp::Complex, ty, real, imaginary)
    }

    /// Both parts of `value`, which is computed once.
    fn split(&mut self, value: TreeId) -> [TreeId; 2] {
        let part = self.part_type(self.ty(value));
        let value = self.save(value);
        HALVES.map(|half| self.build().unary(half, part, value))
    }

    /// A conversion to or from a complex type.
    pub(crate) fn convert_complex(&mut self, ty: Type, value: TreeId) -> TreeId {
        if let Kind::Compound(effects, rest) = self.trees.kind(value)
            && self.trees.types.is_complex(ty)
            && self.trees.types.is_complex(self.ty(value))
        {
            let rest = self.convert_complex(ty, rest);
            return self.trees.at(self.trees.origin_of(value)).compound(effects, rest);
        }
        let part = self.part_type(ty);
        let from = self.ty(value);
        self.because(rules::COMPLEX_CONVERSION, |replay| {
            if !replay.trees.types.is_complex(ty) {
                let from_part = replay.part_type(from);
                let real = replay.build().unary(UnaryOp::RealPart, from_part, value);
                return replay.convert(ty, real);
            }
            let parts = match replay.build().halves(value) {
                Some(parts) => parts,
                None if replay.trees.types.is_complex(from) => replay.split(value),
                None => [value, replay.build().number(part, 0)],
            };
            let [real, imaginary] = parts.map(|half| replay.convert(part, half));
            replay.build().binary(BinaryOp::Complex, ty, real, imaginary)
        })
    }

    /// A complex number is true if either part is.
    pub(crate) fn complex_truth(&mut self, value: TreeId) -> TreeId {
        let op = if self.trees[value].side_effects { BinaryOp::TruthOr } else { BinaryOp::OrIf };
        self.within(self.trees.origin_of(value).by(rules::COMPLEX_TESTED), |replay| {
            let halves = replay.build().halves(value).unwrap_or_else(|| replay.split(value));
            let [real, imaginary] = halves.map(|half| replay.truth(half));
            replay.build().plain_binary(op, Type::INT, real, imaginary)
        })
    }

    /// `lhs op rhs`, where one at least is complex.
    pub(crate) fn complex_arithmetic(&mut self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> TreeId {
        let op = if op == BinaryOp::TruncDiv { BinaryOp::RealDiv } else { op };
        let [left, right] = [lhs, rhs].map(|operand| self.ty(operand));
        let part = self.trees.types.common_arithmetic(self.part_type(left), self.part_type(right));
        let ty = self.trees.types.of(TypeKind::Complex(part));
        let [left_is_real, right_is_real] = [left, right].map(|ty| !self.trees.types.is_complex(ty));
        if op.is_comparison() || !right_is_real && (!left_is_real || op == BinaryOp::RealDiv) {
            let [a, b] = [lhs, rhs].map(|operand| self.at_precision(ty, operand));
            return self.build().plain_binary(op, if op.is_comparison() { Type::INT } else { ty }, a, b);
        }
        let (real, complex) = if left_is_real { (lhs, rhs) } else { (rhs, lhs) };
        let real = self.at_precision(part, real);
        let complex = self.at_precision(ty, complex);
        self.because(rules::COMPLEX_WITH_REAL, |replay| {
            let scales = matches!(op, BinaryOp::Mult | BinaryOp::RealDiv);
            let [x, y] = replay.split(complex);
            let real = if scales { replay.save(real) } else { real };
            let mut build = replay.build();
            let mut with_real = |half| {
                if left_is_real {
                    build.plain_binary(op, part, real, half)
                } else {
                    build.plain_binary(op, part, half, real)
                }
            };
            let x = with_real(x);
            let y = match op {
                _ if scales => with_real(y),
                BinaryOp::Minus if left_is_real => build.plain_unary(UnaryOp::Negate, part, y),
                _ => y,
            };
            let result = build.plain_binary(BinaryOp::Complex, ty, x, y);
            replay.settle(result)
        })
    }

    /// `operand` as a `ty`, unless only a typedef name tells their types apart.
    fn at_precision(&mut self, ty: Type, operand: TreeId) -> TreeId {
        if self.trees.same_main_variant(ty, self.ty(operand)) { operand } else { self.implied(ty, operand) }
    }

    /// The functions of `complex.h` that GCC has operators for, or that it writes with a real function.
    pub(crate) fn expand_complex(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        let &[z] = args else { return None };
        let part = self.trees.types.complex_part(self.ty(z))?;
        let (stem, suffix) = match part {
            Type::DOUBLE => (name, ""),
            _ => name.split_at(name.len() - 1),
        };
        match stem {
            "creal" => Some(self.build().unary(UnaryOp::RealPart, ty, z)),
            "cimag" => Some(self.build().unary(UnaryOp::ImagPart, ty, z)),
            "conj" => Some(self.build().unary(UnaryOp::Conj, ty, z)),
            "cabs" => {
                let parts = self.trees.components_of(z)?.to_vec();
                self.evaluate_math(&format!("hypot{suffix}"), ty, &parts)
            }
            "carg" => {
                let name = format!("atan2{suffix}");
                let z = if self.trees.as_decl(z).is_some() { z } else { self.save(z) };
                let [x, y] = HALVES.map(|half| self.build().unary(half, part, z));
                let signature = Signature { result: ty, params: vec![ty; 2], variadic: false, prototyped: true };
                let callee = self.builtin_callee(&name, signature, CallFlags::default());
                Some(self.evaluate_math(&name, ty, &[y, x]).unwrap_or_else(|| self.build().call(ty, callee, &[y, x])))
            }
            _ => None,
        }
    }
}

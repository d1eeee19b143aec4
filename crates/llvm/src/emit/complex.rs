//! Complex numbers. LLVM has no such type: one is two values, and in memory a struct of two fields.

use ctypes::{RealFormat, Type};
use sema::typed::{BinaryOp, Conversion, ExprId, ExprKind, UnaryOp};

use super::Emitter;
use super::place::Place;
use super::scalar::rule_of;
use crate::build::Address;
use crate::convention::Passing;
use crate::ir::{Arithmetic, BlockId, Domain, Op, Relation, Value};
use crate::{IrType, rules};

/// The real part, and then the imaginary one.
pub(super) type Pair = [Value; 2];

/// An operand of arithmetic, which has no imaginary part if it is real.
type Operand = (Value, Option<Value>);

const PARTS: [&str; 2] = ["real", "imag"];

impl Emitter<'_> {
    pub(super) fn is_complex(&self, expr: ExprId) -> bool {
        self.types.is_complex(self.type_of(expr))
    }

    fn part_type(&self, ty: Type) -> Type {
        self.types.complex_part(ty).unwrap_or(ty)
    }

    #[inline(never)]
    pub(super) fn complex(&mut self, expr: ExprId) -> Pair {
        let kind = self.kind(expr);
        let ty = self.type_of(expr);
        self.at(self.span_of(expr), rule_of(kind), |this| match *kind {
            ExprKind::Convert { kind: Conversion::Load, operand } => match this.unit.complex_constant(expr) {
                Some(known) => this.constant_parts(known, ty),
                None => this.complex(operand),
            },
            ExprKind::Convert { operand, .. } => {
                let value = this.operand(operand);
                this.convert_to_complex(value, this.type_of(operand), ty)
            }
            ExprKind::Unary { op, operand } => {
                let value = this.complex(operand);
                this.by(rules::COMPLEX_ARITHMETIC, |this| this.complex_unary(op, value))
            }
            ExprKind::Binary { op, lhs, rhs } => {
                let operands = [lhs, rhs].map(|operand| this.operand(operand));
                this.complex_operation(op, operands, ty)
            }
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                this.choose_complex(condition, [then, otherwise])
            }
            ExprKind::Comma { lhs, rhs } => {
                this.discard(lhs);
                this.build.ensure_block();
                this.complex(rhs)
            }
            ExprKind::Assign { target, value } => {
                let value = this.complex(value);
                let place = this.place(target);
                this.store_complex(value, place);
                value
            }
            ExprKind::CompoundAssign { op, target, value, computation } => {
                let rhs = this.operand(value);
                this.update_complex(op, target, rhs, computation)
            }
            _ => this.rare_complex(expr),
        })
    }

    #[inline(never)]
    fn rare_complex(&mut self, expr: ExprId) -> Pair {
        let ty = self.type_of(expr);
        let part = self.value_type(self.part_type(ty));
        let place = match *self.kind(expr) {
            ExprKind::Imaginary(value) => return [Value::zero(part), self.build.module.real(part, value)],
            ExprKind::MakeComplex { real, imaginary } => return [real, imaginary].map(|half| self.scalar(half)),
            ExprKind::Call { callee, ref args } => return self.call_for_complex(expr, callee, args),
            ExprKind::WithBounds { ref bounds, value } => {
                self.evaluate_bounds(bounds);
                return self.complex(value);
            }
            ExprKind::Statements(block) => match self.held_value(block, ty, None) {
                Some(held) => held,
                None => return [Value::poison(part); 2],
            },
            ExprKind::VaArg { list } => self.next_argument(list, ty),
            ExprKind::Member { .. } => self.place(expr),
            _ if self.unit.is_lvalue(expr) => self.place(expr),
            _ => return [self.unsupported("this expression", part); 2],
        };
        self.load_complex(place)
    }

    fn operand(&mut self, expr: ExprId) -> Operand {
        if !self.is_complex(expr) {
            return (self.scalar(expr), None);
        }
        let [real, imaginary] = self.complex(expr);
        (real, Some(imaginary))
    }

    /// Where the real part lies, or with an `index` of 1 the imaginary one.
    pub(super) fn part_place(&mut self, whole: Place, index: usize) -> Place {
        let name = format!("{}.{}p", self.pointer_name(whole.address), PARTS[index]);
        let pair = self.memory_type(whole.ty);
        let address = self.by(rules::COMPLEX_PART, |this| this.build.field(pair, whole.address, index as u64, &name));
        Place { address, ty: self.part_type(whole.ty), ..whole }
    }

    fn pointer_name(&self, address: Address) -> String {
        self.build.name_of(address.pointer).to_owned()
    }

    fn load_part(&mut self, whole: Place, index: usize) -> Value {
        let name = format!("{}.{}", self.pointer_name(whole.address), PARTS[index]);
        let part = self.part_place(whole, index);
        let ty = self.memory_type(part.ty);
        self.by(rules::LOAD, |this| this.build.load_as(ty, part.address, part.volatility(), &name))
    }

    fn load_complex(&mut self, place: Place) -> Pair {
        [0, 1].map(|index| self.load_part(place, index))
    }

    pub(super) fn store_complex(&mut self, value: Pair, place: Place) {
        let parts = [0, 1].map(|index| self.part_place(place, index));
        for (value, part) in value.into_iter().zip(parts) {
            self.build.store_as(value, part.address, place.volatility());
        }
    }

    /// One part of a complex value. Of an object that is not `volatile`, the other is not read.
    pub(super) fn one_part(&mut self, expr: ExprId, index: usize) -> Value {
        let Some(object) = self.plainly_read(expr) else { return self.complex(expr)[index] };
        let place = self.place(object);
        self.at(self.span_of(expr), rules::LOAD, |this| this.load_part(place, index))
    }

    pub(super) fn discard_complex(&mut self, expr: ExprId) {
        match self.plainly_read(expr) {
            Some(object) => _ = self.place(object),
            None => _ = self.complex(expr),
        }
    }

    /// The object that `expr` reads, unless that is `volatile` or its value is known.
    fn plainly_read(&self, expr: ExprId) -> Option<ExprId> {
        let ExprKind::Convert { kind: Conversion::Load, operand } = *self.kind(expr) else { return None };
        (!self.types.is_volatile(self.type_of(operand)) && self.unit.complex_constant(expr).is_none())
            .then_some(operand)
    }

    fn convert_to_complex(&mut self, (real, imaginary): Operand, from: Type, to: Type) -> Pair {
        let [from, to] = [from, to].map(|ty| self.part_type(ty));
        let real = self.convert(real, from, to);
        [real, imaginary.map_or(Value::zero(real.ty), |imaginary| self.convert(imaginary, from, to))]
    }

    /// A conversion to a type that is not complex.
    #[inline(never)]
    pub(super) fn leave_complex(&mut self, operand: ExprId, to: Type) -> Value {
        if self.types.is_bool(to) {
            let value = self.complex(operand);
            return self.either_nonzero(value);
        }
        let real = self.one_part(operand, 0);
        self.convert(real, self.part_type(self.type_of(operand)), to)
    }

    fn either_nonzero(&mut self, value: Pair) -> Value {
        let [real, imaginary] = value.map(|part| self.is_nonzero(part));
        self.by(rules::COMPLEX_TEST, |this| this.build.arithmetic(Arithmetic::Or, real, imaginary, "tobool"))
    }

    /// `==` or `!=`
    #[inline(never)]
    pub(super) fn compare_complex(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId) -> Value {
        let [[a, b], [c, d]] = [lhs, rhs].map(|operand| self.complex(operand));
        let (relation, domain, join, name) = match op {
            BinaryOp::Eq => (Relation::Eq, Domain::Ordered, Arithmetic::And, "and.ri"),
            _ => (Relation::Ne, Domain::Unordered, Arithmetic::Or, "or.ri"),
        };
        let real = self.build.compare(relation, domain, a, c, "cmp.r");
        let imaginary = self.build.compare(relation, domain, b, d, "cmp.i");
        let bit = self.by(rules::COMPLEX_TEST, |this| this.build.arithmetic(join, real, imaginary, name));
        self.convert(bit, Type::BOOL, Type::INT)
    }

    fn complex_unary(&mut self, op: UnaryOp, [real, imaginary]: Pair) -> Pair {
        match op {
            UnaryOp::Negate => [self.build.negate_float(real, "neg.r"), self.build.negate_float(imaginary, "neg.i")],
            UnaryOp::Complement => [real, self.build.negate_float(imaginary, "conj.i")],
            UnaryOp::Plus | UnaryOp::Not => [real, imaginary],
        }
    }

    #[inline(never)]
    fn complex_operation(&mut self, op: BinaryOp, [(a, b), (c, d)]: [Operand; 2], ty: Type) -> Pair {
        use Arithmetic::{FAdd, FDiv, FMul, FSub};
        self.by(rules::COMPLEX_ARITHMETIC, |this| {
            let zero = Value::zero(a.ty);
            let mut both = |op, real_name, [x, y]: Pair, imaginary_name| {
                [this.build.arithmetic(op, a, c, real_name), this.build.arithmetic(op, x, y, imaginary_name)]
            };
            match (op, b, d) {
                (BinaryOp::Add, Some(b), Some(d)) => both(FAdd, "add.r", [b, d], "add.i"),
                (BinaryOp::Sub, Some(b), Some(d)) => both(FSub, "sub.r", [b, d], "sub.i"),
                (BinaryOp::Mul, Some(b), None) => both(FMul, "mul.rl", [b, c], "mul.il"),
                (BinaryOp::Mul, None, Some(d)) => both(FMul, "mul.rl", [a, d], "mul.ir"),
                (BinaryOp::Div, Some(b), None) => both(FDiv, "", [b, c], ""),
                (BinaryOp::Add, ..) => [this.build.arithmetic(FAdd, a, c, "add.r"), b.or(d).unwrap_or(zero)],
                (BinaryOp::Sub, ..) => [
                    this.build.arithmetic(FSub, a, c, "sub.r"),
                    d.map(|d| this.build.negate_float(d, "sub.i")).or(b).unwrap_or(zero),
                ],
                (BinaryOp::Mul, ..) => this.multiply([a, b.unwrap_or(zero), c, d.unwrap_or(zero)], ty),
                _ => this.call_library("div", [a, b.unwrap_or(zero), c, d.unwrap_or(zero)], ty),
            }
        })
    }

    /// The school formula. If it gives two NaNs, an infinity may have been lost, and the library looks again.
    fn multiply(&mut self, parts: [Value; 4], ty: Type) -> Pair {
        let [a, b, c, d] = parts;
        let [ac, bd, ad, bc] = [(a, c, "mul_ac"), (b, d, "mul_bd"), (a, d, "mul_ad"), (b, c, "mul_bc")]
            .map(|(x, y, name)| self.build.arithmetic(Arithmetic::FMul, x, y, name));
        let quick = [
            self.build.arithmetic(Arithmetic::FSub, ac, bd, "mul_r"),
            self.build.arithmetic(Arithmetic::FAdd, ad, bc, "mul_i"),
        ];
        self.by(rules::COMPLEX_LIBRARY, |this| {
            let [end, second_test, slow] = ["complex_mul_cont", "complex_mul_imag_nan", "complex_mul_libcall"]
                .map(|name| this.build.new_block(name));
            let mut incoming = Vec::new();
            for (part, next) in quick.into_iter().zip([second_test, slow]) {
                let is_nan = this.build.compare(Relation::Neither, Domain::Unordered, part, part, "isnan_cmp");
                incoming.push((quick, this.build.ensure_block()));
                this.build.branch(is_nan, next, end);
                this.build.enter(next);
            }
            incoming.push((this.call_library("mul", parts, ty), slow));
            this.build.enter(end);
            this.join_pairs(&incoming, ["real_mul_phi", "imag_mul_phi"])
        })
    }

    fn join_pairs(&mut self, incoming: &[(Pair, BlockId)], names: [&str; 2]) -> Pair {
        [0, 1].map(|index| {
            let values: Vec<_> = incoming.iter().map(|&(pair, from)| (pair[index], from)).collect();
            let ty = values[0].0.ty;
            self.build.push(Op::Phi(values), ty, names[index])
        })
    }

    /// `__muldc3`, `__divsc3` and their kin.
    fn call_library(&mut self, operation: &str, parts: [Value; 4], ty: Type) -> Pair {
        let letter = match self.build.module.real_format(parts[0].ty) {
            Some(RealFormat::Single) => 's',
            Some(RealFormat::X87) => 'x',
            Some(RealFormat::Quad) => 't',
            _ => 'd',
        };
        let name = format!("__{operation}{letter}c3");
        self.by(rules::COMPLEX_LIBRARY, |this| {
            this.complex_result(ty, |this, room| this.call_runtime(&name, &parts, this.part_type(ty), ty, room))
        })
    }

    /// The result of `call`, which takes the room for it if it does not come back as two values.
    fn complex_result(&mut self, ty: Type, call: impl FnOnce(&mut Self, Option<Address>) -> Value) -> Pair {
        let passing = self.classifier(ty).result();
        let pair = self.memory_type(ty);
        let room = (passing == Passing::InMemory).then(|| self.temporary(ty, "tmp"));
        let value = call(self, room);
        self.by(rules::COERCION, |this| {
            if value.ty == pair {
                return [0, 1].map(|index| this.build.extract(value, index));
            }
            let held = room.unwrap_or_else(|| this.temporary(ty, "coerce"));
            if value.ty != IrType::VOID {
                this.store_coerced(value, held, ty);
            }
            this.load_complex(Place::declared(held, ty))
        })
    }

    fn call_for_complex(&mut self, expr: ExprId, callee: ExprId, args: &[ExprId]) -> Pair {
        let builtin = self.unit.direct_callee(callee).and_then(|id| self.builtin_of(id));
        if let (Some("conj"), &[z]) = (builtin.map(|builtin| builtin.name), args)
            && self.is_complex(z)
        {
            let [real, imaginary] = self.complex(z);
            return [real, self.by(rules::BUILTIN, |this| this.build.negate_float(imaginary, "neg"))];
        }
        self.complex_result(self.type_of(expr), |this, room| this.call(expr, callee, args, room))
    }

    /// `creal` and `cimag`
    pub(super) fn complex_builtin(&mut self, name: &str, args: &[ExprId]) -> Option<Value> {
        let index = ["creal", "cimag"].iter().position(|&known| known == name)?;
        let &z = args.first().filter(|&&z| self.is_complex(z))?;
        Some(self.complex(z)[index])
    }

    fn choose_complex(&mut self, condition: ExprId, arms: [ExprId; 2]) -> Pair {
        let blocks = self.branch_to_arms(condition);
        let end = self.build.new_block("cond.end");
        let mut incoming = Vec::new();
        for (block, arm) in blocks.into_iter().zip(arms) {
            self.build.enter(block);
            incoming.push((self.complex(arm), self.build.ensure_block()));
            self.build.jump(end);
        }
        self.build.enter(end);
        self.join_pairs(&incoming, ["cond.r", "cond.i"])
    }

    #[inline(never)]
    fn update_complex(&mut self, op: BinaryOp, target: ExprId, rhs: Operand, computation: Type) -> Pair {
        let place = self.place(target);
        let [real, imaginary] = self.load_complex(place);
        let [real, imaginary] = self.convert_to_complex((real, Some(imaginary)), place.ty, computation);
        let [real, imaginary] = self.complex_operation(op, [(real, Some(imaginary)), rhs], computation);
        let new = self.convert_to_complex((real, Some(imaginary)), computation, place.ty);
        self.store_complex(new, place);
        new
    }

    /// `x op= z`, where `x` is real.
    #[inline(never)]
    pub(super) fn update_by_complex(&mut self, op: BinaryOp, target: ExprId, z: ExprId, computation: Type) -> Value {
        let rhs = self.operand(z);
        let part = self.part_type(computation);
        let place = self.target_place(target);
        let old = self.load_scalar(place);
        let real = self.convert(old, place.ty, part);
        let imaginary = self.types.is_integer(place.ty).then_some(Value::zero(real.ty));
        let result = self.complex_operation(op, [(real, imaginary), rhs], computation);
        let new = if self.types.is_bool(place.ty) {
            self.either_nonzero(result)
        } else {
            self.convert(result[0], part, place.ty)
        };
        self.assign_scalar(new, place)
    }

    /// The two parts as a constant of the type that they have in memory.
    pub(super) fn complex_constant(&mut self, value: ctypes::Complex, ty: Type) -> Value {
        let pair = self.memory_type(ty);
        let parts = self.constant_parts(value, ty);
        self.build.module.aggregate(pair, parts.into())
    }

    fn constant_parts(&mut self, value: ctypes::Complex, ty: Type) -> Pair {
        let part = self.memory_type(self.part_type(ty));
        [value.real, value.imaginary].map(|half| self.build.module.real(part, half))
    }
}

//! Complex numbers and vectors. No register is wide enough for one, so each lives in memory, and a statement on them
//! becomes several instructions: it loads the components, computes, and then stores.

use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::control::Translator;
use crate::code::{Op, Operand, Place, Register, Test};
use crate::memory::Access;
use crate::problem::Problem;
use crate::value::Scalar;

type Loaded<T> = Result<T, Problem>;

impl Translator<'_, '_> {
    /// How each component of `tree` is read, its size, and their number. A number counts as one.
    fn shape_of(&self, tree: TreeId) -> Loaded<(Scalar, u64, u64)> {
        let ty = self.trees.ty(tree);
        let (part, count) = self.trees.types.components(ty).unwrap_or((ty, 1));
        Ok((self.loader.scalar(part)?, self.loader.size(part).unwrap_or(0), count.into()))
    }

    fn component_places(&mut self, tree: TreeId) -> Loaded<Vec<Place>> {
        let (_, size, count) = self.shape_of(tree)?;
        let whole = self.place(tree)?;
        Ok((0..count).map(|index| Place { offset: whole.offset.wrapping_add(index * size), ..whole.clone() }).collect())
    }

    /// Runs the instruction that `make` gives for a new register, and gives that register.
    fn computed(&mut self, make: impl FnOnce(Register) -> Op) -> Operand {
        let to = self.new_register();
        self.glue(make(to));
        Operand::Register(to)
    }

    fn load_components(&mut self, tree: TreeId) -> Loaded<Vec<Operand>> {
        if !self.trees.types.has_components(self.trees.ty(tree)) {
            return Ok(vec![self.value(tree)?]);
        }
        let access = Access::whole(self.shape_of(tree)?.0);
        let places = self.component_places(tree)?;
        Ok(places.into_iter().map(|from| self.computed(|to| Op::Load { to, from: from.into(), access })).collect())
    }

    /// `object = *address`
    pub(super) fn copy_from(&mut self, object: TreeId, address: Operand) -> Loaded<Op> {
        let from = Box::new(Place { base: address, offset: 0, subscripts: Vec::new() });
        Ok(Op::CopyBlock { to: self.place(object)?.into(), from, size: self.block_size(object)? })
    }

    pub(super) fn assign_components(&mut self, lhs: TreeId, rhs: TreeId) -> Loaded<Op> {
        let values = match self.trees.kind(rhs) {
            Kind::Unary(UnaryOp::ViewConvert, bits) if self.trees.types.is_scalar(self.trees.ty(bits)) => {
                return self.block_assignment(lhs, rhs);
            }
            Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue, same) => return self.block_assignment(lhs, same),
            Kind::Unary(op, operand) if !op.is_reference() => self.unary_on_each(op, operand)?,
            Kind::Binary(BinaryOp::Complex, real, imaginary) => vec![self.value(real)?, self.value(imaginary)?],
            Kind::Binary(op, a, b) => self.binary_on_each(op, a, b)?,
            Kind::Cond(condition, then, otherwise) => self.choose_each(condition, then, otherwise)?,
            Kind::Constructor(elements) => {
                self.trees[elements].iter().map(|element| self.value(element.value)).collect::<Loaded<_>>()?
            }
            _ => return self.block_assignment(lhs, rhs),
        };
        self.store_components(lhs, values)
    }

    /// `lhs = (a + bi) op (c + di)`, as libgcc's `__muldc3` and its kin compute it.
    pub(super) fn complex_from_parts(&mut self, lhs: TreeId, op: BinaryOp, [a, b, c, d]: [TreeId; 4]) -> Loaded<Op> {
        let Scalar::Real(format) = self.shape_of(lhs)?.0 else { return Err(self.unsupported(lhs)) };
        let parts = Box::new([self.value(a)?, self.value(b)?, self.value(c)?, self.value(d)?]);
        let to = [self.new_register(), self.new_register()];
        self.glue(Op::Complex { to, op, format, parts });
        self.store_components(lhs, to.map(Operand::Register).into())
    }

    /// The components that `values` lacks are zero.
    fn store_components(&mut self, lhs: TreeId, mut values: Vec<Operand>) -> Loaded<Op> {
        let (scalar, _, count) = self.shape_of(lhs)?;
        values.resize(count as usize, self.constant(0));
        let places = self.component_places(lhs)?.into_iter().zip(values);
        let mut stores: Vec<_> =
            places.map(|(to, from)| Op::Store { to: to.into(), access: Access::whole(scalar), from }).collect();
        let last = stores.pop().unwrap_or(Op::Nothing);
        stores.into_iter().for_each(|store| self.glue(store));
        Ok(last)
    }

    fn unary_on_each(&mut self, op: UnaryOp, operand: TreeId) -> Loaded<Vec<Operand>> {
        let scalar = self.shape_of(operand)?.0;
        let mut values = self.load_components(operand)?;
        let (op, kept) = if op == UnaryOp::Conj { (UnaryOp::Negate, 1) } else { (op, 0) };
        for value in &mut values[kept..] {
            *value = self.computed(|to| Op::Unary { to, op, operand: scalar, result: scalar, a: *value });
        }
        Ok(values)
    }

    /// The count of a shift may be one number for all the elements.
    fn binary_on_each(&mut self, op: BinaryOp, a: TreeId, b: TreeId) -> Loaded<Vec<Operand>> {
        let scalar = self.shape_of(a)?.0;
        let (left, right) = (self.load_components(a)?, self.load_components(b)?);
        if let (Scalar::Real(format), BinaryOp::Mult | BinaryOp::RealDiv) = (scalar, op)
            && self.trees.types.is_complex(self.trees.ty(a))
        {
            let to = [self.new_register(), self.new_register()];
            self.glue(Op::Complex { to, op, format, parts: Box::new([left[0], left[1], right[0], right[1]]) });
            return Ok(to.map(Operand::Register).into());
        }
        let operation = |to, a, b| match (op.outcomes(), scalar) {
            (Some(outcomes), _) => Op::Compare { to, test: Test { outcomes, scalar, a, b } },
            (None, Scalar::Int(format)) => Op::Integer { to, op, format, a, b },
            (None, Scalar::Real(format)) => Op::Floating { to, op, format, a, b },
        };
        let pairs = left.into_iter().zip(right.into_iter().cycle());
        let mut results: Vec<_> = pairs.map(|(a, b)| self.computed(|to| operation(to, a, b))).collect();
        // A true element has all its bits set.
        if op.is_comparison() && self.trees.types.is_vector(self.trees.ty(a)) {
            let then = self.constant(u128::MAX);
            let otherwise = self.constant(0);
            results
                .iter_mut()
                .for_each(|it| *it = self.computed(|to| Op::Choose { to, condition: *it, then, otherwise }));
        }
        Ok(results)
    }

    fn choose_each(&mut self, condition: TreeId, then: TreeId, otherwise: TreeId) -> Loaded<Vec<Operand>> {
        let conditions = self.load_components(condition)?.into_iter().cycle();
        let arms = self.load_components(then)?.into_iter().zip(self.load_components(otherwise)?);
        Ok(arms
            .zip(conditions)
            .map(|((then, otherwise), condition)| self.computed(|to| Op::Choose { to, condition, then, otherwise }))
            .collect())
    }

    /// `to = a == b` or `to = a != b`
    pub(super) fn compare_complex(&mut self, to: Register, op: BinaryOp, a: TreeId, b: TreeId) -> Loaded<Op> {
        let halves = self.binary_on_each(op, a, b)?;
        let both = if op == BinaryOp::Eq { BinaryOp::BitAnd } else { BinaryOp::BitOr };
        Ok(Op::Integer {
            to,
            op: both,
            format: ctypes::IntFormat { bits: 1, signed: false },
            a: halves[0],
            b: halves[1],
        })
    }
}

//! What a statement computes, from what is known of its operands so far.

use base::{Level, Switch};
use gimple::operand::map_names;
use gimple::{StmtId, StmtKind};
use tree::{BinaryOp, Kind, SsaId, TreeId};

use super::bits::Bits;
use super::lattice::Value;
use super::{Aim, Search};
use crate::rules;
use crate::simplify::{Lookup, references};

/// What `malloc` aligns its blocks to.
const HEAP_ALIGNMENT: u64 = 16;

impl Search<'_, '_> {
    fn value_of(&self, name: SsaId) -> Value {
        match self.values.get(name) {
            Some(&known) => known,
            None if self.body.function[name].default_def && !self.body.is_undefined(name) => Value::Varying,
            None if self.body.function[name].default_def && self.aim == Aim::Copies => Value::Varying,
            None => Value::Undefined,
        }
    }

    fn value_of_operand(&self, operand: TreeId) -> Value {
        self.body.trees.as_ssa(operand).map_or(Value::Constant(operand), |name| self.value_of(name))
    }

    pub(super) fn evaluate(&mut self, stmt: StmtId) -> Value {
        if self.body.function.touches_volatile(self.body.trees, stmt) {
            return Value::Varying;
        }
        match self.body.function[stmt] {
            StmtKind::Phi { .. } => self.join(stmt),
            StmtKind::Assign { .. } if self.aim == Aim::Copies && self.body.function.vuse(stmt).is_some() => {
                Value::Varying
            }
            StmtKind::Assign { rhs, .. } if let Some(name) = self.body.result(stmt) => {
                let value = self.right_side(stmt, rhs);
                self.bits_of_range(name).filter(|_| matches!(value, Value::Varying)).map_or(value, Value::Partly)
            }
            StmtKind::Cond(cond) => {
                let comparison = self.body.comparison(stmt, cond);
                self.right_side(stmt, comparison)
            }
            StmtKind::Switch(ref switch) => self.value_of_operand(switch.index),
            StmtKind::Call(_) if self.aim != Aim::Copies => {
                let by_range = self.body.result(stmt).and_then(|name| self.bits_of_range(name));
                self.call(stmt).or(by_range.map(Value::Partly)).unwrap_or(Value::Varying)
            }
            _ => Value::Varying,
        }
    }

    /// Only the edges that have been taken count.
    fn join(&self, phi: StmtId) -> Value {
        let function = &self.body.function;
        let block = self.body.block_of(phi);
        let taken = function.cfg[block].preds().iter().filter(|edge| self.executable.contains(**edge));
        let arguments = taken.map(|&edge| {
            let argument = function.phi_argument(phi, edge);
            match self.value_of_operand(argument) {
                Value::Varying => self.copy_of(argument),
                known => known,
            }
        });
        match arguments.reduce(|a, b| a.meet(b, self.body.trees)).unwrap_or(Value::Undefined) {
            // Among the loop passes, a value leaves its loop only through a PHI.
            Value::Copy(_) if function.is_in_loop_group && self.body.follows_loop(block) => Value::Varying,
            Value::Copy(other) if !self.body.is_defined_before(other, block) => Value::Varying,
            Value::Partly(_) if self.aim == Aim::Copies => Value::Varying,
            joined => joined,
        }
    }

    /// An earlier pass may have found a range, which tells that its high bits are clear.
    fn bits_of_range(&self, name: SsaId) -> Option<Bits> {
        let range = self.body.function.ranges.get(&name).filter(|_| self.tracks_bits())?;
        let (_, greatest) = range.bounds().filter(|&(least, greatest)| least >= 0 && greatest > 0)?;
        Some(Bits::at_most(range.format(), greatest as u128)).filter(|bits| !bits.tells_nothing())
    }

    fn copy_of(&self, name: TreeId) -> Value {
        let is_pinned = self.body.trees.as_ssa(name).is_some_and(|name| self.body.function[name].abnormal);
        if is_pinned { Value::Varying } else { Value::Copy(name) }
    }

    fn tracks_bits(&self) -> bool {
        self.aim != Aim::Copies && self.body.trees.level >= Level::O1 && !self.body.trees.is_on(Switch::NoTreeBitCcp)
    }

    fn right_side(&mut self, stmt: StmtId, rhs: TreeId) -> Value {
        if self.is_undefined(stmt, rhs) {
            return Value::Undefined;
        }
        let mut fallback = Value::Varying;
        if let Some(simpler) = self.folded(stmt, rhs) {
            match self.body.trees.as_ssa(simpler) {
                None => return Value::Constant(simpler),
                Some(name) if !self.is_settled(name) => {}
                Some(name) => match self.value_of(name) {
                    Value::Varying => fallback = self.copy_of(simpler),
                    known => return known,
                },
            }
        }
        if !self.tracks_bits() {
            return fallback;
        }
        let Some(bits) = self.bits_of_operation(rhs).filter(|bits| !bits.tells_nothing()) else { return fallback };
        self.value_with_bits(bits, rhs)
    }

    fn value_with_bits(&mut self, bits: Bits, model: TreeId) -> Value {
        let ty = self.body.trees.ty(model);
        let origin = self.body.trees.origin_of(model).by(rules::BITS_KNOWN);
        Value::of_bits(bits, |value| self.body.trees.at(origin).constant(ty, value))
    }

    /// Whether the result may be taken to be anything, because an operand may.
    fn is_undefined(&self, stmt: StmtId, rhs: TreeId) -> bool {
        let trees = &self.body.trees;
        let is_undefined = |operand| matches!(self.value_of_operand(operand), Value::Undefined);
        match trees.kind(rhs) {
            _ if self.body.function.vuse(stmt).is_some() => false,
            Kind::Ssa(_) => is_undefined(rhs),
            Kind::Unary(_, operand) => is_undefined(operand),
            Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::PointerPlus | BinaryOp::BitXor, a, b) => {
                is_undefined(a) || is_undefined(b)
            }
            Kind::Binary(_, a, b) => is_undefined(a) && is_undefined(b),
            _ => false,
        }
    }

    /// The constant or the name that `rhs` comes to.
    fn folded(&mut self, stmt: StmtId, rhs: TreeId) -> Option<TreeId> {
        let Search { body, values, settled, aim, .. } = self;
        let value = |name| values.get(name)?.replacement();
        let known = map_names(body.trees, rhs, &mut |trees, tree| trees.as_ssa(tree).and_then(value).unwrap_or(tree));
        if known != rhs && matches!(body.trees.kind(rhs), Kind::AddressOf(_)) {
            return references::constant_address(body.trees, known);
        }
        if body.function.is_value(body.trees, known) {
            return Some(known);
        }
        if *aim == Aim::Copies && known == rhs && body.function.names_read_by(stmt).next().is_some() {
            return None;
        }
        // A definition or a value that may yet change cannot be relied on: nothing would bring this statement up again.
        let follows =
            |function: &gimple::Function, name| function.definition(name).is_some_and(|it| settled.contains(it));
        let value = |function: &gimple::Function, name| value(name).filter(|_| follows(function, name));
        let known = references::tidy(body.trees, known);
        let lookup =
            if *aim == Aim::Copies { Lookup::NO_DEFINITIONS } else { Lookup { value: &value, follows: &follows } };
        let simpler = body.simplified(known, lookup)?;
        body.function.is_value(body.trees, simpler).then_some(simpler)
    }

    fn bits_of(&self, operand: TreeId) -> Option<Bits> {
        let format = self.body.trees.types.int_format(self.body.trees.ty(operand))?;
        Some(
            self.value_of_operand(operand).bits(self.body.trees).map_or(Bits::any(format), |bits| bits.convert(format)),
        )
    }

    fn bits_of_operation(&self, rhs: TreeId) -> Option<Bits> {
        let trees = &self.body.trees;
        let format = trees.types.int_format(trees.ty(rhs))?;
        match trees.kind(rhs) {
            Kind::Ssa(_) => self.bits_of(rhs),
            Kind::Unary(op, operand) if !op.is_reference() => Some(self.bits_of(operand)?.unary(op, format)),
            Kind::Binary(BinaryOp::Mult, a, b) if trees.same(a, b) => Some(self.bits_of(a)?.squared()),
            Kind::Binary(op, a, b) => Some(self.bits_of(a)?.binary(op, self.bits_of(b)?, format)),
            _ => None,
        }
    }

    fn call(&mut self, stmt: StmtId) -> Option<Value> {
        self.body.builtin(stmt)?;
        let call = self.body.call(stmt)?.clone();
        let lhs = call.lhs?;
        let known = |&argument: &TreeId| self.value_of_operand(argument).replacement().unwrap_or(argument);
        let args: Vec<_> = call.args.iter().map(known).collect();
        if let Some(value) = self.body.call_value(stmt, &args) {
            return Some(Value::Constant(value));
        }
        let format = self.body.trees.types.int_format(self.body.trees.ty(lhs))?;
        let bits = match self.body.builtin(stmt)? {
            _ if !self.tracks_bits() => return None,
            "malloc" | "calloc" | "realloc" | "strdup" | "strndup" | "alloca" => {
                Bits::aligned(format, HEAP_ALIGNMENT, 0)
            }
            "alloca_with_align" => Bits::aligned(format, self.body.trees.int(call.args[1])?.to_u64()? / 8, 0),
            _ => return None,
        };
        Some(self.value_with_bits(bits, lhs))
    }
}

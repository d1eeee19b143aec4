//! The constant evaluator. It runs on each node as the node is made, and finds its operands' values ready.

use std::cmp::Ordering;

use ctypes::{Int, Quals, Real, RealFormat, Type, library};

use crate::typed::{
    Address, AddressBase, BinaryOp, Constancy, Constant, Conversion, DeclId, DeclKind, Expr, ExprId, ExprKind, Init,
    Known, LogicalOp, Storage, StringId, UnaryOp, Unit,
};

/// The value of `expr`, or its address if it is an lvalue.
pub(super) fn evaluate(unit: &Unit, expr: &Expr) -> Option<Known> {
    let node = Evaluator { unit, ty: expr.ty };
    match expr.kind {
        ExprKind::Int(value)
        | ExprKind::Char(value)
        | ExprKind::Enumerator { value, .. }
        | ExprKind::SizeOf { value, .. }
        | ExprKind::AlignOf { value, .. }
        | ExprKind::OffsetOf { value, .. } => strict(Constant::Int(value)),
        ExprKind::Float(value) => strict(Constant::Real(value)),
        ExprKind::NullPtr => strict(node.int(0)?),
        ExprKind::String(string) => address(AddressBase::String(string)),
        ExprKind::LabelAddress(label) => address(AddressBase::Label(label)),
        ExprKind::Decl(decl) | ExprKind::CompoundLiteral(decl) => node.address_of(decl),
        ExprKind::Convert { kind: Conversion::Load, operand } => node.load(operand),
        ExprKind::Convert { operand, .. } => node.convert(unit.known(operand)?),
        ExprKind::AddressOf(operand) | ExprKind::Deref(operand) => unit.known(operand).map(folded),
        ExprKind::Subscript { pointer, index, .. } => node.offset(BinaryOp::Add, pointer, index),
        ExprKind::PointerOffset { op, pointer, index, .. } => node.offset(op, pointer, index),
        ExprKind::PointerDifference { lhs, rhs } => node.difference(lhs, rhs),
        ExprKind::Member { base, record, index, .. } => {
            let offset = unit.types.records[record].layout()?.fields[index as usize].bit_offset / 8;
            moved(unit.known(base)?, offset.into())
        }
        ExprKind::Unary { op, operand } => node.unary(op, unit.known(operand)?),
        ExprKind::Binary { op, lhs, rhs } => node.binary(op, unit.known(lhs)?, unit.known(rhs)?),
        ExprKind::Logical { op, lhs, rhs } => node.logical(op, unit.known(lhs)?, unit.known(rhs)),
        ExprKind::Conditional { condition, then, otherwise } => node.conditional(condition, then, otherwise),
        ExprKind::Call { callee, ref args } => node.builtin(unit.direct_callee(callee)?, args),
        ExprKind::Error
        | ExprKind::Imaginary(_)
        | ExprKind::Half { .. }
        | ExprKind::MakeComplex { .. }
        | ExprKind::Lane { .. }
        | ExprKind::Atomic(_)
        | ExprKind::Comma { .. }
        | ExprKind::Assign { .. }
        | ExprKind::CompoundAssign { .. }
        | ExprKind::Step { .. }
        | ExprKind::SizeOfVla { .. }
        | ExprKind::Statements(_)
        | ExprKind::WithBounds { .. }
        | ExprKind::VaStart { .. }
        | ExprKind::VaArg { .. }
        | ExprKind::VaEnd { .. }
        | ExprKind::VaCopy { .. } => None,
    }
}

/// The part of a `const` object's initializer that an lvalue such as `table[2].x` reads.
pub(super) fn stored_in(unit: &Unit, mut lvalue: ExprId) -> Option<(&Init, Constancy)> {
    let mut path = Vec::new();
    let decl = loop {
        lvalue = match unit.exprs[lvalue].kind {
            ExprKind::Member { base, index, arrow: false, .. } if unit.field(lvalue)?.bit_width.is_none() => {
                path.push(u64::from(index));
                base
            }
            ExprKind::Subscript { pointer, index, .. } => {
                let ExprKind::Convert { kind: Conversion::ArrayDecay, operand } = unit.exprs[pointer].kind else {
                    return None;
                };
                path.push(unit.int_constant(index)?.to_u64()?);
                operand
            }
            ExprKind::Decl(decl) if unit.types.is_const(unit.decls[decl].ty) => break &unit.decls[decl],
            ExprKind::CompoundLiteral(decl) if path.is_empty() => break &unit.decls[decl],
            _ => return None,
        };
    };
    let mut init = decl.init.as_ref().filter(|_| !unit.types.is_volatile(decl.ty))?;
    for &index in path.iter().rev() {
        let Init::List(list) = init else { return None };
        init = &list.entries[list.entries.binary_search_by_key(&index, |entry| entry.index).ok()?].init;
    }
    Some((init, if decl.constexpr { Constancy::Strict } else { Constancy::ReadsConst }))
}

/// An integer operation, and whether it overflowed. `None` for a division by zero or a negative shift count.
pub(super) fn integer_arithmetic(op: BinaryOp, a: Int, b: Int) -> Option<(Int, bool)> {
    let count = || (!b.is_negative()).then(|| b.bits().min(128) as u32);
    match op {
        BinaryOp::Add => Some(a.overflowing_add(b)),
        BinaryOp::Sub => Some(a.overflowing_sub(b)),
        BinaryOp::Mul => Some(a.overflowing_mul(b)),
        BinaryOp::Div => a.overflowing_div(b),
        BinaryOp::Rem => Some((a.remainder(b)?, false)),
        BinaryOp::Shl => Some((a.shift_left(count()?), false)),
        BinaryOp::Shr => Some((a.shift_right(count()?), false)),
        BinaryOp::And => Some((a & b, false)),
        BinaryOp::Or => Some((a | b, false)),
        BinaryOp::Xor => Some((a ^ b, false)),
        BinaryOp::Lt | BinaryOp::Le | BinaryOp::Gt | BinaryOp::Ge | BinaryOp::Eq | BinaryOp::Ne => None,
    }
}

fn strict(value: Constant) -> Option<Known> {
    Some(Known { value, constancy: Constancy::Strict })
}

fn folded(known: Known) -> Known {
    Known { constancy: known.constancy.max(Constancy::Folded), ..known }
}

fn address(base: AddressBase) -> Option<Known> {
    Some(Known { value: Constant::Address(Address { base, offset: 0 }), constancy: Constancy::Folded })
}

/// A result is no more constant than its operands, and strictly so only if they are integers.
fn from_operands(value: Constant, operands: &[Known]) -> Option<Known> {
    let of_operand = |&known: &Known| if matches!(known.value, Constant::Int(_)) { known } else { folded(known) };
    Some(Known { value, constancy: operands.iter().map(|operand| of_operand(operand).constancy).max()? })
}

fn moved(pointer: Known, bytes: i128) -> Option<Known> {
    let value = match pointer.value {
        Constant::Int(int) => Constant::Int(int.offset(bytes)),
        Constant::Address(at) => Constant::Address(Address { offset: at.offset.wrapping_add(bytes as i64), ..at }),
        Constant::Real(_) => return None,
    };
    Some(folded(Known { value, ..pointer }))
}

/// Evaluates one node, of type `ty`.
struct Evaluator<'a> {
    unit: &'a Unit,
    ty: Type,
}

impl Evaluator<'_> {
    fn int(&self, value: i128) -> Option<Constant> {
        Some(Constant::Int(self.unit.types.int_format(self.ty)?.wrap(value)))
    }

    fn address_of(&self, id: DeclId) -> Option<Known> {
        let decl = &self.unit.decls[id];
        address(AddressBase::Decl(id)).filter(|_| decl.storage == Storage::Static || decl.kind == DeclKind::Function)
    }

    fn load(&self, lvalue: ExprId) -> Option<Known> {
        let types = &self.unit.types;
        if let Some((id, offset)) = self.within_string(lvalue) {
            let string = &self.unit.strings[id];
            let size = types.size_of(self.ty)?;
            let offset = u64::try_from(offset).ok().filter(|offset| offset.is_multiple_of(size.max(1)))?;
            if types.size_of(string.element) != Some(size) {
                return None;
            }
            let code_unit = *string.units.get(usize::try_from(offset / size).ok()?)?;
            return Some(Known { value: self.int(code_unit.into())?, constancy: Constancy::ReadsConst });
        }
        match stored_in(self.unit, lvalue)? {
            (&Init::Value(value), constancy) => Some(Known { value: self.unit.constant(value)?, constancy }),
            (Init::String(_) | Init::List(_), _) => None,
        }
    }

    /// The string that an lvalue lies in, and where: a literal, or the initializer of a `const` array.
    fn within_string(&self, lvalue: ExprId) -> Option<(StringId, i64)> {
        let Constant::Address(Address { base, offset }) = self.unit.constant(lvalue)? else { return None };
        let array = match base {
            AddressBase::String(id) => return Some((id, offset)),
            AddressBase::Decl(decl) => &self.unit.decls[decl],
            AddressBase::Label(_) => return None,
        };
        let Some(Init::String(string)) = array.init else { return None };
        match self.unit.exprs[string].kind {
            ExprKind::String(id) if self.unit.types.quals(array.ty) == Quals::CONST => Some((id, offset)),
            _ => None,
        }
    }

    fn convert(&self, operand: Known) -> Option<Known> {
        let types = &self.unit.types;
        if types.has_components(self.ty) {
            return None;
        }
        let value = match (operand.value, types.real_format(self.ty)) {
            (value, _) if types.is_bool(self.ty) => self.int(value.is_true().into())?,
            (Constant::Int(int), None) => self.int(int.value())?,
            (Constant::Real(real), None) => Constant::Int(real.to_int(types.int_format(self.ty)?).0),
            (Constant::Int(int), Some(format)) => Constant::Real(Real::from_int(format, int)),
            (Constant::Real(real), Some(format)) => Constant::Real(real.convert(format)),
            (address @ Constant::Address(_), None) if types.size_of(self.ty) == Some(types.abi().pointer) => address,
            (Constant::Address(_), _) => return None,
        };
        let known = Known { value, ..operand };
        Some(if types.is_integer(self.ty) { known } else { folded(known) })
    }

    /// GNU C steps a pointer to `void` or to a function by one byte.
    fn stride(&self, pointer: ExprId) -> Option<i128> {
        let types = &self.unit.types;
        let pointee = types.pointee(self.unit.exprs[pointer].ty)?;
        if types.is_void(pointee) || types.is_function(pointee) {
            Some(1)
        } else {
            types.size_of(pointee).map(i128::from)
        }
    }

    fn offset(&self, op: BinaryOp, pointer: ExprId, index: ExprId) -> Option<Known> {
        let base = self.unit.known(pointer)?;
        let bytes = self.unit.int_constant(index)?.value().wrapping_mul(self.stride(pointer)?);
        let result = moved(base, if op == BinaryOp::Sub { bytes.wrapping_neg() } else { bytes })?;
        from_operands(result.value, &[result, self.unit.known(index)?])
    }

    fn difference(&self, lhs: ExprId, rhs: ExprId) -> Option<Known> {
        let (a, b) = (self.unit.known(lhs)?, self.unit.known(rhs)?);
        let bytes = match (a.value, b.value) {
            (Constant::Int(a), Constant::Int(b)) => (a - b).as_signed(),
            (Constant::Address(a), Constant::Address(b)) if a.base == b.base => a.offset.wrapping_sub(b.offset).into(),
            _ => return None,
        };
        from_operands(self.int(bytes.checked_div(self.stride(lhs)?)?)?, &[a, b])
    }

    fn unary(&self, op: UnaryOp, operand: Known) -> Option<Known> {
        let value = match (op, operand.value) {
            (UnaryOp::Not, value) => self.int((!value.is_true()).into())?,
            (UnaryOp::Plus, value) => value,
            (UnaryOp::Negate, Constant::Int(int)) => Constant::Int(-int),
            (UnaryOp::Negate, Constant::Real(real)) => Constant::Real(-real),
            (UnaryOp::Complement, Constant::Int(int)) => Constant::Int(!int),
            (UnaryOp::Negate | UnaryOp::Complement, _) => return None,
        };
        from_operands(value, &[operand])
    }

    fn binary(&self, op: BinaryOp, lhs: Known, rhs: Known) -> Option<Known> {
        let value = match (op, lhs.value, rhs.value) {
            _ if op.is_comparison() => self.int(compare(op, lhs.value, rhs.value)?.into())?,
            (_, Constant::Int(a), Constant::Int(b)) => Constant::Int(integer_arithmetic(op, a, b)?.0),
            (BinaryOp::Add, Constant::Real(a), Constant::Real(b)) => Constant::Real(a.plus(b).0),
            (BinaryOp::Sub, Constant::Real(a), Constant::Real(b)) => Constant::Real(a.minus(b).0),
            (BinaryOp::Mul, Constant::Real(a), Constant::Real(b)) => Constant::Real(a.times(b).0),
            (BinaryOp::Div, Constant::Real(a), Constant::Real(b)) => Constant::Real(a.divided_by(b).0),
            (BinaryOp::Add, Constant::Address(_), Constant::Int(bytes)) => moved(lhs, bytes.value())?.value,
            (BinaryOp::Add, Constant::Int(bytes), Constant::Address(_)) => moved(rhs, bytes.value())?.value,
            (BinaryOp::Sub, Constant::Address(_), Constant::Int(bytes)) => moved(lhs, (-bytes).value())?.value,
            (BinaryOp::Sub, Constant::Address(a), Constant::Address(b)) if a.base == b.base => {
                self.int(a.offset.wrapping_sub(b.offset).into())?
            }
            _ => return None,
        };
        from_operands(value, &[lhs, rhs])
    }

    fn logical(&self, op: LogicalOp, lhs: Known, rhs: Option<Known>) -> Option<Known> {
        let decided = lhs.value.is_true() == (op == LogicalOp::Or);
        let value = self.int(if decided { lhs } else { rhs? }.value.is_true().into())?;
        from_operands(value, &[lhs, if decided { skipped(rhs, lhs) } else { rhs? }])
    }

    fn conditional(&self, condition: ExprId, then: Option<ExprId>, otherwise: ExprId) -> Option<Known> {
        let condition = self.unit.known(condition)?;
        let then = then.map_or_else(|| self.convert(condition), |then| self.unit.known(then));
        let otherwise = self.unit.known(otherwise);
        let (taken, other) = if condition.value.is_true() { (then?, otherwise) } else { (otherwise?, then) };
        from_operands(taken.value, &[condition, taken, skipped(other, taken)])
    }

    /// The builtins that headers and static initializers need the values of.
    fn builtin(&self, callee: DeclId, args: &[ExprId]) -> Option<Known> {
        let name = self.unit.decls[callee].builtin?.name;
        let real = |value: f64| Some(Constant::Real(Real::from_f64(self.unit.types.real_format(self.ty)?, value)));
        let first = args.first().and_then(|&arg| self.unit.known(arg));
        if name == "constant_p" {
            return strict(self.int(first.is_some_and(is_literal_value).into())?);
        }
        let value = match (name, first.map(|known| known.value)) {
            _ if args.is_empty() => real(library::math(name, &[])?)?,
            ("nan" | "nanf" | "nanl", Some(text))
                if first?.constancy < Constancy::ReadsConst && self.string_length(text) == Some(0) =>
            {
                real(f64::NAN)?
            }
            ("strlen", Some(text)) if first?.constancy < Constancy::ReadsConst => {
                self.int(self.string_length(text)? as i128)?
            }
            ("fabs" | "fabsf" | "fabsl", Some(Constant::Real(x))) => Constant::Real(x.abs()),
            (_, Some(Constant::Real(x))) if x.format() <= RealFormat::Double => {
                let number = |&arg: &ExprId| match self.unit.constant(arg)? {
                    Constant::Real(real) => Some(real.to_f64()),
                    Constant::Int(int) => Some(int.value() as f64),
                    Constant::Address(_) => None,
                };
                let value = library::math(name, &args.iter().map(number).collect::<Option<Vec<_>>>()?)?;
                let value = real(value).or_else(|| {
                    let (int, in_range) =
                        Real::from_f64(RealFormat::Double, value).to_int(self.unit.types.int_format(self.ty)?);
                    in_range.then_some(Constant::Int(int))
                })?;
                return Some(Known { value, constancy: Constancy::ReadsConst });
            }
            ("expect", Some(Constant::Int(x))) if self.unit.known(*args.get(1)?).is_some() => self.int(x.value())?,
            ("abs" | "labs" | "llabs", Some(Constant::Int(x))) => self.int(x.value().wrapping_abs())?,
            (_, Some(Constant::Int(x))) => self.int(library::bits(name, x)?)?,
            _ => return None,
        };
        Some(folded(Known { value, constancy: first.map_or(Constancy::Folded, |known| known.constancy) }))
    }

    fn string_length(&self, pointer: Constant) -> Option<usize> {
        let Constant::Address(Address { base: AddressBase::String(id), offset }) = pointer else { return None };
        let string =
            Some(&self.unit.strings[id]).filter(|string| self.unit.types.size_of(string.element) == Some(1))?;
        string.units.get(usize::try_from(offset).ok()?..)?.iter().position(|&unit| unit == 0)
    }
}

/// An operand that is not evaluated may be anything, but then the whole is no longer strictly constant.
fn skipped(operand: Option<Known>, stand_in: Known) -> Known {
    operand.filter(|known| known.constancy == Constancy::Strict).unwrap_or(folded(stand_in))
}

/// What `__builtin_constant_p` says yes to without optimisation.
fn is_literal_value(known: Known) -> bool {
    match known.value {
        Constant::Address(address) => matches!(address, Address { base: AddressBase::String(_), offset: 0 }),
        Constant::Int(_) | Constant::Real(_) => known.constancy < Constancy::ReadsConst,
    }
}

fn compare(op: BinaryOp, a: Constant, b: Constant) -> Option<bool> {
    let is_equality = matches!(op, BinaryOp::Eq | BinaryOp::Ne);
    let order = match (a, b) {
        (Constant::Int(a), Constant::Int(b)) => Some(a.compare(b)),
        (Constant::Real(a), Constant::Real(b)) => a.compare(b),
        (Constant::Address(a), Constant::Address(b)) if a.base == b.base => Some(a.offset.cmp(&b.offset)),
        (
            Constant::Address(Address { base: AddressBase::Decl(_), offset: 0 }),
            Constant::Address(Address { base: AddressBase::Decl(_), offset: 0 }),
        ) if is_equality => None,
        // No object is at the null address.
        _ if is_equality && a.is_true() != b.is_true() => None,
        _ => return None,
    };
    Some(match op {
        BinaryOp::Lt => order.is_some_and(Ordering::is_lt),
        BinaryOp::Le => order.is_some_and(Ordering::is_le),
        BinaryOp::Gt => order.is_some_and(Ordering::is_gt),
        BinaryOp::Ge => order.is_some_and(Ordering::is_ge),
        _ => order.is_some_and(Ordering::is_eq) == (op == BinaryOp::Eq),
    })
}

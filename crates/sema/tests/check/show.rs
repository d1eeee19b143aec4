//! The typed tree as bracketed text.

use gimplet_sema::spell_type;
use gimplet_sema::typed::{AddressBase, Constant, Conversion, ExprId, ExprKind, Init, Unit};

/// A load is `x!`, and any other conversion is `Kind<type>(x)`.
pub fn expr(unit: &Unit, id: ExprId) -> String {
    let show = |id: ExprId| expr(unit, id);
    let ty = spell_type(unit, unit.exprs[id].ty);
    match unit.exprs[id].kind {
        ExprKind::Int(value) | ExprKind::Char(value) => value.to_string(),
        ExprKind::Decl(decl) => unit.decls[decl].name.to_string(),
        ExprKind::Convert { kind: Conversion::Load, operand } => format!("{}!", show(operand)),
        ExprKind::Convert { kind, operand } => format!("{kind:?}<{ty}>({})", show(operand)),
        ExprKind::Binary { op, lhs, rhs } => format!("({} {} {})", show(lhs), op.spelling(), show(rhs)),
        ExprKind::PointerOffset { op, pointer, index, .. } => {
            format!("({} {} {})", show(pointer), op.spelling(), show(index))
        }
        ExprKind::Logical { op, lhs, rhs } => format!("({} {op:?} {})", show(lhs), show(rhs)),
        ExprKind::Subscript { pointer, index, .. } => format!("{}[{}]", show(pointer), show(index)),
        ExprKind::Member { base, index, arrow, .. } => {
            format!("{}{}{index}", show(base), if arrow { "->" } else { "." })
        }
        ExprKind::Assign { target, value } => format!("{} = {}", show(target), show(value)),
        ExprKind::CompoundAssign { op, target, value, computation } => {
            format!("{} {}= {} in {}", show(target), op.spelling(), show(value), spell_type(unit, computation))
        }
        ExprKind::Call { callee, ref args } => {
            let args: Vec<_> = args.iter().map(|&arg| show(arg)).collect();
            format!("{}({})", show(unit.without_implied(callee)), args.join(", "))
        }
        ref other => panic!("no test shows {other:?}"),
    }
}

pub fn constant(unit: &Unit, id: ExprId) -> String {
    match unit.constant(id) {
        None => expr(unit, id),
        Some(Constant::Int(value)) => value.to_string(),
        Some(Constant::Real(value)) => format!("{:?}", value.to_f64()),
        Some(Constant::Address(address)) => match address.base {
            AddressBase::Decl(decl) => format!("&{}{:+}", unit.decls[decl].name, address.offset),
            AddressBase::String(_) | AddressBase::Label(_) => format!("&text{:+}", address.offset),
        },
    }
}

pub fn init(unit: &Unit, initializer: &Init) -> String {
    match initializer {
        Init::Value(value) => constant(unit, *value),
        Init::String(string) => match unit.exprs[*string].kind {
            ExprKind::String(id) => format!("{:?}", unit.strings[id].units),
            ref other => panic!("{other:?} is no string"),
        },
        Init::List(list) => {
            let entries: Vec<_> =
                list.entries.iter().map(|entry| format!("{}:{}", entry.index, init(unit, &entry.init))).collect();
            format!("{{{}}}", entries.join(" "))
        }
    }
}

/// The initializer of `v` in a text with no error.
#[track_caller]
pub fn initializer_of_v(text: &str) -> String {
    let unit = crate::sound(crate::analyze(text));
    init(&unit, crate::named(&unit, "v").init.as_ref().unwrap())
}

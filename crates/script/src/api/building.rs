//! Making temporaries, constants and statements. A new statement stands nowhere until it is inserted.

use ctypes::{Length, Quals, Signature, Type};
use gimple::{Call, Callee, Property, StmtId, StmtKind};
use tree::{CallFlags, Kind, TreeId};

use crate::header::is_identifier;
use crate::ir::{Ir, Reply, require};
use crate::typing::{binary_named, unary_named};

/// The bytes of one string literal. Each counts against the limit on nodes by its length.
const BYTES_PER_NODE: usize = 64;

/// A temporary holds a plain value: it is not `const` or `volatile`, whatever its type was taken from.
fn scalar(ir: &mut Ir, ty: Type) -> Reply<Type> {
    require(ir.trees.types.is_scalar(ty), || format!("a temporary must be a scalar, not `{}`", ir.type_text(ty)))?;
    Ok(ir.trees.types.unqualified(ty))
}

fn temporary(ir: &mut Ir, ty: Type, prefix: Option<&str>) -> Reply<TreeId> {
    let why = "in SSA form a temporary is an SSA name: use `make_ssa_name`";
    require(!ir.function.has(Property::Ssa), || why.into())?;
    ir.spend()?;
    let ty = scalar(ir, ty)?;
    let origin = ir.origin();
    let var = ir.function.new_temporary(&mut ir.trees, prefix, ty, origin);
    match ir.function.first(ir.function.body).filter(|_| !ir.function.has(Property::Flat)) {
        Some(outermost) => ir.function.edit(&mut ir.trees, outermost, |_, kind| {
            if let StmtKind::Bind { vars, .. } = kind {
                vars.push(var);
            }
        }),
        None => ir.function.locals.push(var),
    }
    Ok(ir.node_of(var))
}

/// The type of what is assigned to.
pub(super) fn destination(ir: &Ir, lhs: TreeId) -> Reply<Type> {
    let types = &ir.trees.types;
    let ty = ir.trees.ty(lhs);
    let is_place = ir.function.is_register(&ir.trees, lhs)
        || !ir.function.is_value(&ir.trees, lhs) && !matches!(ir.trees.kind(lhs), Kind::AddressOf(_));
    let has_value = types.is_scalar(ty) || types.is_aggregate(ty) && types.size_of(ty).is_some();
    require(is_place && has_value, || format!("`{}` cannot be assigned to", ir.tree_text(lhs))).map(|()| ty)
}

fn no_such_operation(code: &str, operands: &str) -> String {
    format!("`{code}` is not an operation on {operands} that a script can build")
}

fn library_function(ir: &mut Ir, name: &str, variadic: bool) -> TreeId {
    let character = ir.trees.types.add_quals(Type::CHAR, Quals::CONST);
    let params = vec![ir.trees.types.pointer_to(character)];
    let signature = Signature { result: Type::INT, params, variadic, prototyped: true };
    let origin = ir.origin();
    let decl = ir.trees.builtin_function(name, signature, CallFlags::default(), origin);
    ir.node_of(decl)
}

entries! {
    /// A new local variable such as `D.2840`, before `ssa`.
    fn create_tmp_var(ir, ty: Type) -> TreeId {
        temporary(ir, ty, None)
    }
    /// The same, with a name such as `count.3`.
    fn create_tmp_var(ir, ty: Type, prefix: String) -> TreeId {
        require(is_identifier(&prefix), || "the prefix must be a short C identifier".into())?;
        temporary(ir, ty, Some(&prefix))
    }
    /// A new SSA name such as `_7`. Exactly one statement must define it.
    fn make_ssa_name(ir, ty: Type) -> TreeId {
        let ty = scalar(ir, ty)?;
        let origin = ir.origin();
        ir.spend()?;
        let name = ir.function.new_ssa_name(ty, None, origin);
        Ok(ir.build()?.node(Kind::Ssa(name), ty))
    }
    /// An integer or pointer constant. The value wraps to fit the type.
    fn build_int_cst(ir, ty: Type, value: i64) -> TreeId {
        let is_whole = ir.trees.types.int_format(ty).is_some();
        require(is_whole, || format!("`{}` is neither an integer nor a pointer", ir.type_text(ty)))?;
        Ok(ir.build()?.int_constant(ty, value.into()))
    }
    /// The address of a new string constant.
    fn build_string_literal(ir, text: String) -> TreeId {
        (0..text.len() / BYTES_PER_NODE).try_for_each(|_| ir.spend())?;
        let bytes: Vec<_> = text.bytes().chain([0]).collect();
        let array = ir.trees.types.array_of(Type::CHAR, Length::Fixed(bytes.len() as u64));
        let pointer = ir.trees.types.pointer_to(Type::CHAR);
        let string = ir.build()?.string(array, bytes.into());
        Ok(ir.build()?.node(Kind::AddressOf(string), pointer))
    }
    /// The declaration of `BUILT_IN_PRINTF` or `BUILT_IN_PUTS`. The C file need not declare it.
    fn builtin_decl_explicit(ir, code: String) -> TreeId {
        match code.as_str() {
            "BUILT_IN_PRINTF" => Ok(library_function(ir, "printf", true)),
            "BUILT_IN_PUTS" => Ok(library_function(ir, "puts", false)),
            _ => Err("the built-in functions are BUILT_IN_PRINTF and BUILT_IN_PUTS".into()),
        }
    }
    /// The constant that an operation on one constant gives, if there is one.
    fn const_unop(ir, code: String, ty: Type, a: TreeId) -> Option<TreeId> {
        let is_foldable = |&op: &_| ir.trees.is_literal(a) && ir.check_unary(op, ty, a).is_ok();
        let Some(op) = unary_named(&code).filter(is_foldable) else { return Ok(None) };
        Ok(ir.build()?.try_unary(op, ty, a).filter(|&folded| ir.trees.is_literal(folded)))
    }
    /// The constant that an operation on two constants gives, if there is one: `1 / 0` has none.
    fn const_binop(ir, code: String, ty: Type, a: TreeId, b: TreeId) -> Option<TreeId> {
        let is_foldable = |&op: &_| ir.trees.is_literal(a) && ir.trees.is_literal(b) && ir.check_binary(op, ty, a, b).is_ok();
        let Some(op) = binary_named(&code).filter(is_foldable) else { return Ok(None) };
        Ok(ir.build()?.try_binary(op, ty, a, b).filter(|&folded| ir.trees.is_literal(folded)))
    }
    /// `lhs = rhs`: a copy, a load or a store.
    fn gimple_build_assign(ir, lhs: TreeId, rhs: TreeId) -> StmtId {
        ir.check_type(rhs, destination(ir, lhs)?)?;
        ir.add(StmtKind::Assign { lhs, rhs })
    }
    /// An operation on one value, such as `lhs = -a`. `NOP_EXPR` converts to the type of `lhs`.
    fn gimple_build_assign(ir, lhs: TreeId, code: String, a: TreeId) -> StmtId {
        let ty = destination(ir, lhs)?;
        let op = unary_named(&code).ok_or_else(|| no_such_operation(&code, "one value"))?;
        ir.check_unary(op, ty, a)?;
        let rhs = ir.build()?.plain_unary(op, ty, a);
        ir.add(StmtKind::Assign { lhs, rhs })
    }
    /// An operation on two values, such as `lhs = a + b`.
    fn gimple_build_assign(ir, lhs: TreeId, code: String, a: TreeId, b: TreeId) -> StmtId {
        let ty = destination(ir, lhs)?;
        let op = binary_named(&code).ok_or_else(|| no_such_operation(&code, "two values"))?;
        ir.check_binary(op, ty, a, b)?;
        let rhs = ir.build()?.plain_binary(op, ty, a, b);
        ir.add(StmtKind::Assign { lhs, rhs })
    }
    /// A call of a function's declaration with an array of arguments. `gimple_call_set_lhs` keeps its result.
    fn gimple_build_call(ir, fndecl: TreeId, args: Vec<TreeId>) -> StmtId {
        ir.check_arguments(fndecl, &args)?;
        args.iter().try_for_each(|_| ir.spend())?;
        let callee = ir.build()?.plain_address(fndecl);
        ir.add(StmtKind::Call(Call::new(None, Callee::Tree(callee), args)))
    }
}

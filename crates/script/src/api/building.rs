//! Making temporaries, constants and statements. A new statement stands nowhere until it is inserted.

use ctypes::{Length, Quals, Signature, Type};
use gimple::operand::as_variable;
use gimple::{Call, Callee, Cond, Property, StmtId, StmtKind};
use tree::{BinaryOp, CallFlags, Decl, DeclKind, Kind, Storage, TreeId};

use crate::header::is_identifier;
use crate::ir::{Ir, Reply, require};
use crate::limits;
use crate::typing::{binary_named, unary_named};

/// The elements of a new array type.
const LONGEST_ARRAY: i64 = 1 << 20;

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
    require(is_place && has_value && ir.as_field(lhs).is_none(), || {
        format!("`{}` cannot be assigned to", ir.tree_text(lhs))
    })
    .map(|()| ty)
}

fn no_such_operation(code: &str, operands: &str) -> String {
    format!("`{code}` is not an operation on {operands} that a script can build")
}

/// The operation of a condition on `a` and `b`.
pub(super) fn comparison(ir: &Ir, code: &str, a: TreeId, b: TreeId) -> Reply<BinaryOp> {
    let op = binary_named(code).filter(|op| op.is_comparison()).ok_or_else(|| format!("`{code}` is no comparison"))?;
    ir.check_binary(op, Type::BOOL, a, b).map(|()| op)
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
        ir.name_node(name)
    }
    /// A new version of a register variable, such as `x_7`, from `ssa` on.
    fn make_ssa_name(ir, decl: TreeId) -> TreeId {
        require(ir.function.has(Property::Ssa), || "a variable has no versions before `ssa`".into())?;
        let var = as_variable(&ir.trees, decl).filter(|_| ir.function.is_register(&ir.trees, decl));
        let var = var.ok_or_else(|| format!("`{}` is no variable that can have SSA names", ir.tree_text(decl)))?;
        let origin = ir.origin();
        let name = ir.function.new_version_of(&ir.trees, var, origin);
        ir.name_node(name)
    }
    /// A new SSA name with the type and the variable of another.
    fn copy_ssa_name(ir, name: TreeId) -> TreeId {
        let model = ir.ssa_name(name)?;
        ir.check_value(name)?;
        let origin = ir.origin();
        let name = ir.function.new_name_like(model, origin);
        ir.name_node(name)
    }
    /// A new `static` variable of the file, which starts as zero. It is in memory: load it, and store it again.
    fn add_new_static_var(ir, ty: Type, id: String) -> TreeId {
        require(is_identifier(&id), || "the name must be a short C identifier".into())?;
        let has_value = ir.trees.types.is_scalar(ty) || ir.trees.types.is_aggregate(ty);
        let has_size = has_value && ir.trees.types.size_of(ty).is_some();
        require(has_size, || format!("a variable cannot have the type `{}`", ir.type_text(ty)))?;
        ir.spend()?;
        let ty = ir.trees.types.unqualified(ty);
        let plain = Decl::new(DeclKind::Variable, Some(id.into()), ty, ir.origin());
        let var = ir.trees.declare(Decl { storage: Storage::Static, artificial: true, used: true, ..plain });
        ir.new_globals.push(var);
        Ok(ir.node_of(var))
    }
    /// The unsigned type that is as wide as an integer type.
    fn unsigned_type_for(ir, ty: Type) -> Type {
        require(ir.trees.types.is_integer(ty), || format!("`{}` is not an integer type", ir.type_text(ty)))?;
        Ok(ir.build()?.unsigned_type(ty))
    }
    /// The type of an array of `n` scalars.
    fn build_array_type_nelts(ir, ty: Type, n: i64) -> Type {
        require(n > 0, || "an array needs at least one element".into())?;
        require(n <= LONGEST_ARRAY, || limits::exceeded(LONGEST_ARRAY, "elements in a new array type"))?;
        require(ir.trees.types.is_scalar(ty), || format!("`{}` is not a scalar", ir.type_text(ty)))?;
        ir.spend()?;
        let element = ir.trees.types.unqualified(ty);
        Ok(ir.trees.types.array_of(element, Length::Fixed(n as u64)))
    }
    /// The `ARRAY_REF` `a[b]`, to load from or to store to.
    fn build_array_ref(ir, a: TreeId, b: TreeId) -> TreeId {
        let types = &ir.trees.types;
        let is_array = ir.function.is_memory(&ir.trees, a) && types.is_aggregate(ir.trees.ty(a));
        let element = types.element(ir.trees.ty(a)).filter(|&element| is_array && types.size_of(element).is_some());
        let element = element.ok_or_else(|| format!("`{}` is not an array with elements of a fixed size", ir.tree_text(a)))?;
        ir.check_value(b)?;
        require(types.is_integer(ir.trees.ty(b)), || format!("the index `{}` is not an integer", ir.tree_text(b)))?;
        Ok(ir.build()?.node(Kind::ArrayRef { array: a, index: b, stride: None }, element))
    }
    /// An integer or pointer constant. The value wraps to fit the type.
    fn build_int_cst(ir, ty: Type, n: i64) -> TreeId {
        let is_whole = ir.trees.types.int_format(ty).is_some();
        require(is_whole, || format!("`{}` is neither an integer nor a pointer", ir.type_text(ty)))?;
        Ok(ir.build()?.int_constant(ty, n.into()))
    }
    /// The address of a new string constant.
    fn build_string_literal(ir, text: String) -> TreeId {
        let pointer = ir.trees.types.pointer_to(Type::CHAR);
        let string = ir.string(&text)?;
        Ok(ir.build()?.node(Kind::AddressOf(string), pointer))
    }
    /// The declaration of `BUILT_IN_PRINTF` or `BUILT_IN_PUTS`. The C file need not declare it.
    fn builtin_decl_explicit(ir, builtin: String) -> TreeId {
        match builtin.as_str() {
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
        ir.add(StmtKind::from(Call::new(None, Callee::Tree(callee), args)))
    }
    /// `if (a < b)`, to end a block after `cfg`. The block then needs a true and a false edge.
    fn gimple_build_cond(ir, code: String, a: TreeId, b: TreeId) -> StmtId {
        ir.need_cfg()?;
        let op = comparison(ir, &code, a, b)?;
        ir.add(StmtKind::Cond(Cond { op, lhs: a, rhs: b, labels: None }))
    }
}

//! Declarations, and the links between an SSA name's definition and its uses.

use gimple::StmtId;
use tree::{Kind, Storage, TreeId};

use super::Fun;

entries! {
    /// The parameters, in order.
    get params(ir, _fun: Fun) -> Vec<TreeId> {
        Ok(ir.nodes_of(ir.function.params.clone()))
    }
    /// The locals in the order of `FOR_EACH_LOCAL_DECL`. Until `lower` they are in `gimple_bind_vars` instead.
    get local_decls(ir, _fun: Fun) -> Vec<TreeId> {
        Ok(ir.nodes_of(ir.function.local_decls().collect()))
    }
    /// The global pool in the order of `FOR_EACH_VARIABLE`, newest first. An `extern` or a `static` local joins once a function that has it is past `cfg`.
    fn varpool_nodes(ir) -> Vec<TreeId> {
        Ok(ir.nodes_of(ir.pool.iter().rev().copied().collect()))
    }
    /// The name of a declaration, of the variable behind an SSA name, or of the `x` in `&x`.
    fn get_name(ir, t: TreeId) -> Option<String> {
        if let Kind::AddressOf(object) = ir.trees.kind(t) {
            t = object;
        }
        let name = match ir.trees.kind(t) {
            Kind::Decl(decl) => &ir.trees[decl].name,
            Kind::Ssa(name) => ir.function[name].var.map_or(&ir.function[name].identifier, |var| &ir.trees[var].name),
            _ => &None,
        };
        Ok(name.as_deref().map(String::from))
    }
    /// Whether the compiler made the declaration.
    fn DECL_ARTIFICIAL(ir, decl: TreeId) -> bool {
        Ok(ir.trees[ir.decl(decl)?].artificial)
    }
    /// Whether it is defined in another file.
    fn DECL_EXTERNAL(ir, decl: TreeId) -> bool {
        Ok(ir.trees[ir.decl(decl)?].storage == Storage::External)
    }
    /// Whether it is defined in this file for the whole run.
    fn TREE_STATIC(ir, decl: TreeId) -> bool {
        Ok(ir.trees[ir.decl(decl)?].storage == Storage::Static)
    }
    /// Whether its address is taken.
    fn TREE_ADDRESSABLE(ir, decl: TreeId) -> bool {
        Ok(ir.function.is_addressable(&ir.trees, ir.decl(decl)?))
    }
    /// The `x` of `x_3`.
    fn SSA_NAME_VAR(ir, name: TreeId) -> Option<TreeId> {
        Ok(ir.function[ir.ssa_name(name)?].var.map(|var| ir.node_of(var)))
    }
    /// The 3 of `x_3`.
    fn SSA_NAME_VERSION(ir, name: TreeId) -> i64 {
        Ok(ir.function[ir.ssa_name(name)?].version.into())
    }
    /// The statement that defines an SSA name. A value on entry, such as `x_1(D)`, has none.
    fn SSA_NAME_DEF_STMT(ir, name: TreeId) -> Option<StmtId> {
        Ok(ir.function.definition(ir.ssa_name(name)?))
    }
    /// The SSA names that a statement reads: GCC's `FOR_EACH_SSA_TREE_OPERAND` with `SSA_OP_USE`.
    get uses(ir, stmt: StmtId) -> Vec<TreeId> {
        Ok(ir.uses(stmt))
    }
    /// The statements that read an SSA name: GCC's `FOR_EACH_IMM_USE_STMT`, in an order of Gimplet's own.
    get imm_uses(ir, name: TreeId) -> Vec<StmtId> {
        Ok(ir.users(ir.ssa_name(name)?))
    }
    /// Whether no statement reads an SSA name.
    fn has_zero_uses(ir, name: TreeId) -> bool {
        Ok(ir.function.use_count(ir.ssa_name(name)?) == 0)
    }
}

//! Writes the statements that stand for one `va_arg`. They use plain variables, which get SSA names when the pass ends.

use base::{Origin, Rule};
use ctypes::Type;
use gimple::{BlockId, Cond, Count, EdgeKind, Function, Locus, Probability, Stmt, StmtId, StmtKind};
use tree::{BinaryOp, Builder, DeclId, FieldRef, Kind, TreeId, Trees};

use crate::late::rules;

/// The members of a `va_list`, in their order.
#[derive(Clone, Copy)]
pub(super) enum Member {
    GpOffset,
    FpOffset,
    OverflowArgArea,
    RegSaveArea,
}

pub(super) struct Writer<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    call: StmtId,
    /// Points at the `va_list`.
    list: TreeId,
    block: BlockId,
    origin: Origin,
    locus: Locus,
    variables: Vec<DeclId>,
    /// Each expression that has been computed, with its variable.
    computed: Vec<(TreeId, TreeId)>,
}

impl<'a> Writer<'a> {
    /// Removes `call`, and starts to write in `block`.
    pub(super) fn replacing(
        trees: &'a mut Trees,
        function: &'a mut Function,
        call: StmtId,
        list: TreeId,
        block: BlockId,
    ) -> Writer<'a> {
        let origin = function.origin_of(call).by(rules::VA_ARG_EXPANDED);
        let locus = function.locus(call);
        // The array's address has decayed. With its own type back, the dump shows how it is accessed.
        let list =
            if let Kind::AddressOf(object) = trees.kind(list) { trees.at(origin).plain_address(object) } else { list };
        function.remove(call, rules::VA_ARG_EXPANDED);
        Writer { trees, function, call, list, block, origin, locus, variables: Vec::new(), computed: Vec::new() }
    }

    /// A dump lists the new variables first, in the order in which they were made.
    pub(super) fn finish(self) {
        self.function.locals.extend(self.variables.iter().rev());
    }

    /// Gives the reason for what is written next.
    pub(super) fn explain(&mut self, why: Rule) {
        self.origin.rule = why;
    }

    pub(super) fn build(&mut self) -> Builder<'_> {
        self.trees.at(self.origin)
    }

    /// Goes on in `block`, below a label.
    pub(super) fn enter(&mut self, block: BlockId, why: Rule) {
        self.explain(why);
        self.block = block;
        let cfg = &mut self.function.cfg;
        cfg.set_origin(block, self.origin);
        cfg[block].count = cfg[block].preds().iter().fold(Count::Never, |sum, &edge| sum + cfg.edge_count(edge));
        let label = self.function.new_label(self.trees, self.origin);
        let stmt = self.function.add(self.trees, Stmt::unlocated(StmtKind::Label(label), self.origin));
        self.append(stmt);
    }

    fn append(&mut self, stmt: StmtId) {
        self.function.lineage.note_successor(stmt, self.call);
        self.function.append(self.function.cfg[self.block].stmts, [stmt]);
    }

    fn emit(&mut self, kind: StmtKind) {
        let stmt = self.function.add_at(self.trees, kind, self.origin, self.locus);
        self.append(stmt);
    }

    pub(super) fn assign(&mut self, lhs: TreeId, rhs: TreeId) {
        self.emit(StmtKind::Assign { lhs, rhs });
    }

    pub(super) fn connect(&mut self, dest: BlockId, kind: EdgeKind, probability: Probability) {
        let edge = self.function.add_edge(self.block, dest, kind, self.origin).expect("the block is new");
        self.function.cfg[edge].probability = probability;
    }

    pub(super) fn branch_if_above(&mut self, offset: TreeId, limit: u64, when_true: BlockId, when_false: BlockId) {
        let limit = self.build().int_constant(Type::UINT, limit.into());
        self.emit(StmtKind::Cond(Cond { op: BinaryOp::Gt, lhs: offset, rhs: limit, labels: None }));
        self.connect(when_true, EdgeKind::True, Probability::of(1, 2));
        self.connect(when_false, EdgeKind::False, Probability::of(1, 2));
    }

    fn declare(&mut self, prefix: Option<&str>, ty: Type) -> DeclId {
        let variable = self.function.new_temporary(self.trees, prefix, ty, self.origin);
        self.variables.push(variable);
        variable
    }

    pub(super) fn variable(&mut self, prefix: Option<&str>, ty: Type) -> TreeId {
        let variable = self.declare(prefix, ty);
        self.function.rename_new_variable(variable);
        self.build().decl(variable)
    }

    pub(super) fn address_of_new_object(&mut self, prefix: &str, ty: Type) -> TreeId {
        let object = self.declare(Some(prefix), ty);
        self.function.mark_addressable(self.trees, object);
        let object = self.build().decl(object);
        self.build().plain_address(object)
    }

    /// Puts `rhs` into a variable, and returns that. Above `-O0`, GCC takes the same one for the same expression.
    pub(super) fn compute(&mut self, rhs: TreeId) -> TreeId {
        let is_same =
            |&&(earlier, _): &&(TreeId, TreeId)| self.trees.level.optimises() && self.trees.same(earlier, rhs);
        let result = match self.computed.iter().find(is_same) {
            Some(&(_, variable)) => variable,
            None => self.variable(None, self.trees.ty(rhs)),
        };
        self.computed.push((rhs, result));
        self.assign(result, rhs);
        result
    }

    /// `pointer + bytes`, as a `ty`. With no bytes to add, `pointer` itself.
    pub(super) fn advanced(&mut self, pointer: TreeId, bytes: u64, ty: Type) -> TreeId {
        if bytes == 0 {
            return pointer;
        }
        let bytes = self.build().int_constant(Type::SIZETYPE, bytes.into());
        let sum = self.build().plain_binary(BinaryOp::PointerPlus, ty, pointer, bytes);
        self.compute(sum)
    }

    /// `*(access) pointer`
    pub(super) fn object_at(&mut self, pointer: TreeId, access: Type) -> TreeId {
        let ty = self.trees.types.pointee(access).expect("memory is accessed through a pointer");
        let offset = self.build().int_constant(access, 0);
        self.build().node(Kind::Mem { pointer, offset }, ty)
    }

    /// The `ty` at `pointer`, whatever type it was stored with.
    pub(super) fn any_object_at(&mut self, pointer: TreeId, ty: Type) -> TreeId {
        let access = self.trees.types.pointer_to(ty);
        let access = self.trees.ref_all(access);
        self.object_at(pointer, access)
    }

    fn member(&mut self, member: Member) -> TreeId {
        let pointer = self.trees.ty(self.list);
        let types = &mut self.trees.types;
        let list = types.pointee(pointer).expect("`va_arg` takes a pointer");
        let record = types.innermost_element(list);
        let field = FieldRef { record: types.record_id(record).expect("a list is a struct"), index: member as u32 };
        let access = types.pointer_to(record);
        let object = self.object_at(self.list, access);
        self.build().component(object, field)
    }

    pub(super) fn load_member(&mut self, member: Member) -> TreeId {
        let member = self.member(member);
        self.compute(member)
    }

    pub(super) fn store_member(&mut self, member: Member, value: TreeId) {
        let member = self.member(member);
        self.assign(member, value);
    }
}

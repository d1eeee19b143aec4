//! Each test breaks a function in one way, beside a near miss that must pass.

use ctypes::Type;
use gimplet_gimple::{BlockId, EdgeKind, Property, StmtKind};
use tree::{BinaryOp, SsaId, TreeId};

use crate::{HERE, Sample};

impl Sample {
    /// What the verifier says, or nothing.
    fn problem(&self) -> String {
        gimplet_gimple::verify(&self.trees, &self.function).err().map(|fault| fault.problem).unwrap_or_default()
    }

    /// Appends a statement to a block or to the body, and verifies.
    fn push(&mut self, block: Option<BlockId>, kind: StmtKind) -> String {
        let stmt = self.stmt(kind);
        self.function.append(block.map_or(self.function.body, |block| self.function.cfg[block].stmts), [stmt]);
        self.problem()
    }
}

#[test]
fn a_statement_holds_one_operation() {
    let mut sample = Sample::new();
    let lhs = sample.variable();
    let sum = sample.trees.at(HERE).plain_binary(BinaryOp::Plus, Type::INT, lhs, lhs);
    let rhs = sample.trees.at(HERE).plain_binary(BinaryOp::Plus, Type::INT, sum, lhs);
    assert_eq!(sample.push(None, StmtKind::Assign { lhs, rhs: sum }), "");
    assert!(sample.push(None, StmtKind::Assign { lhs, rhs }).contains("more than one operation"));
}

#[test]
fn a_statement_that_has_passed_is_read_again_once_it_or_its_variables_change() {
    let mut sample = Sample::new();
    let lhs = sample.variable();
    let sum = sample.trees.at(HERE).plain_binary(BinaryOp::Plus, Type::INT, lhs, lhs);
    let rhs = sample.trees.at(HERE).plain_binary(BinaryOp::Plus, Type::INT, sum, lhs);
    assert_eq!(sample.push(None, StmtKind::Assign { lhs, rhs: sum }), "");
    sample.function.note_verified();
    let passed = sample.function.clone();

    let stmt = sample.function.first(sample.function.body).unwrap();
    sample.function.edit(&mut sample.trees, stmt, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
    assert!(sample.problem().contains("more than one operation"));

    sample.function = passed;
    sample.function.mark_addressable(&sample.trees, sample.trees.as_decl(lhs).unwrap());
    assert!(sample.problem().contains("more than one operation"));
}

#[test]
fn memory_is_not_copied_to_memory() {
    let mut sample = Sample::new();
    let (lhs, register) = (sample.variable(), sample.variable());
    let var = sample.trees.as_decl(lhs).unwrap();
    sample.function.mark_addressable(&sample.trees, var);
    assert_eq!(sample.push(None, StmtKind::Assign { lhs, rhs: register }), "");
    assert!(sample.push(None, StmtKind::Assign { lhs, rhs: lhs }).contains("stored in memory"));
}

#[test]
fn a_change_of_type_needs_a_conversion() {
    let mut sample = Sample::new();
    let (lhs, rhs) = (sample.variable(), sample.trees.at(HERE).int_constant(Type::LONG, 1));
    assert!(sample.push(None, StmtKind::Assign { lhs, rhs }).contains("different types"));
}

#[test]
fn a_label_is_defined_exactly_once() {
    let mut sample = Sample::new();
    let label = sample.function.new_label(&mut sample.trees, HERE);
    assert!(sample.push(None, StmtKind::Goto(label)).contains("not in the function"));
    assert_eq!(sample.push(None, StmtKind::Label(label)), "");
    assert!(sample.push(None, StmtKind::Label(label)).contains("defined twice"));
}

#[test]
fn a_bind_is_refused_only_after_lower() {
    let mut sample = Sample::new();
    let body = sample.function.seq([]);
    assert!(sample.push(None, StmtKind::Bind { vars: Vec::new(), body }).contains("after `lower`"));
    sample.function.properties = Property::Gimple.into();
    assert_eq!(sample.problem(), "");
}

#[test]
fn a_return_ends_its_block_and_has_its_edge() {
    let (mut sample, blocks) = Sample::with_graph(1, &[(2, 1)]);
    assert!(sample.push(Some(blocks[2]), StmtKind::Return(None)).contains("do not fit"));
    let edge = sample.function.cfg[blocks[2]].succs()[0];
    sample.function.cfg[edge].kind = EdgeKind::Return;
    assert_eq!(sample.problem(), "");
    assert!(sample.push(Some(blocks[2]), StmtKind::Nop).contains("last statement of its block"));
}

/// Blocks 2 and 3, one after the other, in SSA form.
fn in_ssa_form() -> (Sample, [Option<BlockId>; 2]) {
    let (mut sample, blocks) = Sample::with_graph(2, &[(2, 3), (3, 1)]);
    sample.function.properties |= Property::Ssa;
    (sample, [Some(blocks[2]), Some(blocks[3])])
}

#[test]
fn an_ssa_name_is_defined_once() {
    let (mut sample, [first, second]) = in_ssa_form();
    let (lhs, rhs) = (sample.name(), sample.one());
    assert_eq!(sample.push(first, StmtKind::Assign { lhs, rhs }), "");
    assert!(sample.push(second, StmtKind::Assign { lhs, rhs }).contains("only once"));
}

#[test]
fn a_definition_dominates_its_uses() {
    let (mut sample, [first, second]) = in_ssa_form();
    let (a, b, c, one) = (sample.name(), sample.name(), sample.name(), sample.one());
    sample.push(second, StmtKind::Assign { lhs: a, rhs: one });
    assert_eq!(sample.push(second, StmtKind::Assign { lhs: b, rhs: a }), "");
    assert!(sample.push(first, StmtKind::Assign { lhs: c, rhs: a }).contains("before its definition"));
}

#[test]
fn a_register_variable_cannot_appear_in_ssa_form() {
    let (mut sample, [first, _]) = in_ssa_form();
    let (lhs, rhs) = (sample.variable(), sample.one());
    assert!(sample.push(first, StmtKind::Assign { lhs, rhs }).contains("only through its SSA names"));
}

impl Sample {
    fn in_memory(&mut self) -> TreeId {
        let variable = self.variable();
        self.function.mark_addressable(&self.trees, self.trees.as_decl(variable).unwrap());
        variable
    }

    /// Gives the state of memory after the store.
    fn store(&mut self, block: BlockId, before: SsaId) -> SsaId {
        let (lhs, rhs) = (self.in_memory(), self.one());
        let after = self.function.new_memory_state(HERE);
        self.push(Some(block), StmtKind::Assign { lhs, rhs });
        self.function.set_memory_operands(self.function.last_in(block).unwrap(), Some(before), Some(after));
        after
    }

    /// What the verifier would say with a load at the end of `block`.
    fn problem_with_load(&mut self, block: BlockId, state: SsaId) -> String {
        let unchanged = self.function.clone();
        let (lhs, rhs) = (self.name(), self.in_memory());
        self.push(Some(block), StmtKind::Assign { lhs, rhs });
        self.function.set_memory_operands(self.function.last_in(block).unwrap(), Some(state), None);
        let problem = self.problem();
        self.function = unchanged;
        problem
    }
}

#[test]
fn a_load_reads_the_latest_state_of_memory() {
    let (mut sample, blocks) = in_ssa_form();
    let on_entry = sample.function.memory_on_entry(&sample.trees);
    let stored = sample.store(blocks[0].unwrap(), on_entry);
    for block in blocks.into_iter().flatten() {
        assert_eq!(sample.problem_with_load(block, stored), "");
        assert!(sample.problem_with_load(block, on_entry).contains("latest state"));
    }
}

#[test]
fn a_loop_that_stores_needs_a_phi_of_memory() {
    let (mut sample, blocks) = Sample::with_graph(4, &[(2, 3), (3, 4), (4, 5), (5, 3)]);
    sample.function.properties |= Property::Ssa;
    let on_entry = sample.function.memory_on_entry(&sample.trees);
    assert_eq!(sample.problem_with_load(blocks[4], on_entry), "");
    let unchanged = sample.function.clone();
    sample.store(blocks[5], on_entry);
    assert!(sample.problem().contains("latest state"));

    sample.function = unchanged;
    let joined = sample.function.new_memory_state(HERE);
    let phi = sample.function.add_memory_phi(&sample.trees, blocks[3], joined, HERE);
    let stored = sample.store(blocks[5], joined);
    sample.function.set_memory_argument(phi, 0, on_entry);
    sample.function.set_memory_argument(phi, 1, on_entry);
    assert!(sample.problem().contains("latest state"));
    sample.function.set_memory_argument(phi, 1, stored);
    assert_eq!(sample.problem_with_load(blocks[4], joined), "");
}

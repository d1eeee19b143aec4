//! One statement as a tuple, with the accessor calls that read each of its parts. A test holds them against the calls
//! that a script makes.

use base::{Role, index_of};
use driver::plain;
use gimple::{Callee, Form, Function, Printer, StmtId, StmtKind};
use proto::passes::{Point, Tuple};
use proto::run::Statement;
use tree::{DeclId, TreeId, Trees};

use crate::Session;

/// Of a call's arguments, a switch's cases, a PHI's arguments and a bind's variables.
const MOST_LISTED: usize = 16;

pub(crate) fn answer(session: &Session, point: Point, wanted: Statement) -> Option<Tuple> {
    let function = session.snapshot(point)?.functions.iter().find(|it| index_of(it.decl) == wanted.function)?;
    let stmt = function.all_stmts().find(|&stmt| index_of(stmt) == wanted.id)?;
    let trees = &session.lowered().program.trees;
    let mut raw = session.locator.dump(|out| Printer::new(trees, function, Form::RAW).stmt(out, stmt));
    raw.marks.clear();
    // The statements inside a bind or a try have tuples of their own.
    if let Some(end) = raw.text.find('\n') {
        raw.text.replace_range(end.., " … >");
        raw.styles.retain(|word| word.range.end as usize <= end);
    }
    let printer = function.operand_printer(trees);
    let mut reader = Reader { trees, printer, parts: Vec::new() };
    reader.statement(function, stmt);
    Some(Tuple { raw, parts: reader.parts })
}

struct Reader<'a> {
    trees: &'a Trees,
    printer: tree::Printer<'a>,
    parts: Vec<(String, String)>,
}

impl Reader<'_> {
    fn text(&self, tree: Option<TreeId>) -> String {
        tree.map_or_else(|| "NULL_TREE".into(), |tree| self.printer.text(tree))
    }

    fn name(&self, decl: DeclId) -> String {
        plain(|out| self.printer.name(out, decl, Role::Use, self.trees[decl].origin))
    }

    fn part(&mut self, accessor: &str, value: String) {
        self.parts.push((format!("gimple_{accessor} (stmt)"), value));
    }

    fn tree(&mut self, accessor: &str, tree: Option<TreeId>) {
        self.part(accessor, self.text(tree));
    }

    fn decl(&mut self, accessor: &str, decl: DeclId) {
        self.part(accessor, self.name(decl));
    }

    fn list(&mut self, counter: &str, accessor: &str, trees: &[TreeId]) {
        self.part(counter, trees.len().to_string());
        for (at, &tree) in trees.iter().enumerate().take(MOST_LISTED) {
            self.parts.push((format!("gimple_{accessor} (stmt, {at})"), self.text(Some(tree))));
        }
    }

    fn statement(&mut self, function: &Function, stmt: StmtId) {
        let kind = &function[stmt];
        self.part("code", kind.code().into());
        match kind {
            &StmtKind::Assign { lhs, rhs } => self.assignment(lhs, rhs),
            StmtKind::Call(call) => {
                self.tree("call_lhs", call.lhs);
                match (call.function(self.trees), call.callee) {
                    (Some(callee), _) => self.decl("call_fndecl", callee),
                    (None, Callee::Tree(pointer)) => self.tree("call_fn", Some(pointer)),
                    (None, Callee::Internal(_)) => self.tree("call_fn", None),
                }
                self.list("call_num_args", "call_arg", &call.args);
            }
            StmtKind::Cond(cond) => {
                self.part("cond_code", cond.op.code().to_uppercase());
                self.tree("cond_lhs", Some(cond.lhs));
                self.tree("cond_rhs", Some(cond.rhs));
                if let Some([then, otherwise]) = cond.labels {
                    self.decl("cond_true_label", then);
                    self.decl("cond_false_label", otherwise);
                }
            }
            StmtKind::Switch(switch) => self.switch(switch),
            &StmtKind::Label(label) => self.decl("label_label", label),
            &StmtKind::Goto(label) => self.decl("goto_dest", label),
            &StmtKind::ComputedGoto(pointer) => self.tree("goto_dest", Some(pointer)),
            &StmtKind::Return(value) => self.tree("return_retval", value),
            StmtKind::Bind { vars, .. } => {
                let mut names: Vec<_> = vars.iter().take(MOST_LISTED).map(|&var| self.name(var)).collect();
                if vars.len() > MOST_LISTED {
                    names.push("…".into());
                }
                self.part("bind_vars", format!("[{}]", names.join(", ")));
                self.part("bind_body", "<sequence>".into());
            }
            StmtKind::Try { .. } => {
                self.part("try_eval", "<sequence>".into());
                self.part("try_cleanup", "<sequence>".into());
            }
            StmtKind::Phi { result, args } => {
                self.tree("phi_result", Some(*result));
                self.list("phi_num_args", "phi_arg_def", args);
                self.phi_edges(function, stmt);
            }
            StmtKind::Predict(_) | StmtKind::Nop | StmtKind::MemoryPhi | StmtKind::Resx(_) | StmtKind::Asm(_) => {}
        }
    }

    fn assignment(&mut self, lhs: TreeId, rhs: TreeId) {
        self.tree("assign_lhs", Some(lhs));
        self.part("assign_rhs_code", self.trees.code(rhs).to_uppercase());
        let operands = gimple::operand::right_operands(self.trees, rhs).into_iter().flatten();
        for (accessor, operand) in ["assign_rhs1", "assign_rhs2", "assign_rhs3"].into_iter().zip(operands) {
            self.tree(accessor, Some(operand));
        }
    }

    fn switch(&mut self, switch: &gimple::Switch) {
        self.tree("switch_index", Some(switch.index));
        self.part("switch_num_labels", (switch.cases.len() + 1).to_string());
        let call = |accessor: &str, at: usize| format!("{accessor} (gimple_switch_label (stmt, {at}))");
        self.parts.push((call("CASE_LABEL", 0), self.name(switch.default)));
        for (at, case) in (1..).zip(&switch.cases).take(MOST_LISTED) {
            self.parts.push((call("CASE_LOW", at), self.text(Some(case.low))));
            if case.high.is_some() {
                self.parts.push((call("CASE_HIGH", at), self.text(case.high)));
            }
            self.parts.push((call("CASE_LABEL", at), self.name(case.label)));
        }
    }

    fn phi_edges(&mut self, function: &Function, phi: StmtId) {
        let cfg = &function.cfg;
        let Some(block) = function.block_of(phi) else { return };
        for (at, &edge) in cfg[block].preds().iter().enumerate().take(MOST_LISTED) {
            let from = cfg[cfg[edge].src()].number;
            let to = cfg[block].number;
            self.parts.push((format!("gimple_phi_arg_edge (stmt, {at})"), format!("<bb {from}> -> <bb {to}>")));
        }
    }
}

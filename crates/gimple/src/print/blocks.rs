//! Basic blocks. The `goto`s in them are no statements: they are printed from the edges.

use base::{DumpWriter, Origin, Role, Rule, Style, Subject, index_of};

use super::{Printer, notation};
use crate::{BlockId, Count, EdgeId, EdgeKind, Probability, StmtId, StmtKind, rules};

impl Printer<'_> {
    /// `<bb 3>`
    pub fn block_name(&self, out: &mut DumpWriter, block: BlockId, role: Role) {
        let data = &self.function.cfg[block];
        out.mark(Subject::Block(index_of(block), role), self.function.cfg.origin_of(block), |out| {
            out.numbered(Style::Label, "<bb ", data.number, ">");
        });
    }

    /// A block's PHIs and statements, one to a line, as a node of the graph shows them.
    pub fn block_contents(&self, out: &mut DumpWriter, block: BlockId) {
        let is_shown = |&phi: &StmtId| self.form.vops || !matches!(self.function[phi], StmtKind::MemoryPhi);
        for phi in self.function.all_phis(block).filter(is_shown) {
            out.spaces(self.indent());
            self.stmt(out, phi);
            out.text("\n");
        }
        for stmt in self.function.block_stmts(block) {
            if self.form.vops {
                self.virtual_operands(out, stmt);
            }
            if self.function[stmt].as_label().is_none() {
                out.spaces(self.indent());
            }
            self.stmt(out, stmt);
            out.text("\n");
        }
    }

    /// What the graph writes on an edge: `true`, `false`, `case 1, case 3 ... 5`, `eh` or `abnormal`.
    ///
    /// There is one text for each edge that leaves `block`, in their order; an ordinary edge has an empty one.
    pub fn edge_labels(&self, block: BlockId) -> Vec<String> {
        let function = self.function;
        let cfg = &self.function.cfg;
        let word = |&edge: &EdgeId| match cfg[edge].kind {
            EdgeKind::True => "true",
            EdgeKind::False => "false",
            EdgeKind::Eh => "eh",
            EdgeKind::Abnormal => "abnormal",
            EdgeKind::Fallthrough | EdgeKind::Case | EdgeKind::Return => "",
        };
        let mut texts: Vec<String> = cfg[block].succs().iter().map(word).map(String::from).collect();
        let Some(StmtKind::Switch(switch)) = function.last_in(block).map(|last| &function[last]) else {
            return texts;
        };
        let mut edge_of = base::Map::default();
        for (at, dest) in cfg.successors(block).enumerate() {
            edge_of.extend(function.block_labels(dest).map(|(_, label)| (label, at)));
        }
        let cases = switch.cases.iter().map(|case| (Some(case.low), case.high, case.label));
        for (low, high, label) in cases.chain([(None, None, switch.default)]) {
            let Some(text) = edge_of.get(&label).map(|&at| &mut texts[at]) else { continue };
            let mut case = DumpWriter::plain();
            self.operands.case(&mut case, low, high);
            text.push_str(if text.is_empty() { "" } else { ", " });
            text.push_str(case.finish().text.trim_end_matches(':'));
        }
        texts
    }

    pub(super) fn laid_out_block(&self, out: &mut DumpWriter, block: BlockId) {
        let cfg = &self.function.cfg;
        out.spaces(self.indent());
        self.block_name(out, block, Role::Definition);
        out.text(" ");
        self.count(out, block);
        out.text(":\n");
        self.block_contents(out, block);
        let leaving = |kind| cfg.succ_of_kind(block, kind);
        if let (Some(then), Some(otherwise)) = (leaving(EdgeKind::True), leaving(EdgeKind::False)) {
            self.indented(2).edge(out, then);
            out.spaces(self.indent());
            out.mark(self.subject_of(otherwise), cfg.notes(otherwise).origin, |out| out.keyword("else"));
            out.text("\n");
            self.indented(2).edge(out, otherwise);
        } else if let Some(edge) = leaving(EdgeKind::Fallthrough)
            && cfg[edge].dest() != cfg.next_block(block)
        {
            self.edge(out, edge);
        }
        out.text("\n");
    }

    fn count(&self, out: &mut DumpWriter, block: BlockId) {
        let count = self.function.cfg[block].count;
        let rule = match count {
            Count::Unknown => return,
            Count::Never => rules::NEVER_RUNS,
            Count::Estimated(_) => rules::LOCAL_COUNT,
        };
        notation(out, self.function.cfg.origin_of(block).by(rule), &count.to_string());
    }

    fn subject_of(&self, edge: EdgeId) -> Subject {
        self.function.lineage.jump_of(edge).map_or(Subject::Notation, |jump| Subject::Edge(index_of(jump)))
    }

    fn edge(&self, out: &mut DumpWriter, id: EdgeId) {
        let edge = &self.function.cfg[id];
        let origin = self.function.cfg.notes(id).origin;
        out.spaces(self.indent());
        out.mark(self.subject_of(id), origin, |out| {
            out.keyword("goto");
            out.text(" ");
            self.block_name(out, edge.dest(), Role::Use);
            out.text(";");
        });
        self.probability(out, Some(id), origin);
        out.text("\n");
    }

    /// At `-O0` GCC estimates no probability, so it is "invalid".
    pub(super) fn probability(&self, out: &mut DumpWriter, edge: Option<EdgeId>, origin: Origin) {
        let cfg = &self.function.cfg;
        let probability = edge.map_or(Probability::UNKNOWN, |edge| cfg[edge].probability);
        let reasons = match edge.map(|edge| cfg.notes(edge)) {
            _ if probability == Probability::UNKNOWN => &[rules::UNKNOWN_PROBABILITY],
            Some(notes) if !notes.reasons.is_empty() => &notes.reasons[..],
            _ => &[rules::PROBABILITY],
        };
        out.text(" ");
        notation_with_reasons(out, origin, reasons, &probability.to_string());
    }

    /// `# x_1 = PHI <x_2(3), x_4(5)>`
    pub(super) fn phi(&self, out: &mut DumpWriter, phi: StmtId) {
        out.text("# ");
        if self.form.raw {
            out.keyword("gimple_phi");
            out.text(" <");
            self.phi_result(out, phi);
            out.text(", ");
        } else {
            self.phi_result(out, phi);
            out.text(" = ");
            out.keyword("PHI");
            out.text(" <");
        }
        let mut preds = self.function.block_of(phi).into_iter().flat_map(|block| self.function.cfg.predecessors(block));
        out.separated(", ", 0..self.function.mentions.of(phi).len() - 1, |out, pred_index| {
            self.phi_argument(out, phi, pred_index);
            if let Some(pred) = preds.next() {
                self.phi_predecessor(out, pred);
            }
        });
        out.text(">");
    }

    fn phi_result(&self, out: &mut DumpWriter, phi: StmtId) {
        match self.function[phi].lhs() {
            Some(result) => self.operands.destination(out, result),
            None => self.memory_state(out, self.function.vdef(phi), Role::Definition),
        }
    }

    fn phi_argument(&self, out: &mut DumpWriter, phi: StmtId, pred_index: usize) {
        match &self.function[phi] {
            StmtKind::Phi { args, .. } => self.operands.tree(out, args[pred_index]),
            _ => self.memory_state(out, self.function.memory_argument(phi, pred_index), Role::Use),
        }
    }

    fn phi_predecessor(&self, out: &mut DumpWriter, pred: BlockId) {
        let block = &self.function.cfg[pred];
        let origin = self.function.cfg.origin_of(pred).by(rules::PHI_PREDECESSOR);
        out.mark(Subject::Block(index_of(pred), Role::Use), origin, |out| {
            out.numbered(Style::Label, "(", block.number, ")");
        });
    }
}

/// Writes `text` once, in one mark for each reason.
fn notation_with_reasons(out: &mut DumpWriter, origin: Origin, reasons: &[Rule], text: &str) {
    match reasons.split_first() {
        Some((&first, rest)) => {
            out.mark(Subject::Notation, origin.by(first), |out| notation_with_reasons(out, origin, rest, text));
        }
        None => out.word(Style::Comment, text),
    }
}

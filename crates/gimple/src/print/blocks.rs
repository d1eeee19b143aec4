//! Basic blocks. The `goto`s in them are no statements: they are printed from the edges.

use base::{DumpWriter, Origin, Role, Style, Subject, index_of};
use tree::TreeId;

use super::{Form, Printer, notation};
use crate::{BlockId, EdgeId, EdgeKind, StmtId, StmtKind, rules};

impl Printer<'_> {
    /// `<bb 3>`
    pub fn block_name(&self, out: &mut DumpWriter, block: BlockId, role: Role) {
        let data = &self.function.cfg[block];
        out.mark(Subject::Block(index_of(block), role), data.origin, |out| {
            out.numbered(Style::Label, "<bb ", data.number, ">");
        });
    }

    /// A block's PHIs and statements, one to a line, as a node of the graph shows them.
    pub fn block_contents(&self, out: &mut DumpWriter, block: BlockId) {
        for &phi in &self.function.cfg[block].phis {
            out.spaces(self.indent());
            out.mark(Subject::Statement(index_of(phi)), self.function[phi].origin, |out| {
                self.phi_in(out, phi, Some(block))
            });
            out.text("\n");
        }
        for stmt in self.function.block_stmts(block) {
            if self.function[stmt].kind.as_label().is_none() {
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
        let (function, cfg) = (self.function, &self.function.cfg);
        let word = |&edge: &EdgeId| match cfg[edge].kind {
            EdgeKind::True => "true",
            EdgeKind::False => "false",
            EdgeKind::Eh => "eh",
            EdgeKind::Abnormal => "abnormal",
            EdgeKind::Fallthrough | EdgeKind::Case | EdgeKind::Return => "",
        };
        let mut texts: Vec<String> = cfg[block].succs().iter().map(word).map(String::from).collect();
        let Some(StmtKind::Switch(switch)) = function.last_in(block).map(|last| &function[last].kind) else {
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
        out.text(" :\n");
        self.block_contents(out, block);
        let leaving = |kind| cfg.succ_of_kind(block, kind);
        if let (Some(then), Some(otherwise)) = (leaving(EdgeKind::True), leaving(EdgeKind::False)) {
            self.indented(2).edge(out, then);
            out.spaces(self.indent());
            out.mark(self.subject_of(otherwise), cfg[otherwise].origin, |out| out.keyword("else"));
            out.text("\n");
            self.indented(2).edge(out, otherwise);
        } else if let Some(edge) = leaving(EdgeKind::Fallthrough)
            && cfg[edge].dest() != cfg.next_block(block)
        {
            self.edge(out, edge);
        }
        out.text("\n");
    }

    fn subject_of(&self, edge: EdgeId) -> Subject {
        self.function.lineage.jump_of(edge).map_or(Subject::Notation, |jump| Subject::Edge(index_of(jump)))
    }

    fn edge(&self, out: &mut DumpWriter, id: EdgeId) {
        let edge = &self.function.cfg[id];
        out.spaces(self.indent());
        out.mark(self.subject_of(id), edge.origin, |out| {
            out.keyword("goto");
            out.text(" ");
            self.block_name(out, edge.dest(), Role::Use);
            out.text(";");
        });
        if edge.is_certain {
            out.text(" ");
            notation(out, edge.origin.by(rules::CERTAIN), "[100.00%]");
        } else {
            self.probability(out, edge.origin);
        }
        out.text("\n");
    }

    /// At `-O0` GCC estimates no probability, so it is "invalid".
    pub(super) fn probability(&self, out: &mut DumpWriter, origin: Origin) {
        out.text(" ");
        notation(out, origin.by(rules::UNKNOWN_PROBABILITY), "[INV]");
    }

    /// A PHI that is printed on its own, for which the block has to be looked up.
    pub(super) fn lone_phi(&self, out: &mut DumpWriter, phi: StmtId) {
        let cfg = &self.function.cfg;
        self.phi_in(out, phi, cfg.blocks().find(|&block| cfg[block].phis.contains(&phi)));
    }

    /// `# x_1 = PHI <x_2(3), x_4(5)>`
    fn phi_in(&self, out: &mut DumpWriter, phi: StmtId, block: Option<BlockId>) {
        let StmtKind::Phi { result, args } = &self.function[phi].kind else { return };
        out.text("# ");
        if self.form == Form::Raw {
            out.keyword("gimple_phi");
            out.text(" <");
            self.operands.destination(out, *result);
            out.text(", ");
        } else {
            self.operands.destination(out, *result);
            out.text(" = ");
            out.keyword("PHI");
            out.text(" <");
        }
        let mut preds = block.into_iter().flat_map(|block| self.function.cfg.predecessors(block));
        out.separated(", ", args, |out, &arg| self.phi_argument(out, arg, preds.next()));
        out.text(">");
    }

    fn phi_argument(&self, out: &mut DumpWriter, value: TreeId, from: Option<BlockId>) {
        self.operands.tree(out, value);
        if let Some(from) = from {
            let block = &self.function.cfg[from];
            out.mark(Subject::Block(index_of(from), Role::Use), block.origin.by(rules::PHI_PREDECESSOR), |out| {
                out.numbered(Style::Label, "(", block.number, ")");
            });
        }
    }
}

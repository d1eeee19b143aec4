//! The lines above a function: its header, what the pass had to say, and the loop tree.

use base::{Counter, DumpWriter, Origin, Role, Rule, Style, Subject};
use tree::DeclId;

use super::{Printer, notation};
use crate::summary::Runs;
use crate::{BlockId, ChangeKind, Loop, rules};

impl Printer<'_> {
    fn about_function(&self, rule: Rule) -> Origin {
        self.trees[self.function.decl].origin.by(rule)
    }

    pub(super) fn header(&self, out: &mut DumpWriter) {
        out.text("\n");
        out.mark(Subject::Notation, self.about_function(rules::FUNCTION_HEADER), |out| {
            out.in_style(Style::Comment, |out| self.header_line(out));
        });
        out.text("\n\n");
    }

    fn header_line(&self, out: &mut DumpWriter) {
        let function = self.function;
        let decl = &self.trees[function.decl];
        let name = decl.name.as_deref().unwrap_or_default();
        let symbol = decl.symbol.as_ref().map_or(name.into(), |symbol| format!("*{symbol}"));
        out.display(format_args!(";; Function {name} ({symbol}, funcdef_no="));
        out.counted(Counter::Definition, function.number);
        out.text(", decl_uid=");
        out.counted(Counter::Uid, decl.uid);
        out.text(", cgraph_uid=");
        if self.trees.dialect.counts_symbols_from_one {
            out.counted(Counter::Symbol, function.order + 1);
        } else {
            out.counted(Counter::Definition, function.number);
        }
        out.text(", symbol_order=");
        out.counted(Counter::Symbol, function.order);
        out.text(")");
        out.text(match function.record.runs_before.unwrap_or(function.summary.runs) {
            Runs::Hardly => " (unlikely executed)",
            Runs::Once => " (executed once)",
            Runs::Normally => "",
            Runs::Often => " (hot)",
        });
    }

    pub(super) fn pass_messages(&self, out: &mut DumpWriter) {
        let record = &self.function.record;
        for &(id, bound) in record.ranges.iter().filter(|_| self.trees.dialect.reports_ranges) {
            let name = &self.function[id];
            let version = name.version;
            let ty = self.operands.type_text(name.ty);
            let text = format!("Global Exported: _{version} = [irange] {ty} [0, {bound}]");
            notation(out, name.origin.by(rules::VALUE_RANGE), &text);
            out.text("\n");
        }
        record.unaddressed.iter().for_each(|&var| self.address_not_taken(out, var));
        if let Some(holes) = record.holes_closed {
            let limit = self.function.version_limit();
            let hundredths = (holes * 10_000 + limit / 2) / limit;
            let text =
                format!("Released {holes} names, {}.{:02}%, removed {holes} holes", hundredths / 100, hundredths % 100);
            notation(out, self.about_function(rules::NAMES_RELEASED), &text);
            out.text("\n");
        }
        for change in &record.changes {
            match change.kind {
                ChangeKind::BlockRemoved(block) => {
                    notation(out, change.origin, &format!("Removing basic block {block}"))
                }
                ChangeKind::BlocksMerged(first, second) => {
                    notation(out, change.origin, &format!("Merging blocks {first} and {second}"));
                }
                ChangeKind::Removed(_) | ChangeKind::Rewritten(_) => continue,
            }
            out.text("\n");
        }
    }

    fn address_not_taken(&self, out: &mut DumpWriter, var: DeclId) {
        let is_register = self.function.in_memory(self.trees, var).is_none();
        let headings =
            ["No longer having address taken: "].into_iter().chain(is_register.then_some("Now a gimple register: "));
        for heading in headings {
            let origin = self.trees[var].origin.by(rules::ADDRESS_NOT_TAKEN);
            out.mark(Subject::Notation, origin, |out| {
                out.word(Style::Comment, heading);
                self.operands.name(out, var, Role::Use, origin);
            });
            out.text("\n");
        }
    }

    /// Each loop before those inside it, and of two side by side the later first; then every block's successors.
    pub(super) fn loop_tree(&self, out: &mut DumpWriter) {
        let cfg = &self.function.cfg;
        let loops = &cfg.loops().loops;
        let numbers = cfg.loop_numbers();
        notation(out, self.about_function(rules::LOOP_TREE), &format!(";; {} loops found", loops.len()));
        let mut pending = vec![0];
        while let Some(position) = pending.pop() {
            let found = &loops[position];
            self.one_loop(out, found, numbers[position], found.outer.map(|outer| numbers[outer]));
            pending.extend(&found.inner);
        }
        for block in cfg.blocks() {
            let number = cfg[block].number;
            let successors = self.numbers(cfg.successors(block));
            out.text("\n");
            let origin = cfg.origin_of(block).by(rules::SUCCESSOR_LIST);
            notation(out, origin, &format!(";; {number} succs {{{successors} }}"));
        }
        out.text("\n");
    }

    fn one_loop(&self, out: &mut DumpWriter, found: &Loop, number: u32, outer: Option<u32>) {
        let cfg = &self.function.cfg;
        let header = &cfg[found.header];
        let latch = if found.latches.len() == 1 { "latch" } else { "multiple latches:" };
        let lines = [
            String::new(),
            format!(" Loop {number}"),
            format!("  header {}, {latch}{}", header.number, self.numbers(found.latches.iter().copied())),
            format!("  depth {}, outer {}", found.depth, outer.map_or(-1, i64::from)),
            format!("  nodes:{}", self.numbers(found.blocks(cfg, &cfg.dominators()).into_iter())),
        ];
        out.text("\n");
        out.mark(Subject::Notation, cfg.origin_of(found.header).by(rules::LOOP_TREE), |out| {
            out.separated("\n", lines, |out, line| out.styled(Style::Comment, format_args!(";;{line}")));
        });
    }

    /// The blocks' numbers, each after a space.
    fn numbers(&self, blocks: impl Iterator<Item = BlockId>) -> String {
        blocks.map(|block| format!(" {}", self.function.cfg[block].number)).collect()
    }
}

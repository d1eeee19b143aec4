//! Why a line is on only one side of a diff.

use base::{Rule, Set, Span, Subject, id_at};
use gimple::{Function, Stmt};
use proto::Why;

use super::{Line, is_later, rules};
use crate::reasons::Reasons;

/// What one function has before and after.
pub(super) struct Sides<'a> {
    old_statements: Set<u32>,
    old_declarations: Set<u32>,
    new_declarations: Set<u32>,
    old_names: Set<u32>,
    new_names: Set<u32>,
    new_blocks: Set<u32>,
    old_reasons: Set<(Span, &'static str)>,
    after: &'a Function,
    reasons: &'a Reasons<'a>,
    /// The reason for a change that has none of its own.
    general: Rule,
}

impl<'a> Sides<'a> {
    pub fn new(old: &[Line], new: &[Line], after: &'a Function, reasons: &'a Reasons<'a>, general: Rule) -> Sides<'a> {
        Sides {
            old_statements: old.iter().filter_map(Line::statement).collect(),
            old_declarations: old.iter().filter_map(Line::declaration).collect(),
            new_declarations: new.iter().filter_map(Line::declaration).collect(),
            old_names: old.iter().filter_map(Line::declared_name).collect(),
            new_names: new.iter().filter_map(Line::declared_name).collect(),
            new_blocks: new.iter().filter(|line| !line.mentions_block()).filter_map(Line::block).collect(),
            old_reasons: old.iter().filter_map(Line::reason).collect(),
            after,
            reasons,
            general,
        }
    }

    pub fn why_removed(&self, line: &Line) -> Vec<Why> {
        let own = line.statement().and_then(|id| self.reasons.of_change(id));
        own.unwrap_or_else(|| vec![Why::plain(self.consequence(line).name())])
    }

    pub fn why_added(&self, line: &Line) -> Vec<Why> {
        let is_old = match (line.statement(), line.declaration()) {
            (Some(id), _) => self.old_statements.contains(&id),
            (_, Some(id)) if self.old_declarations.contains(&id) => true,
            _ if let Some(name) = line.declared_name() => self.old_names.contains(&name),
            // Why a block or a jump is there does not tell why a later pass has given it other numbers.
            _ => is_later(self.general) && line.reason().is_some_and(|it| self.old_reasons.contains(&it)),
        };
        let maker = line.owner.map(|mark| mark.origin.rule).filter(|&rule| rule != Rule::AS_WRITTEN);
        match (maker, line.statement()) {
            _ if is_old => self.why_removed(line),
            _ if is_later(self.general) && line.declared_name().is_some() => {
                vec![Why::plain(rules::NAME_DECLARED.name())]
            }
            (Some(rule), Some(id)) => self.reasons.of_new(id, rule),
            (Some(rule), None) => vec![Why::plain(rule.name())],
            (None, _) => vec![Why::plain(self.general.name())],
        }
    }

    /// The reason for a change of an old line that only follows from the pass's work.
    fn consequence(&self, line: &Line) -> Rule {
        let is_optimised = [rules::KEPT_IN_STEP, rules::SEVERAL_PASSES].contains(&self.general);
        let is_phi = |id| self.after[id_at::<Stmt>(id)].is_phi();
        match (line.owner.map(|mark| mark.subject), line.declaration()) {
            (_, Some(id)) if is_later(self.general) && !self.new_declarations.contains(&id) => {
                rules::DECLARATION_UNUSED
            }
            (_, Some(id)) if self.general == rules::LOWERED && self.new_declarations.contains(&id) => {
                rules::DECLARATION_MOVED
            }
            _ if line.declared_name().is_some_and(|name| !self.new_names.contains(&name)) => rules::DECLARATION_UNUSED,
            _ if !is_optimised => self.general,
            (Some(Subject::Statement(id)), _) if is_phi(id) => rules::PHI_IN_STEP,
            _ if line.mentions_block() || line.is_else() => rules::JUMP_IN_STEP,
            (Some(Subject::Block(id, _)), _) if self.new_blocks.contains(&id) => rules::BLOCK_RENUMBERED,
            (Some(Subject::Block(..)), _) => rules::BLOCK_GONE,
            _ => self.general,
        }
    }
}

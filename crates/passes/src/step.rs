//! One pass in a pipeline, built in or inserted, and what happens when a function goes through it.

use std::borrow::Cow;

use base::{Diagnostic, DumpWriter};
use gimple::{Fault, Form, Function, Heading, Printer, Properties, Record};
use pipeline::Pass;
use tree::Trees;

use crate::code::{Code, Work};
use crate::{Context, Effect};

/// Tells the passes of a pipeline apart. A name would not: a script may be called as one of GCC's passes is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PassId {
    BuiltIn(Pass),
    /// By how many were inserted before it.
    Inserted(usize),
}

impl From<Pass> for PassId {
    fn from(pass: Pass) -> PassId {
        PassId::BuiltIn(pass)
    }
}

impl PassId {
    pub fn built_in(self) -> Option<Pass> {
        match self {
            PassId::BuiltIn(pass) => Some(pass),
            PassId::Inserted(_) => None,
        }
    }
}

/// What is known of a pass without running it.
#[derive(Clone, Debug)]
pub struct PassInfo {
    pub id: PassId,
    /// Also the name of its dump.
    pub name: Cow<'static, str>,
    /// The pass itself if it is built in, or else the one that it follows.
    pub place: Pass,
    pub requires: Properties,
    pub provides: Properties,
    pub destroys: Properties,
    pub heading: Heading,
}

impl PassInfo {
    pub(crate) fn applied_to(&self, before: Properties) -> Properties {
        before.union(self.provides).difference(self.destroys)
    }
}

/// An inserted pass's code, which is called once for each function.
pub type Run<'a> = Box<dyn FnMut(&mut Context, &mut Function) -> Result<(), Diagnostic> + 'a>;

pub(crate) struct Step<'a> {
    pub info: PassInfo,
    /// That of [`PassInfo::place`].
    pub code: &'static Code,
    /// `None` for a built-in pass, whose code is in the table.
    pub inserted: Option<Run<'a>>,
}

impl Step<'_> {
    pub(crate) fn built_in(pass: Pass, code: &'static Code) -> Self {
        let info = PassInfo {
            id: pass.into(),
            name: pass.name().into(),
            place: pass,
            requires: code.requires.iter().copied().collect(),
            provides: code.provides.into_iter().collect(),
            destroys: Properties::empty(),
            heading: code.heading,
        };
        Step { info, code, inserted: None }
    }

    fn takes(&self, trees: &Trees, function: &Function) -> bool {
        self.inserted.is_some() || (self.code.gate)(trees, function)
    }

    /// Runs the pass if it takes the function, and verifies what it has changed.
    pub(crate) fn apply(&mut self, context: &mut Context, function: &mut Function) -> Result<Visit, Diagnostic> {
        function.record = Record::default();
        if !self.takes(context.trees, function) {
            return Ok(Visit::PassedBy);
        }
        let effect = self.run(context, function)?;
        function.properties = self.info.applied_to(function.properties);
        if effect == Effect::Changed {
            function.settle(context.trees);
            let broken = |fault| broken_ir(context.trees, function, &self.info.name, fault);
            gimple::verify(context.trees, function).map_err(broken)?;
            function.note_verified();
            if let Some(part) = &function.record.split_off {
                let broken = |fault| broken_ir(context.trees, part, &self.info.name, fault);
                gimple::verify(context.trees, part).map_err(broken)?;
            }
        }
        Ok(Visit::Taken(effect))
    }

    fn run(&mut self, context: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
        if let Some(run) = &mut self.inserted {
            return run(context, function).map(|()| Effect::Changed);
        }
        match self.code.work {
            Work::Absent => {
                let what = format_args!("the pass `{}` in this build", self.info.name);
                Err(Diagnostic::unsupported(context.trees[function.decl].origin.span, what))
            }
            Work::Transforms(transform) => {
                let earlier = self.code.prelude.map_or(Ok(Effect::Unchanged), |prelude| prelude(context, function))?;
                if earlier == Effect::Changed {
                    function.settle(context.trees);
                }
                Ok(transform(context, function)?.max(earlier))
            }
            Work::Nothing => Ok(Effect::Unchanged),
            Work::Converts(convert) => convert(context, function).map(|()| Effect::Changed),
        }
    }
}

/// What a pass made of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Its gate was shut, so the dump lacks the function.
    PassedBy,
    Taken(Effect),
}

fn broken_ir(trees: &Trees, function: &Function, pass: &str, fault: Fault) -> Diagnostic {
    let decl = &trees[function.decl];
    let name = decl.name.as_deref().unwrap_or_default();
    let message = format!("pass `{pass}` left invalid GIMPLE in `{name}`: {}", fault.problem);
    let Some(stmt) = fault.stmt else { return Diagnostic::error(decl.origin.span, message) };
    let mut text = DumpWriter::plain();
    Printer::new(trees, function, Form::PLAIN).stmt(&mut text, stmt);
    let note = format!("the statement is `{}`", text.finish().text.lines().next().unwrap_or_default());
    Diagnostic::error(function.origin_of(stmt).span, message).with_note(None, note)
}

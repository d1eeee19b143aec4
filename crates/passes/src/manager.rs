//! Runs the pipeline: every pass on every function that GCC would compile, with the verifier after each.

use std::ops::Range;

use base::{Diagnostic, DumpWriter};
use gimple::{Fault, Form, Function, Printer, Property, Record};
use tree::{DeclId, Program, Trees};

use crate::pool::Pool;
use crate::resolver::{self, Resolver};
use crate::schedule::Schedule;
use crate::{Context, Options, Pipeline};

/// The functions as one pass left them, in the order of its dump.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub pass: String,
    pub functions: Vec<Function>,
    /// What GCC makes up after all the passes, and adds to the end of this dump. It is only printed.
    pub resolvers: Vec<Function>,
}

impl Snapshot {
    /// What `-fdump-tree-PASS` writes of one of the functions.
    pub fn print(&self, trees: &Trees, function: &Function, form: Form, out: &mut DumpWriter) {
        Printer::with(trees, function, form, |printer| printer.dump(out, self.pass == "cfg"));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// One for each pass that was asked for, in pipeline order.
    pub snapshots: Vec<Snapshot>,
    /// A function with an error is missing from the snapshot of the pass that failed, and from later ones.
    pub diagnostics: Vec<Diagnostic>,
    /// How long each pass took, in pipeline order, by [`Options::clock`].
    pub times: Vec<f64>,
    /// The variables with static storage that GCC knows of at the end, oldest first.
    pub pool: Vec<DeclId>,
}

impl Outcome {
    pub fn snapshot(&self, pass: &str) -> Option<&Snapshot> {
        self.snapshots.iter().find(|snapshot| snapshot.pass == pass)
    }

    fn keep_resolver(&mut self, Resolver { empty, whole }: Resolver) {
        for (pass, function) in [("gimple", empty), ("ssa", whole)] {
            if let Some(snapshot) = self.snapshots.iter_mut().find(|snapshot| snapshot.pass == pass) {
                snapshot.resolvers.push(function);
            }
        }
    }

    /// Adds a function to the snapshot after `pass`, if that was asked for.
    fn keep(&mut self, pass: &str, function: impl FnOnce() -> Function) {
        if let Some(snapshot) = self.snapshots.iter_mut().find(|snapshot| snapshot.pass == pass) {
            snapshot.functions.push(function());
        }
    }
}

impl Pipeline<'_> {
    /// Compiles the program as far as the `wanted` passes need, and keeps a snapshot after each of them.
    ///
    /// As in GCC, each function is taken as far as its graph before the next is begun, because the calls that are left
    /// then say which `inline` functions are needed. The later passes visit callees before their callers.
    pub fn run(&mut self, program: &mut Program, options: Options, wanted: &[&str]) -> Outcome {
        let is_wanted = |name: &str| wanted.contains(&name);
        let names = self.passes().map(|pass| &pass.name).filter(|name| is_wanted(name));
        let snapshots = names
            .map(|name| Snapshot { pass: name.to_string(), functions: Vec::new(), resolvers: Vec::new() })
            .collect();
        let mut outcome = Outcome { snapshots, times: vec![0.0; self.passes.len()], ..Outcome::default() };
        let early = self.passes().take_while(|pass| !pass.provides.contains(Property::Ssa)).count();
        let late = early..self.passes.iter().rposition(|pass| is_wanted(&pass.info.name)).map_or(0, |last| last + 1);

        let mut schedule = Schedule::new(program);
        let mut pool = Pool::new(program);
        let mut lowered = vec![None; program.functions.len()];
        let mut next_temporary = 0;
        while let Some(number) = schedule.next_function(&program.trees) {
            let mut function = Function::new(&program.functions[number], number as u32);
            function.order = schedule.order_of(function.decl);
            function.next_temporary = next_temporary;
            let succeeded = self.run_passes(0..early, program, &pool, options, &mut function, &mut outcome);
            next_temporary = function.next_temporary;
            if succeeded {
                pool.note_references(&program.trees, &function);
                schedule.note_references(&program.trees, &function);
                let last = &self.passes[early - 1].info.name;
                if late.is_empty() {
                    outcome.keep(last, || function);
                } else {
                    outcome.keep(last, || function.clone());
                    lowered[number] = Some(function);
                }
            }
        }
        for number in schedule.callees_first(&program.trees) {
            if let Some(mut function) = lowered[number].take()
                && self.run_passes(late.clone(), program, &pool, options, &mut function, &mut outcome)
            {
                outcome.keep(&self.passes[late.end - 1].info.name, || function);
            }
        }
        let cloned = program.functions.iter().filter(|it| !it.clones.is_empty() && schedule.is_needed(it.decl));
        for (source, number) in cloned.rev().zip(program.functions.len() as u32..) {
            match resolver::build(&mut program.trees, source, number) {
                Ok(resolver) => outcome.keep_resolver(resolver),
                Err(diagnostic) => outcome.diagnostics.push(diagnostic),
            }
        }
        Outcome { pool: pool.variables().to_vec(), ..outcome }
    }

    /// False if a pass failed. The snapshot after the last is left to the caller, which may not need a copy.
    fn run_passes(
        &mut self,
        rows: Range<usize>,
        program: &mut Program,
        pool: &Pool,
        options: Options,
        function: &mut Function,
        outcome: &mut Outcome,
    ) -> bool {
        let source = &program.functions[function.number as usize];
        let mut context = Context { trees: &mut program.trees, pool: pool.variables(), options, source };
        let now = || options.clock.map_or(0.0, |clock| clock());
        for row in rows.clone() {
            let pass = &mut self.passes[row];
            function.record = Record::default();
            let start = now();
            let result = (pass.run)(&mut context, function);
            outcome.times[row] += now() - start;
            function.properties = pass.info.applied_to(function.properties);
            let broken = |fault| broken_ir(context.trees, function, &pass.info.name, fault);
            if let Err(diagnostic) = result.and_then(|()| gimple::verify(context.trees, function).map_err(broken)) {
                outcome.diagnostics.push(diagnostic);
                return false;
            }
            if row + 1 < rows.end {
                outcome.keep(&pass.info.name, || function.clone());
            }
        }
        true
    }
}

fn broken_ir(trees: &Trees, function: &Function, pass: &str, fault: Fault) -> Diagnostic {
    let decl = &trees[function.decl];
    let name = decl.name.as_deref().unwrap_or_default();
    let message = format!("pass `{pass}` left invalid GIMPLE in `{name}`: {}", fault.problem);
    let Some(stmt) = fault.stmt else { return Diagnostic::error(decl.origin.span, message) };
    let mut text = DumpWriter::plain();
    Printer::with(trees, function, Form::Plain, |printer| printer.stmt(&mut text, stmt));
    let note = format!("the statement is `{}`", text.finish().text.lines().next().unwrap_or_default());
    Diagnostic::error(function[stmt].origin.span, message).with_note(None, note)
}

//! Keeps each function's results from one key press to the next, and compiles only the functions that need it.
//!
//! Every request preprocesses the file and checks its declarations and the heads of its functions. A body whose tokens
//! are as before is skipped on trust, and only repeats what it did to the rest of the file. Then the trust is checked:
//!
//! | The function is compiled after all if | Says |
//! | --- | --- |
//! | a declaration that it depends on, by way of any names, has changed | [`file`] |
//! | the file has other types or pragmas | [`landmarks`] |
//! | it finds a global or a builtin otherwise than it did, or goes through other phases | [`tree::ledger`] |
//! | a callee has another summary, or the function is called more or less often | [`passes::Dealings`] |
//! | a pass has read the body of a callee that has changed, or reads its own while compiling a caller | [`models`] |
//! | a view shows its IR | [`Order`] |
//!
//! The results are text with [relative] numbers, so they hold wherever the function has moved.

mod file;
mod landmarks;
mod models;
mod order;
mod relative;
mod results;
mod variables;

use std::rc::Rc;

use base::{Map, Name, Set};
use driver::{Compilation, Lowered};
use passes::Dealings;
use pp::Preprocessed;
use proto::Pass;
use proto::pieces::{Key, Placed};
use proto::vars::Vars;
use sema::{CheckedBody, Effects, Outline};
use tree::Program;
use tree::ledger::{Footprint, Ledger};

use crate::{FILE_NAME, Session};
use file::File;
use landmarks::Landmark;
use models::Models;
pub(crate) use order::{Order, Reach};
use results::Results;

/// A compilation in which the trust was misplaced is done again. After so many, nothing is skipped.
const HOPEFUL_ATTEMPTS: usize = 4;

#[derive(Default)]
pub(crate) struct Cache {
    last: Option<Memory>,
    preprocessor: pp::Repeater,
    next_key: Key,
    /// The bodies that the last request has checked, in any of its attempts.
    pub compiled: Vec<Name>,
}

/// What the last request has left.
struct Memory {
    settings: order::Settings,
    file: File,
    landmarks: Vec<Landmark>,
    functions: Map<Name, Rc<Kept>>,
    models: Models,
    /// The functions whose IR a view showed. The next request is likely to show them too.
    shown: Set<Name>,
}

/// What is kept of one function.
struct Kept {
    results: Results,
    /// `None` if it has to be compiled every time.
    traces: Option<Traces>,
    /// The other functions whose bodies have gone into the results.
    models: Vec<Name>,
}

/// What a skipped function does in place of being checked and compiled.
struct Traces {
    effects: Rc<Effects>,
    footprints: Rc<[Footprint]>,
    dealings: Rc<Dealings>,
}

/// A compilation in which skipped functions have empty bodies, and the answers that cover them all the same.
pub(crate) struct Reused {
    pub generic: Option<Program>,
    pub lowered: Option<Lowered>,
    pub cached: Cached,
}

pub(crate) struct Cached {
    pub compilation: Compilation,
    /// A pass that does not run has none.
    pub dumps: Vec<(Pass, Vec<Placed>)>,
    pub vars: Option<Vars>,
}

/// Why an attempt has failed.
enum Setback {
    /// These functions should not have been skipped.
    Compile(Vec<Name>),
    /// A dump comes near the limit on repeated text, which counts from the start of the whole dump.
    TooLong,
}

/// The front end's part of an attempt.
struct Checked {
    compilation: Compilation,
    file: File,
    landmarks: Vec<Landmark>,
    bodies: Map<Name, CheckedBody>,
}

impl Cache {
    /// `None` if the request has to be answered without the cache.
    pub fn compile(&mut self, session: &Session, order: &Order) -> Option<Reused> {
        let earlier = self.last.take().filter(|earlier| earlier.settings == order.settings);
        let mut options = session.options.clone();
        options.front_end.target = ctypes::Target::default();
        let source = &session.request.source;
        let headers = session.engine.headers;
        let input =
            self.preprocessor.preprocess(FILE_NAME, source, &options.front_end, sema::builtins::exists, headers);
        let mut attempt =
            Attempt { session, order, options, input: Rc::new(input), earlier, distrusted: Set::default() };
        attempt.distrust(attempt.earlier.iter().flat_map(|earlier| &earlier.shown).cloned().collect());
        for count in 1.. {
            match attempt.run(self) {
                Ok(reused) => return Some(reused),
                Err(Setback::TooLong) => break,
                Err(Setback::Compile(_)) if count == HOPEFUL_ATTEMPTS => attempt.earlier = None,
                Err(Setback::Compile(functions)) => attempt.distrust(functions),
            }
        }
        None
    }
}

struct Attempt<'a> {
    session: &'a Session<'a>,
    order: &'a Order<'a>,
    options: driver::Options,
    input: Rc<Preprocessed>,
    earlier: Option<Memory>,
    distrusted: Set<Name>,
}

impl Attempt<'_> {
    fn run(&self, cache: &mut Cache) -> Result<Reused, Setback> {
        let checked = self.check(&mut cache.compiled)?;
        let skipped = checked.bodies.values().filter(|body| body.is_skipped);
        let skipped: Vec<_> = skipped.filter_map(|it| Some((&it.function, self.traces(&it.function)?))).collect();
        if skipped.is_empty() {
            self.session.engine.memo.keep();
        }

        let footprints = skipped.iter().map(|&(name, traces)| (name.clone(), traces.footprints.clone())).collect();
        let dealings = skipped.iter().map(|&(name, traces)| (name.clone(), traces.dealings.clone())).collect();
        let program = checked.compilation.generic_with(Ledger::new(footprints));
        let (generic, lowered) = self.order.lower(&checked.compilation, program, dealings);
        let run =
            results::Run { attempt: self, checked: &checked, generic: generic.as_ref(), lowered: lowered.as_ref() };
        let shown = self.order.shown(self.session, run.generic, run.lowered);
        let gathered = run.gather(&shown, &mut cache.next_key)?;

        let Checked { compilation, file, landmarks, .. } = checked;
        let settings = self.order.settings.clone();
        let models = Models::new(gathered.functions.iter());
        cache.last = Some(Memory { settings, file, landmarks, functions: gathered.functions, models, shown });
        Ok(Reused { generic, lowered, cached: Cached { compilation, dumps: gathered.dumps, vars: gathered.vars } })
    }

    /// Has the next run compile these functions, and what they have needed so far.
    fn distrust(&mut self, functions: Vec<Name>) {
        if let Some(earlier) = &self.earlier {
            self.distrusted.extend(earlier.models.needed_for(functions));
        }
    }

    fn kept(&self, function: &str) -> Option<&Rc<Kept>> {
        self.earlier.as_ref()?.functions.get(function)
    }

    /// `None` for a function that is not to be skipped.
    fn traces(&self, function: &str) -> Option<&Traces> {
        self.kept(function).filter(|_| !self.distrusted.contains(function))?.traces.as_ref()
    }

    /// Runs the front end, and adds the bodies that it checks to `compiled`.
    fn check(&self, compiled: &mut Vec<Name>) -> Result<Checked, Setback> {
        let earlier_file = self.earlier.as_ref().map(|earlier| &earlier.file);
        let skip = |function: &str, open: usize| {
            self.traces(function)?;
            earlier_file?.length_of_same_body(function, &self.input, open)
        };
        let effects = |function: &str| Some(self.traces(function)?.effects.clone());
        let memo = &self.session.engine.memo;
        let (analysis, outline) = sema::analyze_skipping(&self.input, &self.options.front_end, memo, &skip, &effects);
        compiled.extend(outline.bodies.iter().filter(|body| !body.is_skipped).map(|body| body.function.clone()));

        let unit = &analysis.unit;
        let globals = unit.globals.iter().map(|&global| &unit.decls[global]);
        let aliases: Vec<Name> =
            globals.filter(|decl| decl.attributes.has("alias")).map(|it| it.name.clone()).collect();
        let file = File::new(self.input.clone(), &outline, &aliases, earlier_file);
        let landmarks = landmarks::of(&file, unit);
        let misplaced = self.wrongly_skipped(&analysis, &outline, &file, &landmarks);
        if !misplaced.is_empty() {
            return Err(Setback::Compile(misplaced));
        }
        let bodies = outline.bodies.into_iter().map(|body| (body.function.clone(), body)).collect();
        Ok(Checked { compilation: Compilation { options: self.options.clone(), analysis }, file, landmarks, bodies })
    }

    fn wrongly_skipped(
        &self,
        analysis: &sema::Analysis,
        outline: &Outline,
        file: &File,
        landmarks: &[Landmark],
    ) -> Vec<Name> {
        let Some(earlier) = &self.earlier else { return Vec::new() };
        let has_same_landmarks = earlier.landmarks == landmarks;
        let unit = &analysis.unit;
        let sound = unit.functions.iter().filter(|function| function.body.is_some());
        let sound: Set<&Name> = sound.map(|function| &unit.decls[function.decl].name).collect();
        let can_be_skipped = |name: &Name| self.kept(name).is_some_and(|kept| kept.traces.is_some());
        let outdated = earlier.models.outdated_by(|model| !file.has_same_function(model) || !can_be_skipped(model));
        let holds = |body: &&CheckedBody| {
            let is_same = file.has_same_function(&body.function) && !outdated.contains(&body.function);
            body.is_skipped && has_same_landmarks && is_same && body.effects.is_some() && sound.contains(&body.function)
        };
        let others = outline.bodies.iter().filter(|body| !holds(body));
        let needed = earlier.models.needed_for(others.map(|body| body.function.clone()));
        let wrong = outline.bodies.iter().filter(|body| body.is_skipped && needed.contains(&body.function));
        wrong.map(|body| body.function.clone()).collect()
    }
}

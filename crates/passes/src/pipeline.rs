//! The table of passes, and the check that each finds the IR that it needs.

use std::borrow::Cow;
use std::fmt;

use base::{Diagnostic, Span};
use gimple::{Function, Properties, Property, Property::*};
use tree::Trees;

use crate::{cfg, eh, gimplify, lower, ssa};

/// What the command line and the caller's surroundings add to the program.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// `-fexceptions`
    pub exceptions: bool,
    /// The line on which a span starts. At `-O0` it can matter to the graph whether two statements share one.
    pub line_of: &'a dyn Fn(Span) -> u32,
    /// The time in any unit, for [`crate::Outcome::times`]. The engine has no clock of its own.
    pub clock: Option<&'a dyn Fn() -> f64>,
}

/// What a pass gets besides the function.
pub struct Context<'a> {
    pub trees: &'a mut Trees,
    /// The variables with static storage that GCC knows of by now, oldest first.
    pub pool: &'a [tree::DeclId],
    pub options: Options<'a>,
    /// The function in GENERIC.
    pub source: &'a tree::Function,
}

/// A pass's name, which is also that of its dump, and what it expects of and does to the IR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassInfo {
    pub name: Cow<'static, str>,
    pub requires: Properties,
    pub provides: Properties,
    pub destroys: Properties,
}

impl PassInfo {
    pub(crate) fn applied_to(&self, before: Properties) -> Properties {
        before.with(self.provides).without(self.destroys)
    }
}

type Run<'a> = dyn FnMut(&mut Context, &mut Function) -> Result<(), Diagnostic> + 'a;

/// One row of the pipeline. `run` is called once for each function.
pub struct Pass<'a> {
    pub info: PassInfo,
    pub run: Box<Run<'a>>,
}

type BuiltIn = fn(&mut Context, &mut Function) -> Result<(), Diagnostic>;

/// Name, required properties, provided property, and code.
const STANDARD: &[(&str, &[Property], Property, BuiltIn)] = &[
    ("gimple", &[], Gimple, gimplify::run),
    ("lower", &[Gimple], Flat, lower::run),
    ("eh", &[Flat], NoTry, eh::run),
    ("cfg", &[Flat, NoTry], Cfg, cfg::run),
    ("ssa", &[Cfg], Ssa, ssa::run),
];

/// Why a pass cannot stand where it was asked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlacementError {
    NoSuchPass(String),
    NameTaken(String),
    /// `pass` would not find `property`.
    Missing {
        pass: String,
        property: Property,
    },
}

impl fmt::Display for PlacementError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PlacementError::NoSuchPass(name) => write!(out, "there is no pass named `{name}`"),
            PlacementError::NameTaken(name) => write!(out, "there is a pass named `{name}` already"),
            PlacementError::Missing { pass, property } => {
                let (what, name) = (property.description(), property.name());
                write!(out, "`{pass}` needs {what} (property `{name}`), which is missing at that place")
            }
        }
    }
}

/// The passes in the order in which they run.
pub struct Pipeline<'a> {
    pub(crate) passes: Vec<Pass<'a>>,
}

impl<'a> Pipeline<'a> {
    /// `gimple`, `lower`, `eh`, `cfg` and `ssa`.
    pub fn standard() -> Pipeline<'a> {
        let row = |&(name, requires, provides, run): &(&'static str, _, _, BuiltIn)| {
            let (requires, provides) = (Properties::of(requires), Properties::of(&[provides]));
            Pass {
                info: PassInfo { name: name.into(), requires, provides, destroys: Properties::NONE },
                run: Box::new(run),
            }
        };
        Pipeline { passes: STANDARD.iter().map(row).collect() }
    }

    pub fn passes(&self) -> impl Iterator<Item = &PassInfo> {
        self.passes.iter().map(|pass| &pass.info)
    }

    pub fn insert_after(&mut self, anchor: &str, pass: Pass<'a>) -> Result<(), PlacementError> {
        self.insert(self.position(anchor)? + 1, pass)
    }

    pub fn insert_before(&mut self, anchor: &str, pass: Pass<'a>) -> Result<(), PlacementError> {
        self.insert(self.position(anchor)?, pass)
    }

    fn position(&self, name: &str) -> Result<usize, PlacementError> {
        self.passes().position(|pass| pass.name == name).ok_or_else(|| PlacementError::NoSuchPass(name.into()))
    }

    fn insert(&mut self, at: usize, mut pass: Pass<'a>) -> Result<(), PlacementError> {
        if self.position(&pass.info.name).is_ok() {
            return Err(PlacementError::NameTaken(pass.info.name.into()));
        }
        pass.info.requires = pass.info.requires.with(Properties::of(&[Gimple]));
        let mut properties = Properties::NONE;
        for info in self.passes().take(at).chain([&pass.info]).chain(self.passes().skip(at)) {
            if let Some(property) = info.requires.without(properties).iter().next_back() {
                return Err(PlacementError::Missing { pass: info.name.to_string(), property });
            }
            properties = info.applied_to(properties);
        }
        self.passes.insert(at, pass);
        Ok(())
    }
}

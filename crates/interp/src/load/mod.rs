//! Makes a program ready to run, as a linker and loader would: gives the globals their memory and first values, finds
//! what each call refers to, and turns statements into instructions.

mod asm;
mod components;
mod control;
mod operand;
mod statement;
mod statics;

use std::rc::Rc;

use base::{Map, Span};
use gimple::{Function, StmtId, StmtKind};
use tree::{DeclId, DeclKind, Storage, Trees};

use crate::code::{Callable, ImageEdge, Instruction, Op, Pc, Place, Routine, Site};
use crate::memory::Memory;
use crate::problem::{Problem, rules};

/// A program that is ready to run. It never changes, so any number of machines can share it.
pub struct Image {
    pub trees: Trees,
    pub functions: Vec<Function>,
    pub(crate) code: Code,
}

pub(crate) struct Code {
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub targets: Vec<Pc>,
    pub constants: Vec<u128>,
    pub places: Vec<Place>,
    pub edges: Vec<ImageEdge>,
    /// One for each function.
    pub routines: Vec<Routine>,
    pub callables: Vec<(DeclId, Callable)>,
    /// The variables with static storage, and their addresses.
    pub globals: Vec<(DeclId, u64)>,
    /// The addresses of the constructors and of `main`, the last to be called first.
    pub startup: Vec<u64>,
    /// The addresses of the destructors, the last to be called first.
    pub shutdown: Vec<u64>,
    /// The `FILE *` in `stdin`, `stdout` and `stderr`, or 0 for one that the program does not name.
    pub standard_streams: [u64; 3],
    /// As it is before the first statement.
    pub memory: Memory,
}

struct Loader<'a> {
    trees: &'a Trees,
    code: Code,
    /// The position of each function, by its name for the linker.
    definitions: Map<&'a str, u32>,
    addresses: Map<DeclId, u64>,
    strings: Map<(Rc<[u8]>, u64), u64>,
    /// The variables that have an address, but not yet their first value.
    uninitialized: Vec<DeclId>,
}

impl Image {
    /// `functions` may be at any stage. What the machine cannot execute is a fault only once a run reaches it.
    pub fn new(trees: Trees, globals: &[DeclId], functions: Vec<Function>) -> Result<Image, Problem> {
        let code = Loader::new(&trees, &functions).load(globals, &functions)?;
        Ok(Image { trees, functions, code })
    }

    /// Whether `main` has parameters.
    pub fn takes_arguments(&self) -> bool {
        let is_main = |decl: DeclId| self.trees[decl].name.as_deref() == Some("main");
        self.code.routines.iter().any(|routine| is_main(routine.decl) && !routine.params.is_empty())
    }

    /// Where a breakpoint on `stmt` takes effect. Labels, scopes and hints are no steps, so it may be further on.
    pub fn first_step_from(&self, function: DeclId, stmt: StmtId) -> Option<StmtId> {
        use StmtKind::{Bind, Label, Nop, Predict, Try};
        let function = self.functions.iter().find(|it| it.decl == function)?;
        let mut onwards = function.all_stmts().skip_while(|&it| it != stmt);
        onwards.find(|&it| !matches!(function[it], Label(_) | Predict(_) | Nop | Bind { .. } | Try { .. }))
    }

    pub(crate) fn name(&self, decl: DeclId) -> String {
        let decl = &self.trees[decl];
        decl.name.as_deref().map_or_else(|| format!("D.{}", decl.uid), str::to_owned)
    }

    pub(crate) fn span(&self, pc: Pc) -> Span {
        self.code.sites[pc as usize].span
    }
}

impl<'a> Loader<'a> {
    fn new(trees: &'a Trees, functions: &[Function]) -> Loader<'a> {
        let code = Code {
            instructions: Vec::new(),
            sites: Vec::new(),
            targets: Vec::new(),
            constants: Vec::new(),
            places: Vec::new(),
            edges: Vec::new(),
            routines: Vec::new(),
            callables: Vec::new(),
            globals: Vec::new(),
            startup: Vec::new(),
            shutdown: Vec::new(),
            standard_streams: [0; 3],
            memory: Memory::new(),
        };
        let mut definitions = Map::default();
        for (number, function) in (0..).zip(functions) {
            let name = symbol(trees, function.decl);
            // A header's body for `atoi` is there to be inlined. A call that stays goes to the library.
            if trees[function.decl].storage != Storage::External || crate::library::find(name).is_none() {
                definitions.insert(name, number);
            }
        }
        Loader { trees, code, definitions, addresses: Map::default(), strings: Map::default(), uninitialized: vec![] }
    }

    fn load(mut self, globals: &[DeclId], functions: &[Function]) -> Result<Code, Problem> {
        let no_main = || Problem::new(rules::NO_MAIN, "there is no function `main` to run");
        let main = functions[*self.definitions.get("main").ok_or_else(no_main)? as usize].decl;
        self.code.instructions.push(Instruction { op: Op::Start, is_step: false });
        self.code.sites.push(Site { function: main, stmt: None, block: None, span: self.trees[main].origin.span });
        for &global in globals {
            if (self.trees[global].kind, self.trees[global].storage) == (DeclKind::Variable, Storage::Static) {
                let address = self.address_of(global)?;
                self.code.globals.push((global, address));
            }
        }
        self.code.startup = self.marked("constructor", functions)?;
        let main = self.address_of(main)?;
        self.code.startup.push(main);
        self.code.startup.reverse();
        self.code.shutdown = self.marked("destructor", functions)?;
        for (number, function) in (0..).zip(functions) {
            let routine = control::translate(&mut self, number, function);
            self.code.routines.push(routine);
        }
        while let Some(variable) = self.uninitialized.pop() {
            self.initialize(variable).map_err(|problem| problem.at(self.trees[variable].origin.span))?;
        }
        Ok(self.code)
    }

    /// The addresses of the functions that have `attribute`, by its priority and then in source order.
    fn marked(&mut self, attribute: &str, functions: &[Function]) -> Result<Vec<u64>, Problem> {
        let key = |function: &Function| {
            let argument =
                function.attributes.iter().find_map(|it| it.trim_start_matches('_').strip_prefix(attribute))?;
            let priority = argument.trim_matches(|it: char| !it.is_ascii_digit()).parse().unwrap_or(u32::MAX);
            Some((priority, function.number, function.decl))
        };
        let mut marked: Vec<_> = functions.iter().filter_map(key).collect();
        marked.sort();
        marked.into_iter().map(|(.., decl)| self.address_of(decl)).collect()
    }
}

/// The name by which the linker knows a function or variable. `__builtin_puts` is `puts`.
fn symbol(trees: &Trees, decl: DeclId) -> &str {
    let decl = &trees[decl];
    decl.symbol.as_deref().or(decl.builtin.as_deref()).or(decl.name.as_deref()).unwrap_or_default()
}

//! Loads a script into a Rhai engine that can reach nothing else, and runs it on one function at a time.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use ctypes::{Target, Types};
use gimple::Function;
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage, BasicStringPackage,
    LogicPackage, MoreStringPackage, Package,
};
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Scope};
use tree::{DeclId, Release, Trees};

use crate::ir::Ir;
use crate::limits::{Guard, Size};
use crate::{Error, Header, Limits, api, limits};

/// What the engine's callbacks share with the [`Script`].
pub(crate) struct Shared {
    /// Present while `gate` or `execute` runs.
    pub ir: RefCell<Option<Ir>>,
    output: RefCell<String>,
    guard: Rc<Guard>,
    /// GCC's constants, and those at the top of the script, which Rhai would hide from its functions.
    constants: RefCell<base::Map<String, Dynamic>>,
}

impl Shared {
    fn print(&self, line: &str) {
        let mut output = self.output.borrow_mut();
        if output.len() + line.len() < limits::OUTPUT {
            output.extend([line, "\n"]);
        } else {
            self.guard.alarm.get_or_init(|| limits::exceeded(limits::OUTPUT, "bytes of output"));
        }
    }

    /// The value of a constant, or `None` to let Rhai read the variable.
    fn read(&self, name: &str, variable: Option<&Dynamic>, call_depth: usize) -> Result<Option<Dynamic>, String> {
        self.guard.check_read(name, variable, call_depth)?;
        Ok(if variable.is_some() { None } else { self.constants.borrow().get(name).cloned() })
    }
}

/// A pass, ready to run.
///
/// It keeps no value from one function to the next, so a statement or block can only meet the function it came from.
pub struct Script {
    text: String,
    header: Header,
    engine: Engine,
    ast: AST,
    shared: Rc<Shared>,
}

impl Script {
    /// Parses `text`, and runs what stands outside its functions.
    pub fn load(text: &str, limits: Limits) -> Result<Script, Error> {
        let text_start = text.len() - text.trim_start_matches('\u{feff}').len();
        if text.len() > limits::SOURCE {
            return Err(Error::at(text, 0, limits::exceeded(limits::SOURCE, "bytes in a script")));
        }
        // A byte order mark becomes as many spaces, so that offsets hold.
        let text = " ".repeat(text_start) + &text[text_start..];
        let shared = Rc::new(Shared {
            ir: RefCell::default(),
            output: RefCell::default(),
            guard: Guard::new(limits),
            constants: RefCell::new(api::constants().collect()),
        });
        let engine = engine(&shared);
        let located = |error: Box<EvalAltResult>| Error::from_rhai(&text, &error, 0);
        let ast = engine.compile(&text).map_err(|error| located(error.into()))?;
        let mut scope = Scope::new();
        engine.run_ast_with_scope(&mut scope, &ast).map_err(located)?;
        for (name, _, value) in scope.iter().collect::<Vec<_>>().into_iter().filter(|&(_, is_constant, _)| is_constant)
        {
            Size::of(&value).map_err(|message| Error::at(&text, 0, message))?;
            shared.constants.borrow_mut().insert(name.to_owned(), value);
        }
        let header = Header::read(scope.get_value("PASS"), &ast).map_err(|message| in_header(&text, message))?;
        Ok(Script { text, header, engine, ast, shared })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// An error located at `PASS`, for a place in the pipeline that cannot be had.
    pub fn refusal(&self, message: String) -> Error {
        in_header(&self.text, message)
    }

    /// What the script has printed since the last call.
    pub fn take_output(&self) -> String {
        self.shared.output.take()
    }

    /// Calls `gate`, and if that agrees `execute`. After an error the function is as it was.
    pub fn run(&self, trees: &mut Trees, pool: &[DeclId], function: &mut Function) -> Result<(), Error> {
        // Rhai's callbacks cannot borrow, so the trees move to them and back.
        let lent = mem::replace(trees, Trees::new(Types::new(Target::default()), Release::default()));
        self.shared.ir.replace(Some(Ir::new(lent, pool.to_vec(), function.clone())));
        let result = self.gate_and_execute();
        let ir = self.shared.ir.take().expect("only this function takes the IR");
        *trees = ir.trees;
        result.map(|()| *function = ir.function)
    }

    fn gate_and_execute(&self) -> Result<(), Error> {
        let not_a_truth = |_| Error::at(&self.text, self.start_of("gate"), "`gate` must return `true` or `false`");
        if !self.header.has_gate || self.call("gate")?.as_bool().map_err(not_a_truth)? {
            self.call("execute").map(drop)?;
        }
        Ok(())
    }

    fn call(&self, name: &str) -> Result<Dynamic, Error> {
        let options = CallFnOptions::new().eval_ast(false);
        let result = self.engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, name, (api::Fun,));
        let value = result.map_err(|error| Error::from_rhai(&self.text, &error, self.start_of(name)))?;
        self.shared
            .guard
            .alarm
            .get()
            .map_or(Ok(value), |reason| Err(Error::at(&self.text, self.start_of(name), reason)))
    }

    fn start_of(&self, function: &str) -> usize {
        self.text.find(&format!("fn {function}")).map_or(0, |at| at + "fn ".len())
    }
}

fn in_header(text: &str, message: String) -> Error {
    Error::at(text, text.find("const PASS").map_or(0, |at| at + "const ".len()), message)
}

fn engine(shared: &Rc<Shared>) -> Engine {
    let mut engine = Engine::new_raw();
    // Not Rhai's core package: it has `sleep`.
    let packages = [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ];
    for package in packages {
        engine.register_global_module(package);
    }
    api::register(&mut engine, shared);
    shared.guard.clone().impose(&mut engine);
    let printing = shared.clone();
    let debugging = shared.clone();
    let reading = shared.clone();
    engine.on_print(move |line| printing.print(line));
    engine.on_debug(move |line, _, _| debugging.print(line));
    #[expect(deprecated, reason = "Rhai marks the callback so to say that it may change")]
    engine.on_var(move |name, _, context| Ok(reading.read(name, context.scope().get(name), context.call_level())?));
    engine
}

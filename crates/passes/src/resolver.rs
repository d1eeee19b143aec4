//! The resolver of a function with `target_clones`. It asks the processor which copy to run, best first:
//!
//! ```text
//! __builtin_cpu_init ();
//! _3 = __builtin_cpu_supports (&"avx2"[0]);
//! if (_3 > 0) return dim.avx2; else return dim;
//! ```
//!
//! GCC builds it after all the other functions, as a graph from the start. So `gimple` shows it with no body, `ssa`
//! shows it whole, and the dumps between them lack it.

use base::{Diagnostic, Origin};
use ctypes::{Length, Quals, Signature, Type};
use gimple::{BlockId, Call, Callee, Cond, ENTRY, EXIT, EdgeKind, Function, Probability, Properties, Stmt, StmtKind};
use pipeline::Pass;
use tree::{BinaryOp, CallFlags, Decl, DeclId, DeclKind, Kind, Storage, TreeId, Trees, UnaryOp};

use crate::{PassId, rules};

/// The targets in the order in which a resolver tries them. Those in one string keep the order of the attribute.
const RANKS: &[&str] = &[
    "arch=x86-64-v4",
    "arch=skylake-avx512",
    "avx512f",
    "arch=x86-64-v3",
    "arch=haswell arch=broadwell arch=skylake arch=znver1 arch=znver2 arch=znver3",
    "avx2",
    "bmi2",
    "fma",
    "xop",
    "fma4",
    "bmi",
    "arch=sandybridge arch=ivybridge",
    "avx",
    "pclmul arch=westmere",
    "aes",
    "arch=x86-64-v2",
    "popcnt",
    "arch=nehalem",
    "sse4.2",
    "sse4.1",
    "sse4a",
    "arch=core2",
    "ssse3",
    "sse3",
    "arch=x86-64",
    "sse2",
    "sse",
    "mmx",
];

/// A resolver as the two dumps show it.
pub(crate) struct Resolver {
    empty: Function,
    whole: Function,
}

impl Resolver {
    pub(crate) fn in_dump_of(&self, pass: PassId) -> Option<&Function> {
        match pass.built_in()? {
            Pass::GIMPLE => Some(&self.empty),
            Pass::SSA => Some(&self.whole),
            _ => None,
        }
    }
}

/// `number` is the resolver's place among the file's functions.
pub(crate) fn build(trees: &mut Trees, source: &tree::Function, number: u32) -> Result<Resolver, Diagnostic> {
    let origin = trees[source.decl].origin.by(rules::RESOLVER);
    let mut targets = Vec::new();
    for target in &source.clones {
        let rank = RANKS.iter().position(|rank| rank.split(' ').any(|known| known == &**target));
        let unknown = || {
            let message = format!("GCC adds a resolver function for this, which Gimplet cannot show for '{target}'");
            Diagnostic::warning(origin.span, message)
        };
        targets.push((rank.ok_or_else(unknown)?, &**target));
    }
    targets.sort_by_key(|&(rank, _)| rank);

    let ty = trees.types.function(signature(Type::VOID_POINTER, &[]));
    let decl = declare_variant(trees, source.decl, "resolver", ty, origin);
    let bare = tree::Function { decl, params: Vec::new(), attributes: Vec::new(), ..source.clone() };
    let mut empty = Function::new(&tree::Function { type_attributes: Vec::new(), ..bare }, number);
    let whole = empty.clone();
    let nop = empty.add(trees, Stmt::unlocated(StmtKind::Nop, origin));
    let body = empty.seq([nop]);
    let bind = empty.add(trees, Stmt::unlocated(StmtKind::Bind { vars: Vec::new(), body }, origin));
    empty.append(empty.body, [bind]);

    let mut builder = Builder { trees, function: whole, origin };
    builder.dispatch(source.decl, &targets);
    Ok(Resolver { empty, whole: builder.function })
}

fn signature(result: Type, params: &[Type]) -> Signature {
    Signature { result, params: params.to_vec(), variadic: false, prototyped: true }
}

/// Declares `dim.avx2` for `dim`.
fn declare_variant(trees: &mut Trees, original: DeclId, suffix: &str, ty: Type, origin: Origin) -> DeclId {
    let suffix = suffix.replace(['=', '-', '.'], "_");
    let name = format!("{}.{suffix}", trees[original].name.as_deref().unwrap_or_default());
    trees.declare(Decl { storage: Storage::Static, ..Decl::new(DeclKind::Function, Some(name.into()), ty, origin) })
}

struct Builder<'a> {
    trees: &'a mut Trees,
    function: Function,
    origin: Origin,
}

impl Builder<'_> {
    fn dispatch(&mut self, original: DeclId, targets: &[(usize, &str)]) {
        self.function.properties = Properties::all();
        self.function.start_cfg(self.origin);
        // The first two versions go to the state of memory.
        self.function.skip_ssa_version();
        self.function.skip_ssa_version();
        self.declare_local(Type::VOID_POINTER);

        let mut test = self.block_after(ENTRY);
        self.function.add_edge(ENTRY, test, EdgeKind::Fallthrough, self.origin);
        self.call(test, None, "cpu_init", &[]);
        let mut choices = Vec::new();
        for &(_, target) in targets {
            self.declare_local(Type::INT);
            self.declare_local(Type::VOID_POINTER);
            self.ask_processor(test, target);
            let chosen = self.block_after(test);
            let next = self.block_after(chosen);
            if let Some(edge) = self.function.add_edge(test, chosen, EdgeKind::True, self.origin) {
                self.function.cfg[edge].probability = Probability::ALWAYS;
            }
            self.function.add_edge(test, next, EdgeKind::False, self.origin);
            let ty = self.trees[original].ty;
            choices.push((chosen, declare_variant(self.trees, original, target, ty, self.origin)));
            test = next;
        }
        choices.push((test, original));
        for (block, copy) in choices.into_iter().rev() {
            self.return_address(block, copy);
        }
    }

    fn block_after(&mut self, previous: BlockId) -> BlockId {
        self.function.add_block(previous, self.origin)
    }

    fn declare_local(&mut self, ty: Type) {
        let local = self.function.new_temporary(self.trees, None, ty, self.origin);
        self.function.locals.push(local);
    }

    fn new_name(&mut self, ty: Type) -> TreeId {
        let name = self.function.new_ssa_name(ty, None, self.origin);
        self.function.name_tree(self.trees, name)
    }

    fn emit(&mut self, block: BlockId, kind: StmtKind) {
        let stmt = self.function.add(self.trees, Stmt::unlocated(kind, self.origin));
        self.function.append(self.function.cfg[block].stmts, [stmt]);
    }

    fn call(&mut self, block: BlockId, lhs: Option<TreeId>, builtin: &str, args: &[TreeId]) {
        let params = vec![Type::CHAR_POINTER; args.len()];
        let mut build = self.trees.at(self.origin);
        let callee = build.builtin_function(builtin, signature(Type::INT, &params), CallFlags::default(), self.origin);
        let callee = build.decl(callee);
        let callee = Callee::Tree(build.plain_address(callee));
        self.emit(block, StmtKind::from(Call::new(lhs, callee, args.to_vec())));
    }

    /// A model is asked for by its name, and a feature or a level such as `x86-64-v3` by whether it is supported.
    fn ask_processor(&mut self, block: BlockId, target: &str) {
        let (builtin, word) = match target.strip_prefix("arch=") {
            Some("nehalem") => ("cpu_is", "corei7"),
            Some(model) if !model.starts_with("x86-64") => ("cpu_is", model),
            level => ("cpu_supports", level.unwrap_or(target)),
        };
        let mut build = self.trees.at(self.origin);
        let element = build.types.add_quals(Type::CHAR, Quals::CONST);
        let ty = build.types.array_of(element, Length::Fixed(word.len() as u64 + 1));
        let array = build.string(ty, [word.as_bytes(), &[0]].concat().into());
        let zero = build.int_constant(Type::INT, 0);
        let first = build.node(Kind::ArrayRef { array, index: zero, stride: None }, element);
        let text = build.plain_address(first);

        let answer = self.new_name(Type::INT);
        self.call(block, Some(answer), builtin, &[text]);
        self.emit(block, StmtKind::Cond(Cond { op: BinaryOp::Gt, lhs: answer, rhs: zero, labels: None }));
    }

    fn return_address(&mut self, block: BlockId, function: DeclId) {
        let lhs = self.new_name(Type::VOID_POINTER);
        let mut build = self.trees.at(self.origin);
        let function = build.decl(function);
        let address = build.plain_address(function);
        let rhs = build.plain_unary(UnaryOp::Convert, Type::VOID_POINTER, address);
        self.emit(block, StmtKind::Assign { lhs, rhs });
        self.emit(block, StmtKind::Return(Some(lhs)));
        self.function.add_edge(block, EXIT, EdgeKind::Return, self.origin);
    }
}

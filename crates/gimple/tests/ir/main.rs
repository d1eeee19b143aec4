//! Tests of the IR on its own, with functions that are built statement by statement.

mod cleanup;
mod cursor;
mod graph;
mod loops;
mod probabilities;
mod verifier;

use base::{Origin, Rule, Span};
use ctypes::{Target, Type, Types};
use gimplet_gimple::{BlockId, EXIT, EdgeId, EdgeKind, Function, Property, Stmt, StmtId, StmtKind};
use tree::{Decl, DeclKind, Kind, Release, TreeId, Trees};

const HERE: Origin = Origin::written(Span::new(base::FileId::MAIN, 0, 0));
const WHY: Rule = Rule(&"test");

struct Sample {
    trees: Trees,
    function: Function,
}

impl Sample {
    /// An empty function in low GIMPLE.
    fn new() -> Sample {
        let mut trees = Trees::new(Types::new(Target::default()), Release::default());
        let source = tree::Function {
            decl: trees.declare(Decl::new(DeclKind::Function, Some("f".into()), Type::INT, HERE)),
            params: Vec::new(),
            result: trees.declare(Decl::new(DeclKind::Result, None, Type::INT, HERE)),
            body: trees.at(HERE).statement(Kind::Empty),
            span: HERE.span,
            inline: false,
            attributes: Vec::new(),
            type_attributes: Vec::new(),
            clones: Vec::new(),
        };
        let mut function = Function::new(&source, 0);
        function.properties = Property::Gimple | Property::Flat | Property::NoTry;
        Sample { trees, function }
    }

    /// A function with `count` empty blocks and these edges. Blocks are given, and returned, by number.
    fn with_graph(count: usize, edges: &[(usize, usize)]) -> (Sample, Vec<BlockId>) {
        let mut sample = Sample::new();
        let function = &mut sample.function;
        function.properties |= Property::Cfg;
        function.start_cfg(HERE);
        let mut blocks = vec![gimplet_gimple::ENTRY, EXIT];
        blocks.extend((0..count).map(|_| function.add_block(function.cfg.previous_block(EXIT), HERE)));
        for &(src, dest) in [(0, 2)].iter().chain(edges) {
            function.add_edge(blocks[src], blocks[dest], EdgeKind::Fallthrough, HERE);
        }
        (sample, blocks)
    }

    fn edge(&self, src: BlockId, dest: BlockId) -> EdgeId {
        self.function.cfg.edge_between(src, dest).unwrap()
    }

    fn stmt(&mut self, kind: StmtKind) -> StmtId {
        self.function.add(&self.trees, Stmt::located(kind, HERE))
    }

    fn variable(&mut self) -> TreeId {
        let var = self.function.new_temporary(&mut self.trees, None, Type::INT, HERE);
        self.trees.at(HERE).decl(var)
    }

    fn name(&mut self) -> TreeId {
        let name = self.function.new_ssa_name(Type::INT, None, HERE);
        self.function.name_tree(&mut self.trees, name)
    }

    fn one(&mut self) -> TreeId {
        self.trees.at(HERE).int_constant(Type::INT, 1)
    }
}

//! How the parts of the IR look from Rhai: handles that can be compared and printed. GCC's `NULL` is `()`.

use std::rc::Rc;

use ctypes::Type;
use gimple::{BlockId, Cursor, EdgeId, SeqId, StmtId, Update};
use rhai::{Array, Dynamic, Engine};
use tree::{Kind, TreeId};

use crate::ir::{Ir, Reply, require};
use crate::runner::Shared;

/// The function being compiled: GCC's `cfun`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fun;

/// As a result: the new position of the iterator that was the first argument. GCC passes `&gsi` for this.
pub(super) struct Moved(pub Cursor);

pub(super) trait Input: Sized {
    const WANTED: &str;
    fn read(value: &Dynamic) -> Option<Self>;

    fn check(&self, _: &Ir) -> Reply<()> {
        Ok(())
    }
}

pub(super) trait Output {
    /// What signatures call it.
    const NAME: &str;
    fn deliver(self, args: &mut [&mut Dynamic]) -> Dynamic;
}

pub(super) fn argument<T: Input>(ir: &Ir, function: &str, param: &str, value: Option<&&mut Dynamic>) -> Reply<T> {
    let value = value.expect("Rhai has counted the arguments");
    let read = T::read(value).ok_or_else(|| {
        let found = if value.is_unit() { ", which is `()` here" } else { "" };
        format!("`{function}` needs {} for `{}`{found}", T::WANTED, param.trim_start_matches('_'))
    })?;
    read.check(ir).map(|()| read)
}

macro_rules! inputs {
    ($($ty:ty: $wanted:literal),*) => {$(
        impl Input for $ty {
            const WANTED: &str = $wanted;
            fn read(value: &Dynamic) -> Option<Self> {
                value.clone().try_cast()
            }
        }
    )*};
}

macro_rules! outputs {
    ($($ty:ty: $name:literal),*) => {$(
        impl Output for $ty {
            const NAME: &str = $name;
            fn deliver(self, _: &mut [&mut Dynamic]) -> Dynamic {
                Dynamic::from(self)
            }
        }

        impl Output for Option<$ty> {
            const NAME: &str = concat!($name, " or ()");
            fn deliver(self, _: &mut [&mut Dynamic]) -> Dynamic {
                self.map_or(Dynamic::UNIT, Dynamic::from)
            }
        }

        impl Output for Vec<$ty> {
            const NAME: &str = concat!("[", $name, "]");
            fn deliver(self, _: &mut [&mut Dynamic]) -> Dynamic {
                self.into_iter().map(Dynamic::from).collect::<Array>().into()
            }
        }
    )*};
}

inputs! {
    Fun: "the function", BlockId: "a basic block", EdgeId: "an edge", SeqId: "a sequence", StmtId: "a statement",
    TreeId: "a tree", Type: "a type", Update: "a mode such as GSI_SAME_STMT", i64: "an integer", String: "a string"
}

outputs! {
    BlockId: "block", EdgeId: "edge", SeqId: "sequence", StmtId: "statement", Cursor: "iterator", TreeId: "tree",
    Type: "type", i64: "integer", bool: "bool", String: "string", (): ""
}

impl Input for Cursor {
    const WANTED: &str = "an iterator";

    fn read(value: &Dynamic) -> Option<Cursor> {
        value.clone().try_cast()
    }

    fn check(&self, ir: &Ir) -> Reply<()> {
        let why = "this iterator is stale: its statement was removed or moved through another iterator";
        require(!self.is_stale(&ir.function), || why.into())
    }
}

impl Input for Vec<StmtId> {
    const WANTED: &str = "an array of statements";

    fn read(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Array>()?.iter().map(StmtId::read).collect()
    }
}

impl Input for Vec<TreeId> {
    const WANTED: &str = "an array of trees";

    fn read(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Array>()?.iter().map(TreeId::read).collect()
    }
}

impl Input for Option<TreeId> {
    const WANTED: &str = "a tree or `()`";

    fn read(value: &Dynamic) -> Option<Self> {
        if value.is_unit() { Some(None) } else { TreeId::read(value).map(Some) }
    }
}

impl Output for Moved {
    const NAME: &str = "";

    fn deliver(self, args: &mut [&mut Dynamic]) -> Dynamic {
        *args[0] = Dynamic::from(self.0);
        Dynamic::UNIT
    }
}

/// The element at a position that the script gives.
pub(super) fn nth<T: Copy>(items: &[T], index: i64) -> Reply<T> {
    let item = usize::try_from(index).ok().and_then(|index| items.get(index));
    item.copied().ok_or_else(|| format!("there is no element {index}: there are {}, counted from 0", items.len()))
}

/// Names the handles, and gives them `==` and a text.
pub(super) fn register(engine: &mut Engine, shared: &Rc<Shared>) {
    fn same<T: PartialEq>(_: &Ir, a: T, b: T) -> bool {
        a == b
    }
    fn block(ir: &Ir, block: BlockId) -> String {
        format!("<bb {}>", ir.function.cfg[block].number)
    }
    let edge = |ir: &Ir, edge: EdgeId| {
        format!("{} -> {}", block(ir, ir.function.cfg[edge].src()), block(ir, ir.function.cfg[edge].dest()))
    };
    let function = |ir: &Ir, Fun| ir.trees[ir.function.decl].name.as_deref().unwrap_or_default().to_owned();
    handle(engine, shared, "function", function, same);
    handle(engine, shared, "block", block, same);
    handle(engine, shared, "edge", edge, same);
    handle(engine, shared, "statement", Ir::stmt_text, same);
    handle(engine, shared, "tree", Ir::tree_text, same_tree);
    handle(engine, shared, "type", Ir::type_text, |ir, a, b| ir.trees.types.same(a, b));
    handle::<SeqId>(engine, shared, "sequence", |_, _| "<sequence>".into(), same);
    handle::<Cursor>(engine, shared, "iterator", |_, _| "<iterator>".into(), same);
    engine.register_type_with_name::<Update>("mode");
}

/// GCC has one node for each declaration, SSA name and integer constant, where Gimplet has one for each mention.
fn same_tree(ir: &Ir, a: TreeId, b: TreeId) -> bool {
    match ir.trees.kind(a) {
        kind @ (Kind::Decl(_) | Kind::Ssa(_)) => kind == ir.trees.kind(b),
        _ => a == b || ir.trees.same(a, b),
    }
}

fn handle<T: Copy + 'static>(
    engine: &mut Engine,
    shared: &Rc<Shared>,
    name: &'static str,
    text: fn(&Ir, T) -> String,
    same: fn(&Ir, T, T) -> bool,
) {
    engine.register_type_with_name::<T>(name);
    for function in ["to_string", "to_debug", "print", "debug"] {
        let shared = shared.clone();
        engine.register_fn(function, move |it: &mut T| {
            shared.ir.borrow().as_ref().map_or(name.into(), |ir| text(ir, *it))
        });
    }
    for (operator, answer) in [("==", true), ("!=", false)] {
        let shared = shared.clone();
        engine.register_fn(operator, move |a: T, b: T| {
            shared.ir.borrow().as_ref().is_some_and(|ir| same(ir, a, b)) == answer
        });
    }
}

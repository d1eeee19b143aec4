//! The functions that a script can call. One table gives Rhai their code, and the editor their documentation.

/// Makes a table of [`Entry`]s. A `get` is a property, `bb.index`; a `fn` is a function, `gsi_stmt(gsi)`.
/// The first parameter names the [`Ir`], which the script does not pass.
macro_rules! entries {
    ($(#[doc = $doc:literal] $kind:ident $name:ident($ir:pat $(, $param:ident: $ty:ty)*) -> $result:ty $body:block)*) => {
        pub(super) const ENTRIES: &[super::Entry] = &[$(super::Entry {
            is_property: entries!(@$kind),
            name: stringify!($name),
            params: &[$(stringify!($param)),*],
            result: <$result as super::value::Output>::NAME,
            doc: $doc,
            call: |ir, _args| {
                #[allow(unused_mut, reason = "some entries move their iterator")]
                fn call($ir: &mut crate::ir::Ir $(, mut $param: $ty)*) -> crate::ir::Reply<$result> $body
                let mut _rest = _args.iter();
                $(let $param = super::value::argument(ir, stringify!($name), stringify!($param), _rest.next())?;)*
                Ok(super::value::Output::deliver(call(ir $(, $param)*)?, _args))
            },
        }),*];
    };
    (@get) => { true };
    (@fn) => { false };
}

mod building;
mod constants;
mod editing;
mod graph;
mod iterators;
mod operands;
mod statements;
mod value;
mod variables;

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalAltResult};

use crate::ir::{Ir, Reply};
use crate::runner::Shared;
pub(crate) use value::Fun;

struct Entry {
    is_property: bool,
    name: &'static str,
    params: &'static [&'static str],
    result: &'static str,
    doc: &'static str,
    call: fn(&mut Ir, &mut [&mut Dynamic]) -> Reply<Dynamic>,
}

const TOPICS: &[(&str, &[Entry])] = &[
    ("Functions, blocks and edges", graph::ENTRIES),
    ("Iterators", iterators::ENTRIES),
    ("Statements", statements::ENTRIES),
    ("Trees and types", operands::ENTRIES),
    ("Variables, definitions and uses", variables::ENTRIES),
    ("Building", building::ENTRIES),
    ("Editing", editing::ENTRIES),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Function,
    /// Written after a dot.
    Property,
    Constant,
}

/// One name that a script can use.
#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub topic: &'static str,
    pub name: String,
    /// `gsi_start(seq) -> iterator`, `bb.index -> integer`, `GIMPLE_COND`.
    pub signature: String,
    /// One line of Markdown.
    pub doc: &'static str,
}

/// The whole API, by topic. A function with several forms comes once for each.
pub fn reference() -> impl Iterator<Item = Item> {
    let entries = TOPICS.iter().flat_map(|&(topic, entries)| entries.iter().map(move |entry| entry.item(topic)));
    entries.chain(constants::all().map(|(name, _, doc)| Item {
        kind: ItemKind::Constant,
        topic: "Constants",
        signature: name.clone(),
        name,
        doc,
    }))
}

pub(crate) fn constants() -> impl Iterator<Item = (String, Dynamic)> {
    constants::all().map(|(name, value, _)| (name, value))
}

impl Entry {
    fn item(&self, topic: &'static str) -> Item {
        let name = self.name;
        let params = self.params.join(", ").replace('_', "");
        let (kind, form) = match self.is_property {
            true => (ItemKind::Property, format!("{params}.{name}")),
            false => (ItemKind::Function, format!("{name}({params})")),
        };
        let signature = if self.result.is_empty() { form } else { format!("{form} -> {}", self.result) };
        Item { kind, topic, name: name.into(), signature, doc: self.doc.trim() }
    }
}

pub(crate) fn register(engine: &mut Engine, shared: &Rc<Shared>) {
    value::register(engine, shared);
    for entry in TOPICS.iter().flat_map(|&(_, entries)| entries) {
        let name = if entry.is_property { format!("get${}", entry.name) } else { entry.name.into() };
        // Each takes any value, and so can say better than Rhai what is wrong with one.
        let types = vec![TypeId::of::<Dynamic>(); entry.params.len()];
        let shared = shared.clone();
        engine.register_raw_fn(name, types, move |context, args| {
            let outside = || Err(format!("`{}` works only while `gate` or `execute` runs", entry.name));
            let reply = shared.ir.borrow_mut().as_mut().map_or_else(outside, |ir| (entry.call)(ir, args));
            reply.map_err(|message| EvalAltResult::ErrorRuntime(message.into(), context.call_position()).into())
        });
    }
}

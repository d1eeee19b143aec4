//! The account of what each function adds to the store, by which a later compilation can skip it.
//!
//! A function has several turns: one to become GENERIC, and one in each phase of the passes. The other functions have
//! theirs in between, so its nodes and declarations lie in one run for each turn. A skipped function leaves blanks in
//! their place. So every other function gets the very numbers that it would get if nothing were skipped.

mod footprint;

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use base::{Map, Name, Origin, Span, id_at, index_of};
use ctypes::Type;

use crate::{Decl, DeclId, DeclKind, Kind, Node, TreeId, Trees};
pub use footprint::{Footprint, References, Referent};
use footprint::{Mention, Standing};

#[derive(Clone, Debug)]
pub struct Ledger {
    /// For each function to skip, a footprint for each turn.
    skipped: Map<Name, Rc<[Footprint]>>,
    globals: Map<Name, DeclId>,
    accounts: Map<DeclId, Account>,
    /// The turns of the compiled functions, in order, each by its position in the function's account.
    recorded: Vec<(DeclId, usize)>,
}

/// One function's turns so far.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub turns: Vec<Turn>,
    /// Those of a skipped function.
    earlier: Option<Rc<[Footprint]>>,
    /// Those of a compiled one.
    recorded: Vec<Footprint>,
    /// The shared declarations that it has mentioned.
    mentioned: Vec<DeclId>,
    /// Footprints do not tell all that it does, or the earlier ones no longer fit the file.
    must_be_compiled: bool,
}

/// The positions and numbers that a function took in one turn.
#[derive(Clone, Debug)]
pub struct Turn {
    pub nodes: Range<u32>,
    pub decls: Range<u32>,
    pub temporaries: Range<u32>,
}

/// Numbers that an inlined copy can share with its model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Series {
    Nodes,
    Temporaries,
}

impl Turn {
    pub fn range(&self, series: Series) -> Range<u32> {
        match series {
            Series::Nodes => self.nodes.clone(),
            Series::Temporaries => self.temporaries.clone(),
        }
    }
}

/// Where a turn begins.
#[derive(Clone, Copy)]
pub struct Start {
    node: u32,
    decl: u32,
    temporary: u32,
    shared_entries: usize,
}

impl Account {
    /// What a later compilation needs in order to skip the function. `None` if it cannot, or for a function that was
    /// skipped, if it should not have been.
    pub fn footprints(&self) -> Option<Rc<[Footprint]>> {
        match &self.earlier {
            _ if self.must_be_compiled => None,
            Some(earlier) => (earlier.len() == self.turns.len()).then(|| earlier.clone()),
            None => Some(self.recorded.as_slice().into()),
        }
    }

    fn own(&self, decl: DeclId) -> Option<Referent> {
        let index = index_of(decl);
        let turn = self.turns.iter().position(|turn| turn.decls.contains(&index))?;
        Some(Referent::Own { turn, offset: index - self.turns[turn].decls.start })
    }
}

impl Ledger {
    pub fn new(skipped: Map<Name, Rc<[Footprint]>>) -> Ledger {
        Ledger { skipped, globals: Map::default(), accounts: Map::default(), recorded: Vec::new() }
    }

    /// Learns the names of the file's variables and functions, before any function has a turn.
    pub fn name_globals(&mut self, trees: &Trees, globals: &[DeclId]) {
        let named = globals.iter().filter_map(|&decl| Some((trees[decl].name.clone()?, decl)));
        self.globals = named.collect();
    }

    pub fn account(&self, function: DeclId) -> Option<&Account> {
        self.accounts.get(&function)
    }

    pub fn global(&self, name: &str) -> Option<DeclId> {
        self.globals.get(name).copied()
    }

    /// The compiled function that has taken `number`, and in which of its turns.
    pub fn taker_of(&self, series: Series, number: u32) -> Option<(DeclId, usize)> {
        let range = |&(function, turn): &(DeclId, usize)| self.accounts[&function].turns[turn].range(series);
        let ended = self.recorded.partition_point(|turn| range(turn).end <= number);
        self.recorded.get(ended).copied().filter(|turn| range(turn).contains(&number))
    }

    /// Has `reader` depend on all that the body of `model` mentions.
    pub fn share_mentions(&mut self, reader: DeclId, model: DeclId) {
        let mentioned = self.account(model).map(|account| account.mentioned.clone()).unwrap_or_default();
        let own = &mut self.accounts.entry(reader).or_default().mentioned;
        own.extend(mentioned);
        own.sort_unstable();
        own.dedup();
    }

    pub fn is_skipped(&self, trees: &Trees, function: DeclId) -> bool {
        trees[function].name.as_ref().is_some_and(|name| self.skipped.contains_key(name))
    }

    /// Says that `function` cannot be skipped. If it has been, the compilation must be done again.
    pub fn insist_on(&mut self, function: DeclId) {
        self.accounts.entry(function).or_default().must_be_compiled = true;
    }

    /// `None` for a declaration that only this compilation can tell from the others.
    pub fn referent(&self, trees: &Trees, account: &Account, decl: DeclId) -> Option<Referent> {
        if let Some(own) = account.own(decl) {
            return Some(own);
        }
        let Decl { name, builtin, .. } = &trees[decl];
        if let Some(name) = name.as_ref().filter(|&name| self.globals.get(name) == Some(&decl)) {
            return Some(Referent::Global(name.clone()));
        }
        let builtin = builtin.as_ref().filter(|&name| trees.builtins.get(name) == Some(&decl))?;
        Some(Referent::Builtin(builtin.clone()))
    }

    /// The inverse of [`Ledger::referent`]. `None` if there is no such declaration yet.
    pub fn resolve(&self, trees: &Trees, account: &Account, referent: &Referent) -> Option<DeclId> {
        match referent {
            Referent::Global(name) => self.global(name),
            Referent::Builtin(name) => trees.builtins.get(name).copied(),
            Referent::Own { turn, offset } => Some(id_at(account.turns.get(*turn)?.decls.start + offset)),
        }
    }

    /// Begins a turn, which [`Ledger::record`] or [`Ledger::repeat`] ends. `temporary` is the number of the next one.
    pub fn begin(&self, trees: &mut Trees, temporary: u32) -> Start {
        trees.types.start_recipe();
        trees.journal = Some(Journal { first_own: trees.decls.len() as u32, before: BTreeMap::new() });
        Start {
            node: trees.nodes.len() as u32,
            decl: trees.decls.len() as u32,
            temporary,
            shared_entries: trees.shared_entries(),
        }
    }
}

/// Recording a function that is compiled.
impl Ledger {
    /// Ends a turn of a function that was compiled.
    pub fn record(
        &mut self,
        trees: &mut Trees,
        function: DeclId,
        start: Start,
        next_temporary: u32,
        references: &References,
    ) {
        let mut account = self.accounts.remove(&function).unwrap_or_default();
        account.turns.push(Turn {
            nodes: start.node..trees.nodes.len() as u32,
            decls: start.decl..trees.decls.len() as u32,
            temporaries: start.temporary..next_temporary,
        });
        self.recorded.push((function, account.turns.len() - 1));
        account.must_be_compiled |= trees.shared_entries() != start.shared_entries;
        match self.footprint(trees, function, &mut account, references) {
            Some(footprint) => account.recorded.push(footprint),
            None => account.must_be_compiled = true,
        }
        self.accounts.insert(function, account);
    }

    /// That of the account's last turn.
    fn footprint(
        &self,
        trees: &mut Trees,
        function: DeclId,
        account: &mut Account,
        references: &References,
    ) -> Option<Footprint> {
        let journal = trees.journal.take()?;
        let types = trees.types.finish_recipe()?;
        let turn = account.turns.last()?.clone();
        let mut own_decls = account.turns.iter().flat_map(|turn| turn.decls.clone());
        if account.must_be_compiled || !own_decls.all(|index| is_private(trees, id_at(index), function)) {
            return None;
        }

        let mut mentioned = std::mem::take(&mut account.mentioned);
        mentioned.push(function);
        mentioned.extend(journal.before.keys());
        mentioned.extend(turn.nodes.clone().filter_map(|index| named_by(trees, id_at(index))));
        mentioned.retain(|&decl| account.own(decl).is_none());
        mentioned.sort_unstable();
        mentioned.dedup();
        let mention = |&decl: &DeclId| {
            let after = &trees[decl];
            let before = journal.before.get(&decl).unwrap_or(after);
            let referent = self.referent(trees, account, decl).filter(|_| Standing::tells_all(before, after))?;
            let builtin_type = match referent {
                Referent::Builtin(_) => Some(trees.types.recipe_for(&[after.ty])?),
                Referent::Global(_) | Referent::Own { .. } => None,
            };
            Some(Mention { referent, builtin_type, before: Standing::of(before), after: Standing::of(after) })
        };
        let mentions = mentioned.iter().map(mention).collect::<Option<_>>()?;
        account.mentioned = mentioned;

        Some(Footprint {
            nodes: turn.nodes.len() as u32,
            decls: turn.decls.len() as u32,
            temporaries: turn.temporaries.len() as u32,
            types,
            mentions,
            references: references.translated(|&decl| self.referent(trees, account, decl))?,
        })
    }
}

/// Repeating a function that is skipped.
impl Ledger {
    /// Ends a turn of a skipped function by doing to the store what that turn did before. Gives the next temporary.
    pub fn repeat(&mut self, trees: &mut Trees, function: DeclId, start: Start) -> u32 {
        trees.journal = None;
        trees.types.drop_recipe();
        let mut account = self.accounts.remove(&function).unwrap_or_default();
        if account.earlier.is_none() {
            account.earlier = trees[function].name.as_ref().and_then(|name| self.skipped.get(name)).cloned();
        }
        let earlier = account.earlier.clone();
        let mut next_temporary = start.temporary;
        match earlier.as_ref().and_then(|footprints| footprints.get(account.turns.len())) {
            Some(footprint) => {
                trees.types.follow(&footprint.types);
                leave_blanks(trees, start.node + footprint.nodes, start.decl + footprint.decls);
                next_temporary += footprint.temporaries;
                for mention in &footprint.mentions {
                    account.must_be_compiled |= !self.repeat_mention(trees, &account, mention);
                }
            }
            None => account.must_be_compiled = true,
        }
        account.turns.push(Turn {
            nodes: start.node..trees.nodes.len() as u32,
            decls: start.decl..trees.decls.len() as u32,
            temporaries: start.temporary..next_temporary,
        });
        self.accounts.insert(function, account);
        next_temporary
    }

    /// False if the declaration is not as the function found it before.
    fn repeat_mention(&self, trees: &mut Trees, account: &Account, mention: &Mention) -> bool {
        let Some(decl) = self.resolve(trees, account, &mention.referent) else { return false };
        let has_same_type =
            mention.builtin_type.as_ref().is_none_or(|ty| trees.types.look_up(ty) == Some(trees[decl].ty));
        let is_as_before = has_same_type && Standing::of(&trees[decl]) == mention.before;
        if mention.after != mention.before {
            mention.after.give_to(&mut trees[decl]);
        }
        is_as_before
    }

    /// What a skipped function referred to after its latest turn.
    pub fn references(&mut self, trees: &Trees, function: DeclId) -> References {
        let found = self.accounts.get(&function).and_then(|account| {
            let footprint = account.earlier.as_ref()?.get(account.turns.len().checked_sub(1)?)?;
            footprint.references.translated(|referent| self.resolve(trees, account, referent))
        });
        found.unwrap_or_else(|| {
            self.insist_on(function);
            References::default()
        })
    }
}

/// The declarations from before the present turn that it has changed or asked for, as they were.
#[derive(Clone, Debug)]
pub(crate) struct Journal {
    first_own: u32,
    before: BTreeMap<DeclId, Decl>,
}

impl Journal {
    pub fn note(&mut self, id: DeclId, decl: &Decl) {
        if index_of(id) < self.first_own {
            self.before.entry(id).or_insert_with(|| decl.clone());
        }
    }
}

fn named_by(trees: &Trees, node: TreeId) -> Option<DeclId> {
    match trees.kind(node) {
        Kind::Decl(decl) | Kind::CompoundLiteral(decl) | Kind::Declare(decl) => Some(decl),
        _ => None,
    }
}

/// Whether a declaration that `function` has made is nothing to the rest of the file. A builtin or a pooled constant
/// serves later functions too, and the initialiser of a `static` local can make an `inline` function needed.
fn is_private(trees: &Trees, id: DeclId, function: DeclId) -> bool {
    let decl = &trees[id];
    if !decl.is_global() {
        return decl.artificial || decl.owner == Some(function);
    }
    let mut parts = Vec::from_iter(decl.initial);
    while let Some(part) = parts.pop() {
        if named_by(trees, part).is_some() {
            return false;
        }
        trees.for_each_operand(trees.kind(part), |operand| parts.push(operand));
    }
    decl.owner == Some(function) && decl.alias.is_none()
}

/// Fills the store up to so many nodes and declarations.
fn leave_blanks(trees: &mut Trees, nodes: u32, decls: u32) {
    let origin = Origin::written(Span::default());
    let blank = Node { kind: Kind::Empty, ty: Type::VOID, located: false, side_effects: false, constant: false };
    let missing = (nodes as usize).saturating_sub(trees.nodes.len());
    trees.nodes.extend(std::iter::repeat_n(blank, missing));
    trees.origins.extend(std::iter::repeat_n(origin, missing));
    while trees.decls.len() < decls as usize {
        trees.declare(Decl::new(DeclKind::Label, None, Type::VOID, origin));
    }
}

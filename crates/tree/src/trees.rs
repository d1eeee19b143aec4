//! The store of all nodes and declarations of one compilation.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use base::{Arena, Idx, Map, Name, Origin, Set};
use ctypes::{Assembly, Field, Int, IntFormat, Length, Quals, Real, Signature, Type, TypeKind, Types, VlaId};

use crate::StaticUse;
use crate::{
    CallFlags, ConstantPool, Decl, DeclId, DeclKind, Dialect, Element, FieldRef, Kind, List, Node, Release, Storage,
    TreeId,
};

/// The numbers below it go to the builtins that GCC declares at start-up.
const FIRST_UID: u32 = 2957;

/// The size of a variable-length array type.
#[derive(Clone, Copy, Debug)]
pub struct VariableSize {
    /// In `bitsizetype`.
    pub bits: TreeId,
    /// In `sizetype`.
    pub bytes: TreeId,
}

/// See [`Trees::attempt`].
#[derive(Clone, Copy)]
pub struct Attempt {
    nodes: usize,
    /// How many things there were that may refer to nodes.
    lasting: usize,
}

#[derive(Clone, Debug)]
pub struct Trees {
    pub types: Types,
    pub dialect: Dialect,
    pub level: base::Level,
    pub switches: base::Switches,
    /// The front end has finished, so nothing more can be declared about a global.
    pub is_file_read: bool,
    /// The optimiser has begun, which reads the initialisers of `static const` locals too.
    pub knows_local_statics: bool,
    /// Once the early passes are done, what the file does with each variable that no other file or pointer can reach.
    pub hidden_statics: Map<DeclId, StaticUse>,
    pub decls: Arena<Decl>,
    /// Where each fold fired, in order. A result names only the last of the rules that made it.
    pub folds: Vec<Origin>,
    /// The highest index of each variable array bound. Gimplification replaces it with a temporary.
    pub max_indices: Map<VlaId, TreeId>,
    /// The read-only copies `*.LC0`, `*.LC1` and so on of large initialisers.
    pub constant_pool: ConstantPool,
    pub assemblies: Arena<Assembly>,
    /// Those to which the optimiser has found that no rule applies.
    pub barren_shapes: Set<crate::PlainShape>,
    pub(crate) nodes: Vec<Node>,
    /// By node. Passes seldom read them, and without them nearly twice as many nodes fit in the processor's cache.
    pub(crate) origins: Vec<Origin>,
    pub(crate) ints: Arena<Int>,
    pub(crate) reals: Arena<Real>,
    pub(crate) strings: Arena<Rc<[u8]>>,
    tree_lists: Vec<TreeId>,
    decl_lists: Vec<DeclId>,
    element_lists: Vec<Element>,
    variable_sizes: Map<Vec<Length>, VariableSize>,
    pub(crate) builtins: Map<Name, DeclId>,
    /// Kept during a function's turn, if there is a [`Ledger`](crate::ledger::Ledger).
    pub(crate) journal: Option<crate::ledger::Journal>,
    /// The types of the bit-fields that are narrower than they are declared.
    bit_field_types: Map<FieldRef, Type>,
    field_uids: Map<FieldRef, u32>,
    next_uid: u32,
}

impl Trees {
    pub fn new(types: Types, release: Release) -> Trees {
        Trees::with_capacity(types, release, 0)
    }

    /// With room for so many nodes.
    pub fn with_capacity(types: Types, release: Release, nodes: usize) -> Trees {
        let mut trees = Trees {
            types,
            dialect: Dialect::of(release),
            level: base::Level::O0,
            switches: base::Switches::empty(),
            is_file_read: false,
            knows_local_statics: false,
            hidden_statics: Map::default(),
            decls: Arena::new(),
            folds: Vec::new(),
            max_indices: Map::default(),
            constant_pool: ConstantPool::default(),
            nodes: Vec::with_capacity(nodes),
            origins: Vec::with_capacity(nodes),
            assemblies: Arena::new(),
            barren_shapes: Set::default(),
            ints: Arena::new(),
            reals: Arena::new(),
            strings: Arena::new(),
            tree_lists: Vec::new(),
            decl_lists: Vec::new(),
            element_lists: Vec::new(),
            variable_sizes: Map::default(),
            builtins: Map::default(),
            journal: None,
            bit_field_types: Map::default(),
            field_uids: Map::default(),
            next_uid: FIRST_UID,
        };
        trees.adopt_fields();
        trees
    }

    /// Gives each bit-field a type of exactly its width, and each member a number.
    fn adopt_fields(&mut self) {
        let mut fields = Vec::new();
        for (record, data) in self.types.records.iter() {
            fields.extend((0..data.fields().len() as u32).map(|index| FieldRef { record, index }));
        }
        for field in fields {
            let Field { ty, bit_width, .. } = *self.field(field);
            self.next_uid += 1;
            self.field_uids.insert(field, self.next_uid);
            let format = self.format(ty);
            let quals = self.types.quals(ty);
            if let Some(width) = bit_width.filter(|&width| width > 0 && width != u32::from(format.bits)) {
                let narrow = self.int_type(IntFormat { bits: width as u8, ..format });
                self.bit_field_types.insert(field, self.types.with_quals(narrow, quals));
            }
        }
    }

    pub(crate) fn add(&mut self, node: Node, origin: Origin) -> TreeId {
        self.origins.push(origin);
        self.nodes.push(node);
        base::id_at(self.nodes.len() as u32 - 1)
    }

    pub fn origin_of(&self, tree: TreeId) -> Origin {
        self.origins[base::index_of(tree) as usize]
    }

    /// Begins to try something out, which [`Trees::give_up`] may end.
    pub fn attempt(&self) -> Attempt {
        Attempt { nodes: self.nodes.len(), lasting: self.decls.len() + self.variable_sizes.len() }
    }

    /// Drops the nodes that were made since `attempt`. The caller must have kept none of them.
    /// The optimiser tries to simplify each statement dozens of times, and nearly always in vain.
    pub fn give_up(&mut self, attempt: Attempt) {
        if self.attempt().lasting == attempt.lasting {
            self.nodes.truncate(attempt.nodes);
            self.origins.truncate(attempt.nodes);
        }
    }

    /// Adds a declaration and gives it its number.
    pub fn declare(&mut self, decl: Decl) -> DeclId {
        self.next_uid += 1;
        self.decls.alloc(Decl { uid: self.next_uid, ..decl })
    }

    pub fn decl_with_uid(&self, uid: u32) -> DeclId {
        let later = self.next_uid - uid;
        base::id_at(self.decls.len() as u32 - 1 - later)
    }

    /// The function `__builtin_NAME`, declared on first use. `.FALLTHROUGH` and `__atomic_load_4` get no prefix.
    pub fn builtin_function(&mut self, name: &str, signature: Signature, flags: CallFlags, origin: Origin) -> DeclId {
        if let Some(&known) = self.builtins.get(name) {
            self.note_in_journal(known);
            return known;
        }
        let ty = self.types.function(signature);
        let prefix = if name.starts_with(['.', '_']) { "" } else { "__builtin_" };
        let decl = self.declare(Decl {
            storage: Storage::External,
            public: true,
            flags,
            builtin: Some(name.into()),
            ..Decl::new(DeclKind::Function, Some(format!("{prefix}{name}").into()), ty, origin)
        });
        self.builtins.insert(name.into(), decl);
        decl
    }

    /// The number of entries in the tables that one function fills and another may read. A function that adds to them
    /// is never skipped. Every field is named here, so that a new one has to be put into its group.
    pub(crate) fn shared_entries(&self) -> usize {
        #[rustfmt::skip]
        let Trees {
            max_indices, variable_sizes, constant_pool, builtins,
            // The ledger repeats what a function does to these.
            types: _, decls: _, nodes: _, origins: _, next_uid: _, journal: _,
            // Only the function's own nodes lead to its entries in these.
            assemblies: _, ints: _, reals: _, strings: _, tree_lists: _, decl_lists: _, element_lists: _,
            // No function changes these, or else none reads them.
            dialect: _, level: _, is_file_read: _, knows_local_statics: _, bit_field_types: _, field_uids: _, folds: _,
            switches: _, hidden_statics: _,
            // This one saves time, and changes no result.
            barren_shapes: _,
        } = self;
        max_indices.len() + variable_sizes.len() + constant_pool.count + builtins.len()
    }

    fn note_in_journal(&mut self, id: DeclId) {
        if let Some(journal) = &mut self.journal {
            journal.note(id, &self.decls[id]);
        }
    }

    /// The lengths of an array type, outermost first. A variable bound stands in one declarator only, so they
    /// identify a variable-length type whatever its qualifiers and typedef name.
    fn dimensions(&self, mut ty: Type) -> Vec<Length> {
        let mut lengths = Vec::new();
        while let TypeKind::Array(element, length) = self.types.kind(ty) {
            lengths.push(length);
            ty = element;
        }
        lengths
    }

    /// `None` for a type of constant size.
    pub fn variable_size(&self, ty: Type) -> Option<VariableSize> {
        self.variable_sizes.get(&self.dimensions(ty)).copied()
    }

    pub fn set_variable_size(&mut self, ty: Type, size: VariableSize) {
        self.variable_sizes.insert(self.dimensions(ty), size);
    }

    /// A copy of `tree` that says something else about where it came from. A `Save` is its identity, and stays.
    pub fn with_origin(&mut self, tree: TreeId, origin: Origin) -> TreeId {
        match self[tree] {
            node if self.origin_of(tree) == origin || matches!(node.kind, Kind::Save(_)) => tree,
            node => self.add(node, origin),
        }
    }

    /// A copy of `tree` with another type.
    pub fn with_type(&mut self, tree: TreeId, ty: Type) -> TreeId {
        self.add(Node { ty, ..self[tree] }, self.origin_of(tree))
    }

    pub fn field(&self, field: FieldRef) -> &Field {
        &self.types.records[field.record].fields()[field.index as usize]
    }

    /// The type of a field's value. A bit-field's is exactly as wide as the field.
    pub fn field_type(&self, field: FieldRef) -> Type {
        self.bit_field_types.get(&field).copied().unwrap_or(self.field(field).ty)
    }

    /// The `n` by which an anonymous member prints as `D.n`.
    pub(crate) fn field_uid(&self, field: FieldRef) -> u32 {
        self.field_uids[&field]
    }

    /// The number in a member's marks. They count down from the top, where no declaration's position is.
    pub fn member_number(&self, field: FieldRef) -> u32 {
        u32::MAX - self.field_uid(field)
    }

    /// `pointer` as a type through which any object may be accessed: `char * {ref-all}`.
    pub fn ref_all(&mut self, pointer: Type) -> Type {
        self.types.add_quals(pointer, Quals::REF_ALL)
    }

    pub fn is_ref_all(&self, pointer: Type) -> bool {
        self.types.quals(pointer).contains(Quals::REF_ALL)
    }

    /// From the start of the field's record.
    pub fn field_bit_offset(&self, field: FieldRef) -> u64 {
        let layout = self.types.records[field.record].layout().expect("a record with fields is complete");
        layout.fields[field.index as usize].bit_offset
    }
}

/// `trees[id]` for each kind of id.
macro_rules! index_arenas {
    ($($arena:ident: $item:ty,)*) => {$(
        impl Index<Idx<$item>> for Trees {
            type Output = $item;

            fn index(&self, id: Idx<$item>) -> &$item {
                &self.$arena[id]
            }
        }
    )*};
}

impl Index<TreeId> for Trees {
    type Output = Node;

    fn index(&self, tree: TreeId) -> &Node {
        &self.nodes[base::index_of(tree) as usize]
    }
}

index_arenas! { decls: Decl, assemblies: Assembly,
ints: Int, reals: Real, strings: Rc<[u8]>, }

impl IndexMut<DeclId> for Trees {
    fn index_mut(&mut self, id: DeclId) -> &mut Decl {
        self.note_in_journal(id);
        &mut self.decls[id]
    }
}

/// `trees[list]`, and the method that stores a list, for each kind of item.
macro_rules! index_lists {
    ($($store:ident in $pool:ident: $item:ty,)*) => {$(
        impl Trees {
            pub fn $store(&mut self, items: &[$item]) -> List<$item> {
                // All empty lists are equal, whatever other functions have stored between them.
                let start = if items.is_empty() { 0 } else { self.$pool.len() as u32 };
                self.$pool.extend_from_slice(items);
                List { start, len: items.len() as u32, item: PhantomData }
            }
        }

        impl Index<List<$item>> for Trees {
            type Output = [$item];

            fn index(&self, list: List<$item>) -> &[$item] {
                &self.$pool[list.start as usize..][..list.len as usize]
            }
        }
    )*};
}

index_lists! {
    list in tree_lists: TreeId,
    decl_list in decl_lists: DeclId,
    element_list in element_lists: Element,
}

//! Which variables each statement reads and writes. All the analyses start from this.
//!
//! Nothing is known of where a pointer points, or of what a callee does. So a variable is *exposed* if it is a global
//! or its address is taken anywhere in the function, and any pointer or call may reach any exposed variable.
//!
//! | Statement | Reads | Writes | May write |
//! | --- | --- | --- | --- |
//! | `x = a + b;` | `a`, `b` | `x` | |
//! | `a[i] = x;` | `i`, `x` | | `a` |
//! | `p = &a[i];` | `i` | `p` | |
//! | `x = *p;` | `p`, the exposed | `x` | |
//! | `*p = x;` | `p`, `x` | | the exposed |
//! | `x = f (y);` | `y`, the exposed | `x` | the exposed |

use base::{Map, Set, index_of};
use gimple::operand::{as_variable, for_each_name, is_clobber};
use gimple::{BlockId, EdgeId, PerBlock, Property, StmtId, StmtKind};
use proto::dataflow::{MemberKind, Names, TooLarge};
use tree::{DeclId, DeclKind, Kind, SsaId, TreeId, Trees};

use crate::Subject;

/// The most statements and blocks, times facts, that a bit-vector problem may have.
pub const MOST_BITS: u64 = 25_000_000;

/// A position in [`Code::variables`].
pub(crate) type VarId = usize;

/// An SSA name counts as a variable of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    Decl(DeclId),
    Ssa(SsaId),
}

pub(crate) struct Variable {
    pub name: String,
    pub member: MemberKind,
    pub ty: ctypes::Type,
    /// False for one that the compiler made, if those are left out.
    pub is_shown: bool,
    pub is_register: bool,
    pub is_global: bool,
    pub is_exposed: bool,
    /// It has a value when the function is entered: it is a parameter or a global.
    pub is_given: bool,
    /// No call or pointer may write it.
    is_constant: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Write {
    Whole,
    /// Of a part of it, or of something that may be it.
    Perhaps,
    /// Its storage ends, at a `{CLOBBER}`.
    End,
}

/// What is read to get the value of an operand or a statement.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Reads {
    pub variables: Vec<VarId>,
    /// It may read the exposed variables, and memory that has no name.
    pub anywhere: bool,
}

#[derive(Clone)]
pub(crate) struct Access {
    pub stmt: StmtId,
    /// Those of a PHI are made on [its edges](Code::phi_copies).
    pub reads: Reads,
    /// The variables that it names as its destination.
    named_writes: Vec<(VarId, Write)>,
    /// It may write the exposed variables, and memory that has no name.
    pub writes_anywhere: bool,
}

pub(crate) struct Code<'a> {
    pub subject: Subject<'a>,
    /// Those that the function mentions, in the order of their names.
    pub variables: Vec<Variable>,
    /// Each block's PHIs and statements, without its labels.
    pub blocks: PerBlock<Vec<Access>>,
    ids: Map<Identity, VarId>,
    exposed: Vec<VarId>,
}

impl<'a> Code<'a> {
    pub fn new(subject: Subject<'a>, names: Names) -> Code<'a> {
        let function = subject.function;
        let (mentioned, taken) = mentions(subject);
        let describe = |identity| (identity, variable(subject, identity, names, &taken));
        let mut described: Vec<_> = mentioned.into_iter().map(describe).collect();
        described.sort_by(|(_, first), (_, second)| first.name.cmp(&second.name));
        let ids = described.iter().enumerate().map(|(id, &(identity, _))| (identity, id)).collect();
        let variables: Vec<_> = described.into_iter().map(|(_, variable)| variable).collect();
        let exposed = (0..variables.len()).filter(|&var| variables[var].is_exposed).collect();
        let mut code = Code { subject, variables, blocks: PerBlock::new(&function.cfg, Vec::new()), ids, exposed };
        for block in function.cfg.blocks() {
            let stmts = function.phis(block).chain(function.block_stmts(block));
            let working = stmts.filter(|&stmt| function[stmt].as_label().is_none());
            code.blocks[block] = working.map(|stmt| code.access(stmt)).collect();
        }
        code
    }

    /// ENTRY, EXIT and then the others, as a [`proto::graph::Graph`] lists them.
    pub fn all_blocks(&self) -> impl Iterator<Item = BlockId> {
        graph::Graph::all_blocks(&self.subject.function.cfg)
    }

    /// Refuses work that would need more than `limit` entries, at so many `facts` for each statement and block.
    pub fn check_size(&self, facts: usize, limit: u64) -> Result<(), TooLarge> {
        let points = self.all_blocks().map(|block| self.blocks[block].len() as u64 + 1).sum();
        let facts = facts as u64;
        if points * facts > limit {
            Err(TooLarge { function: self.subject.name(), points, facts, limit })
        } else {
            Ok(())
        }
    }

    /// The variable that an operand is, all of it.
    pub fn id_of(&self, operand: TreeId) -> Option<VarId> {
        self.ids.get(&identity(self.subject.trees, operand)?).copied()
    }

    /// All the variables that `reads` may read.
    pub fn read_by<'s>(&'s self, reads: &'s Reads) -> impl Iterator<Item = VarId> + 's {
        let exposed: &[VarId] = if reads.anywhere { &self.exposed } else { &[] };
        reads.variables.iter().chain(exposed).copied()
    }

    /// All the variables that a statement may write, each once.
    pub fn written_by<'s>(&'s self, access: &'s Access) -> impl Iterator<Item = (VarId, Write)> + 's {
        let exposed: &[VarId] = if access.writes_anywhere { &self.exposed } else { &[] };
        let is_named = |var| access.named_writes.iter().any(|&(named, _)| named == var);
        let others = exposed.iter().filter(move |&&var| !is_named(var) && !self.variables[var].is_constant);
        access.named_writes.iter().copied().chain(others.map(|&var| (var, Write::Perhaps)))
    }

    /// The result of each PHI that an edge leads to, with its argument for that edge. They are all copied at once.
    pub fn phi_copies(&self, edge: EdgeId) -> impl Iterator<Item = (VarId, TreeId)> {
        let function = self.subject.function;
        let edge = &function.cfg[edge];
        function.phis(edge.dest()).filter_map(move |phi| {
            let StmtKind::Phi { result, args } = &function[phi] else { return None };
            Some((self.id_of(*result)?, args[edge.pred_index()]))
        })
    }

    pub fn reads_of(&self, operand: TreeId) -> Reads {
        let mut reads = Reads::default();
        self.note_value(operand, &mut reads);
        reads
    }

    fn access(&self, stmt: StmtId) -> Access {
        let trees = self.subject.trees;
        let kind = &self.subject.function[stmt];
        let mut access = Access { stmt, reads: Reads::default(), named_writes: Vec::new(), writes_anywhere: false };
        match kind {
            StmtKind::Call(call) => {
                let flags = call.flags(trees);
                access.reads.anywhere = !flags.is_const;
                access.writes_anywhere = !flags.is_const && !flags.pure;
            }
            StmtKind::Asm(asm) => {
                access.reads.anywhere = asm.form.clobbers_memory();
                access.writes_anywhere = asm.form.clobbers_memory();
            }
            // Whoever catches the exception may look at what was stored.
            StmtKind::Resx(_) => access.reads.anywhere = true,
            _ => {}
        }
        if !kind.is_phi() {
            kind.for_each_input(|&input| self.note_value(input, &mut access.reads));
        }
        let ends_storage = matches!(*kind, StmtKind::Assign { rhs, .. } if is_clobber(trees, rhs));
        for &output in kind.outputs() {
            let write = match self.id_of(output) {
                Some(_) if ends_storage => Write::End,
                Some(_) => Write::Whole,
                None => Write::Perhaps,
            };
            self.note_address(output, &mut access.reads);
            match self.id_of(holder(trees, output)) {
                Some(var) if access.named_writes.iter().any(|&(named, _)| named == var) => {}
                Some(var) => access.named_writes.push((var, write)),
                None => access.writes_anywhere = true,
            }
        }
        access
    }

    fn note_value(&self, operand: TreeId, reads: &mut Reads) {
        let trees = self.subject.trees;
        let kind = trees.kind(operand);
        if let Kind::AddressOf(object) = kind {
            self.note_address(object, reads);
        } else if is_object(kind) {
            self.note_address(operand, reads);
            let holder = holder(trees, operand);
            reads.variables.extend(self.id_of(holder));
            reads.anywhere |= pointer_of(trees, holder).is_some();
        } else {
            trees.for_each_operand(kind, |inner| self.note_value(inner, reads));
        }
    }

    /// Notes what is read to find an object: its indices, and the pointer to it.
    fn note_address(&self, object: TreeId, reads: &mut Reads) {
        let trees = self.subject.trees;
        // The first operand of `a[i]` or `s.x` is an object too. That of `*p` is a value.
        let mut is_outer_object = pointer_of(trees, object).is_none();
        trees.for_each_operand(trees.kind(object), |inner| {
            if std::mem::take(&mut is_outer_object) {
                self.note_address(inner, reads);
            } else {
                self.note_value(inner, reads);
            }
        });
    }
}

fn is_object(kind: Kind) -> bool {
    match kind {
        Kind::Decl(_) | Kind::Ssa(_) | Kind::Mem { .. } | Kind::TargetMem { .. } => true,
        Kind::Component(..) | Kind::ArrayRef { .. } | Kind::BitFieldRef { .. } => true,
        Kind::Unary(op, _) => op.is_reference(),
        _ => false,
    }
}

/// The `p` of `*p`.
fn pointer_of(trees: &Trees, object: TreeId) -> Option<TreeId> {
    match trees.kind(object) {
        Kind::Mem { pointer, .. } | Kind::TargetMem { pointer, .. } => Some(pointer),
        _ => None,
    }
}

/// What an object is part of: `a` for `a[i].x` and for `MEM[&a + 4]`, and `*p` for `p->x`.
fn holder(trees: &Trees, object: TreeId) -> TreeId {
    let base = trees.base_object(object);
    match pointer_of(trees, base).map(|pointer| trees.kind(pointer)) {
        Some(Kind::AddressOf(inner)) => holder(trees, inner),
        _ => base,
    }
}

fn identity(trees: &Trees, operand: TreeId) -> Option<Identity> {
    trees.as_ssa(operand).map(Identity::Ssa).or_else(|| as_variable(trees, operand).map(Identity::Decl))
}

/// The function's variables in order of appearance, and those whose address is taken.
fn mentions(Subject { trees, function, .. }: Subject) -> (Vec<Identity>, Set<Identity>) {
    let mut mentioned = Vec::new();
    if !function.has(Property::Ssa) {
        mentioned.extend(function.params.iter().copied().map(Identity::Decl));
    }
    let mut taken = Set::default();
    for stmt in function.all_stmts() {
        let mut note = |&operand: &TreeId| {
            for_each_name(trees, operand, &mut |name| mentioned.extend(identity(trees, name)));
            note_addresses(trees, operand, &mut taken);
        };
        function[stmt].outputs().iter().for_each(&mut note);
        function[stmt].for_each_input(note);
    }
    let mut seen = Set::default();
    mentioned.retain(|&identity| seen.insert(identity));
    (mentioned, taken)
}

/// The `&a` of `MEM[&a + 4]` goes nowhere, and does not count.
fn note_addresses(trees: &Trees, operand: TreeId, taken: &mut Set<Identity>) {
    match trees.kind(operand) {
        Kind::AddressOf(object) => taken.extend(identity(trees, holder(trees, object))),
        kind if is_object(kind) => {}
        kind => trees.for_each_operand(kind, |inner| note_addresses(trees, inner, taken)),
    }
}

fn variable(subject: Subject, identity: Identity, names: Names, taken: &Set<Identity>) -> Variable {
    let Subject { trees, function, .. } = subject;
    let is_shown = |decl: Option<DeclId>| {
        names == Names::All || decl.is_some_and(|decl| !trees[decl].artificial && trees[decl].name.is_some())
    };
    match identity {
        Identity::Decl(decl) => {
            let is_global = trees[decl].is_global();
            Variable {
                name: views::name_of(trees, decl),
                member: MemberKind::Decl(index_of(decl)),
                ty: trees[decl].ty,
                is_shown: is_shown(Some(decl)),
                is_register: function.in_memory(trees, decl).is_none(),
                is_global,
                is_exposed: is_global || taken.contains(&identity),
                is_given: is_global || trees[decl].kind == DeclKind::Parameter,
                is_constant: trees.types.is_const(trees[decl].ty) && is_global,
            }
        }
        Identity::Ssa(id) => {
            let name = &function[id];
            Variable {
                name: gimple::Fact::Name(id).text(trees, function),
                member: MemberKind::Value(index_of(id)),
                ty: name.ty,
                is_shown: is_shown(name.var),
                is_register: true,
                is_global: false,
                is_exposed: false,
                is_given: name.default_def && name.var.is_some_and(|var| trees[var].kind != DeclKind::Variable),
                is_constant: false,
            }
        }
    }
}

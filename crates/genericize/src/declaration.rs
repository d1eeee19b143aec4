//! Declarations: GENERIC's record of each name, and the statements that a declaration becomes.

use base::Origin;
use ctypes::Type;
use sema::builtins::Flags;
use sema::typed::{self, Declared, Definition, Linkage};
use tree::{CallFlags, Decl, DeclId, DeclKind, Kind, Storage, TreeId};

use crate::{Replay, rules};

/// GCC takes a function with one of these names, less leading underscores, to return twice.
const RETURN_TWICE: [&str; 5] = ["setjmp", "sigsetjmp", "savectx", "vfork", "getcontext"];

fn call_flags(source: &typed::Decl) -> CallFlags {
    let has = |name, flag| source.attributes.has(name) || source.builtin.is_some_and(|builtin| builtin.is(flag));
    CallFlags {
        may_loop: false,
        cold: source.attributes.has("cold"),
        allocates: source.attributes.get("malloc").is_some_and(|attribute| attribute.args.is_empty()),
        is_const: has("const", Flags::CONST),
        pure: has("pure", Flags::PURE),
        noreturn: has("noreturn", Flags::NORETURN) || source.attributes.noreturn,
        nothrow: has("nothrow", Flags::NOTHROW),
        leaf: has("leaf", Flags::LEAF),
        returns_nonnull: source.attributes.has("returns_nonnull"),
        nonnull_arguments: nonnull_arguments(source),
        always_inline: source.attributes.has("always_inline"),

        returns_twice: source.attributes.has("returns_twice")
            || source.linkage == Linkage::External && RETURN_TWICE.contains(&source.name.trim_start_matches('_')),
    }
}

/// A `nonnull` attribute that lists no arguments is for all of them.
fn nonnull_arguments(source: &typed::Decl) -> u16 {
    let attributes = || source.attributes.written.iter().filter(|attribute| &*attribute.name == "nonnull");
    let is_listed = |index: &u8| {
        let position = typed::AttributeArg::Int(i128::from(*index) + 1);
        attributes().any(|attribute| attribute.args.is_empty() || attribute.args.contains(&position))
    };
    (0..16).filter(is_listed).map(|index| 1 << index).sum()
}

fn storage(source: &typed::Decl) -> Storage {
    match source.storage {
        _ if source.linkage != Linkage::None => match source.definition {
            Definition::Declared | Definition::InlineOnly => Storage::External,
            Definition::Tentative | Definition::Defined => Storage::Static,
        },
        typed::Storage::Static | typed::Storage::Thread => Storage::Static,
        typed::Storage::Register => Storage::Register,
        typed::Storage::Automatic | typed::Storage::None => Storage::Automatic,
    }
}

impl Replay<'_> {
    /// Declares the file's variables and functions, then initialises the variables.
    pub(crate) fn file_scope_variables(&mut self) {
        let unit = self.unit;
        let needed = |&id: &typed::DeclId| {
            let decl = &unit.decls[id];
            !decl.broken && (decl.used || decl.definition != Definition::Declared || decl.attributes.alias.is_some())
        };
        let globals: Vec<_> = unit.globals.iter().copied().filter(needed).collect();
        for &id in &globals {
            self.decl(id);
        }
        for id in globals {
            self.initialize(id);
        }
    }

    /// The GENERIC twin of a declaration, made on first use.
    pub(crate) fn decl(&mut self, id: typed::DeclId) -> DeclId {
        if let Some(&known) = self.decls.get(id) {
            return known;
        }
        let source = &self.unit.decls[id];
        let kind = match source.kind {
            typed::DeclKind::Variable | typed::DeclKind::CompoundLiteral | typed::DeclKind::FunctionName => {
                DeclKind::Variable
            }
            typed::DeclKind::Parameter { .. } => DeclKind::Parameter,
            typed::DeclKind::Function => DeclKind::Function,
            typed::DeclKind::Typedef | typed::DeclKind::Tag => DeclKind::Type,
            typed::DeclKind::Enumerator(_) => DeclKind::Constant,
        };
        let name = (!source.name.is_empty() && source.kind != typed::DeclKind::Tag).then(|| source.name.clone());
        let origin = Origin::written(source.span);
        let decl = Decl {
            storage: storage(source),
            public: source.linkage == Linkage::External,
            artificial: name.is_none() || source.kind == typed::DeclKind::FunctionName,
            addressable: source.address_taken,
            used: source.used,
            thread_local: source.storage == typed::Storage::Thread,
            weak: source.attributes.has("weak"),
            align: source.attributes.align,
            owner: source.owner.map(|owner| self.decl(owner)),
            symbol: source.asm_label.clone(),
            alias: source.attributes.alias.map(|target| self.decl(target)),
            flags: call_flags(source),
            builtin: source.builtin.map(|builtin| builtin.name.into()),
            ..Decl::new(kind, name, source.ty, origin)
        };
        let is_global = decl.is_global();
        let decl = self.trees.declare(decl);
        if source.address_taken && !is_global && self.trees.level.optimises() {
            self.trees[decl].addressable = false;
            self.addressed_later.push(decl);
        }
        self.decls.insert(id, decl);
        self.globals.extend(is_global.then_some(decl));
        if let typed::DeclKind::Enumerator(value) = source.kind {
            self.trees[decl].initial = Some(self.trees.at(origin).constant(source.ty, value));
        }
        decl
    }

    pub(crate) fn label(&mut self, id: typed::LabelId) -> DeclId {
        if let Some(&known) = self.labels.get(id) {
            return known;
        }
        let source = &self.unit.labels[id];
        let label = self.trees.declare(Decl {
            addressable: source.address_taken,
            used: source.used,
            owner: self.function.decl,
            ..Decl::new(DeclKind::Label, Some(source.name.clone()), Type::VOID, Origin::written(source.span))
        });
        self.labels.insert(id, label);
        self.function.late_names.push((self.origin.span, label));
        label
    }

    /// Gives a variable its initial value, if it has one.
    pub(crate) fn initialize(&mut self, id: typed::DeclId) -> DeclId {
        let decl = self.decl(id);
        let source = &self.unit.decls[id];
        if let (Some(init), None) = (&source.init, self.trees[decl].initial) {
            let origin = Origin::written(source.span);
            let is_constant = source.is_static() || source.constexpr;
            let mut value = self.within(origin, |replay| replay.initializer(source.ty, init, is_constant));
            if source.kind != typed::DeclKind::CompoundLiteral {
                value = self.bytes_as_strings(value);
            }
            self.trees[decl].initial = Some(value);
        }
        decl
    }

    pub(crate) fn compound_literal(&mut self, id: typed::DeclId) -> TreeId {
        let decl = self.initialize(id);
        let ty = self.trees[decl].ty;
        let kind = if self.trees[decl].is_global() { Kind::Decl(decl) } else { Kind::CompoundLiteral(decl) };
        self.build().node(kind, ty)
    }

    /// Appends what reaching a declarator does, and returns the call that its `cleanup` attribute asks for.
    pub(crate) fn declare(&mut self, declared: &Declared, out: &mut Vec<TreeId>) -> Option<TreeId> {
        let source = &self.unit.decls[declared.decl];
        if source.linkage != Linkage::None {
            return None;
        }
        let bounds = self.evaluate_bounds(&declared.bounds);
        for pointed_to in self.pointed_to_types(source.ty, &declared.bounds) {
            self.function.unnamed_types.entry(declared.decl).or_default().push(pointed_to);
            out.push(self.by(rules::ARRAY_SIZE).statement(Kind::Declare(pointed_to)));
        }
        if let Some(bounds) = self.sequence(bounds) {
            out.push(self.by(rules::ARRAY_BOUND).convert(Type::VOID, bounds));
        }
        let decl = self.initialize(declared.decl);
        if source.kind == typed::DeclKind::Variable || self.trees.types.is_variably_modified(source.ty) {
            out.push(self.by(rules::DECLARATION_REACHED).statement(Kind::Declare(decl)));
        }
        let cleanup = source.attributes.cleanup.filter(|_| !source.is_static())?;
        Some(self.because(rules::CLEANUP, |replay| replay.cleanup_call(cleanup, decl)))
    }

    fn cleanup_call(&mut self, function: typed::DeclId, variable: DeclId) -> TreeId {
        let function = self.decl(function);
        let signature = self.trees.types.signature(self.trees[function].ty);
        let (result, param) = signature.map_or((Type::VOID, None), |s| (s.result, s.params.first().copied()));
        let [callee, address] = [function, variable].map(|decl| {
            let object = self.build().decl(decl);
            self.address(object)
        });
        let argument = param.map_or(address, |param| self.implied(param, address));
        self.build().call(result, callee, &[argument])
    }
}

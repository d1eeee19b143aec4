//! What lies outside functions: which definitions are emitted and when, and the globals that code refers to.

use base::{FileId, Map, Name, Origin, Rule, Set};
use ctypes::Type;
use enumset::EnumSet;
use sema::typed::{self, AttributeArg, Decl, DeclId, DeclKind, Definition, Storage, StringId, Unit};

use super::Emitter;
use super::constant::Sources;
use crate::build::{Address, Names};
use crate::ir::{Function, FunctionAttribute, GlobalId, GlobalKind, Linkage, Signature, Value, Variable};
use crate::{IrType, rules};

/// The priority of a constructor or destructor that names none.
const DEFAULT_PRIORITY: i128 = 65535;

pub(super) struct Symbols {
    of_decl: Map<DeclId, GlobalId>,
    /// `printf` and `__builtin_printf` are two declarations of one symbol.
    by_name: Map<Name, GlobalId>,
    strings: Map<(IrType, Vec<u32>), GlobalId>,
    names: Names,
    /// Positions in the unit's functions.
    bodies: Map<DeclId, usize>,
    /// `static` definitions that have been passed, and that nothing has used so far.
    dormant: Set<DeclId>,
    /// `static` definitions that are used. They are emitted after all others.
    wanted: Vec<DeclId>,
}

impl Symbols {
    pub fn new(unit: &Unit) -> Symbols {
        Symbols {
            of_decl: Map::default(),
            by_name: Map::default(),
            strings: Map::default(),
            names: Names::for_globals(),
            bodies: unit.functions.iter().enumerate().map(|(at, function)| (function.decl, at)).collect(),
            dormant: Set::default(),
            wanted: Vec::new(),
        }
    }
}

fn linkage_of(decl: &Decl) -> Linkage {
    match decl.linkage {
        typed::Linkage::External if decl.definition == Definition::InlineOnly => Linkage::Internal,
        typed::Linkage::External if decl.attributes.has("weak") => Linkage::Weak,
        typed::Linkage::External => Linkage::External,
        typed::Linkage::Internal | typed::Linkage::None => Linkage::Internal,
    }
}

/// An `inline` definition gives no symbol, and nothing is inlined at `-O0` unless it insists.
fn has_definition(decl: &Decl) -> bool {
    let exists = match decl.definition {
        Definition::Declared => decl.attributes.has("alias"),
        Definition::InlineOnly => decl.attributes.has("always_inline"),
        Definition::Tentative | Definition::Defined => true,
    };
    exists && !decl.broken
}

fn is_kept_if_unused(decl: &Decl) -> bool {
    let insists = ["used", "constructor", "destructor"].iter().any(|name| decl.attributes.has(name));
    insists || linkage_of(decl) != Linkage::Internal
}

impl<'a> Emitter<'a> {
    pub fn emit_unit(&mut self) {
        let decls = &self.unit.decls;
        let mut defined: Vec<_> = self.unit.globals.iter().copied().filter(|&id| has_definition(&decls[id])).collect();
        // In source order, with headers first and tentative definitions last.
        defined.sort_by_key(|&id| match decls[id].definition {
            Definition::Tentative => (true, true, Default::default()),
            _ => (false, decls[id].span.file == FileId::MAIN, decls[id].span),
        });
        for id in defined {
            if is_kept_if_unused(&decls[id]) {
                self.define(id);
            } else if self.symbols.of_decl.contains_key(&id) {
                self.symbols.wanted.push(id);
            } else {
                self.symbols.dormant.insert(id);
            }
        }
        self.define_wanted();
        self.file_scope_assembly();
        self.list_for_startup("constructor", "llvm.global_ctors");
        self.list_for_startup("destructor", "llvm.global_dtors");
    }

    /// What a definition wants comes straight after it.
    fn define_wanted(&mut self) {
        let mut pending = Vec::new();
        loop {
            pending.extend(self.symbols.wanted.drain(..).rev());
            let Some(id) = pending.pop() else { break };
            self.define(id);
        }
    }

    /// The functions that Clang drops, whose accesses the user still wants to see.
    pub fn emit_unused_functions(&mut self) {
        for id in self.unit.functions.iter().map(|function| function.decl) {
            if self.symbols.dormant.remove(&id) || !has_definition(&self.unit.decls[id]) {
                self.define(id);
                self.define_wanted();
            }
        }
    }

    pub(super) fn definition_of(&self, id: DeclId) -> Option<&'a typed::Function> {
        self.symbols.bodies.get(&id).map(|&at| &self.unit.functions[at])
    }

    fn define(&mut self, id: DeclId) {
        let decl = &self.unit.decls[id];
        self.at(decl.span, rules::GLOBAL, |this| match (decl.attributes.get("alias"), this.definition_of(id)) {
            (_, Some(function)) => this.define_function(function),
            (Some(alias), None) => this.define_alias(id, &alias.args),
            (None, None) if decl.kind == DeclKind::Function => {}
            (None, None) => this.define_variable(id),
        });
    }

    fn define_alias(&mut self, id: DeclId, args: &[AttributeArg]) {
        let is_named =
            |other: &&DeclId| matches!(args, [AttributeArg::String(name)] if **name == *self.unit.decls[**other].name);
        let is_defined = |&&target: &&DeclId| {
            target != id
                && has_definition(&self.unit.decls[target])
                && self.definition_of(target).is_none_or(|function| function.body.is_some())
        };
        let Some(&target) = self.unit.globals.iter().find(is_named).filter(is_defined) else {
            self.unsupported("an alias of something that is not defined here", IrType::VOID);
            return;
        };
        let alias = self.symbol(id);
        let target = self.symbol(target);
        self.set_definition(alias, id, GlobalKind::Alias { target });
    }

    fn define_variable(&mut self, id: DeclId) {
        let decl = &self.unit.decls[id];
        let init = self.static_value(decl.init.as_ref(), decl.ty);
        let was_mentioned = self.symbols.of_decl.contains_key(&id);
        let global = self.symbol(id);
        if was_mentioned && init.ty != self.memory_type(decl.ty) {
            // Clang makes a new global, whose name clashes with the old one's for a moment.
            self.symbols.names.claim(&self.build.module.globals[global].name);
            self.build.module.move_to_end(global);
        }
        let variable = Variable { ty: init.ty, init: Some(init), ..self.declared_variable(id) };
        self.set_definition(global, id, GlobalKind::Variable(variable));
    }

    pub(super) fn set_definition(&mut self, global: GlobalId, id: DeclId, kind: GlobalKind) {
        let global = &mut self.build.module.globals[global];
        global.kind = kind;
        global.origin = self.build.origin;
        if global.linkage != Linkage::Private {
            global.linkage = linkage_of(&self.unit.decls[id]);
        }
    }

    fn declared_variable(&mut self, id: DeclId) -> Variable {
        let decl = &self.unit.decls[id];
        Variable {
            ty: self.memory_type(decl.ty),
            init: None,
            align: Some(self.variable_align(id)),
            constant: self.types.is_const(decl.ty),
            thread_local: decl.storage == Storage::Thread,
            unnamed_addr: false,
        }
    }

    /// The global for a function or a static object. It is declared when it is first asked for.
    pub(super) fn symbol(&mut self, id: DeclId) -> GlobalId {
        if let Some(&known) = self.symbols.of_decl.get(&id) {
            return known;
        }
        let decl = &self.unit.decls[id];
        if decl.linkage == typed::Linkage::None && decl.kind != DeclKind::Function {
            return self.define_unlinked(id);
        }
        let library_name =
            decl.builtin.filter(|_| decl.name.starts_with("__builtin_")).map(|builtin| builtin.name.into());
        let name = decl.asm_label.clone().or(library_name).unwrap_or_else(|| decl.name.clone());
        let global = self.symbols.by_name.get(&name).copied().unwrap_or_else(|| self.declare(id, &name));
        self.symbols.by_name.insert(name, global);
        self.symbols.of_decl.insert(id, global);
        if self.symbols.dormant.remove(&id) {
            self.symbols.wanted.push(id);
        }
        global
    }

    fn declare(&mut self, id: DeclId, name: &str) -> GlobalId {
        let decl = &self.unit.decls[id];
        let kind = match self.types.signature(decl.ty) {
            Some(signature) => GlobalKind::Function(Function {
                signature: self.declared_signature(id, signature),
                attributes: self.returns_twice(id).then_some(FunctionAttribute::ReturnsTwice).into_iter().collect(),
                body: None,
            }),
            None => GlobalKind::Variable(self.declared_variable(id)),
        };
        let linkage = if decl.attributes.has("weak") { Linkage::Weak } else { Linkage::External };
        self.at(decl.span, rules::DECLARATION, |this| this.add_global(name, linkage, kind))
    }

    /// A function of the compiler's own library, such as `__atomic_load`.
    pub(super) fn runtime_function(&mut self, name: &str, signature: Signature) -> Value {
        let known = self.symbols.by_name.get(name).copied();
        let global = known.unwrap_or_else(|| {
            let function = GlobalKind::Function(Function { signature, attributes: EnumSet::empty(), body: None });
            self.by(rules::DECLARATION, |this| this.add_global(name, Linkage::External, function))
        });
        self.symbols.by_name.insert(name.into(), global);
        Value::global(global)
    }

    fn returns_twice(&self, id: DeclId) -> bool {
        let decl = &self.unit.decls[id];
        decl.attributes.has("returns_twice")
            || matches!(decl.name.trim_start_matches('_'), "setjmp" | "sigsetjmp" | "vfork")
    }

    /// A `static` local, a static compound literal, or `__func__`.
    fn define_unlinked(&mut self, id: DeclId) -> GlobalId {
        let decl = &self.unit.decls[id];
        let owner = decl.owner.map_or("", |owner| &self.unit.decls[owner].name);
        let (name, linkage, rule) = match decl.kind {
            DeclKind::CompoundLiteral => (".compoundliteral".to_owned(), Linkage::Internal, rules::GLOBAL),
            DeclKind::FunctionName => (format!("{}.{owner}", decl.name), Linkage::Private, rules::STRING),
            _ => (format!("{owner}.{}", decl.name), Linkage::Internal, rules::STATIC_LOCAL),
        };
        self.at(decl.span, rule, |this| {
            let unnamed_addr = linkage == Linkage::Private;
            let declared = Variable { unnamed_addr, ..this.declared_variable(id) };
            let global = this.add_global(&name, linkage, GlobalKind::Variable(declared));
            this.symbols.of_decl.insert(id, global);
            let init = match decl.owner.filter(|_| &*decl.name == "__PRETTY_FUNCTION__") {
                Some(function) => this.text_value(super::pretty_name::heading(this.unit, function)),
                None => this.static_value(decl.init.as_ref(), decl.ty),
            };
            let align = Some(if unnamed_addr { 1 } else { this.variable_align(id) });
            let variable =
                Variable { ty: init.ty, init: Some(init), align, unnamed_addr, ..this.declared_variable(id) };
            this.set_definition(global, id, GlobalKind::Variable(variable));
            global
        })
    }

    fn text_value(&mut self, text: String) -> Value {
        let ty = self.ir().array(text.len() as u64 + 1, IrType::I8);
        self.build.module.bytes(ty, text.bytes().chain([0]).collect())
    }

    fn add_global(&mut self, name: &str, linkage: Linkage, kind: GlobalKind) -> GlobalId {
        let name = self.symbols.names.claim(name);
        self.build.module.add_global(name, linkage, kind, self.build.origin)
    }

    /// Read-only data that only this module knows of.
    pub(super) fn private_constant(&mut self, name: &str, init: Value, align: u64, rule: Rule) -> Address {
        let variable = Variable {
            ty: init.ty,
            init: Some(init),
            align: Some(align),
            constant: true,
            thread_local: false,
            unnamed_addr: name != "constinit",
        };
        let global = self.by(rule, |this| this.add_global(name, Linkage::Private, GlobalKind::Variable(variable)));
        Address { pointer: Value::global(global), align }
    }

    /// A string as an array of `length` elements, or of its own length. Equal strings share a global.
    pub(super) fn string(&mut self, id: StringId, length: Option<u64>) -> Address {
        let string = &self.unit.strings[id];
        let length = length.unwrap_or(string.units.len() as u64);
        let align = self.types.align_of(string.element);
        let init = self.string_value(id, length);
        let used = string.units.iter().take(length as usize).rposition(|&unit| unit != 0).map_or(0, |last| last + 1);
        let key = (init.ty, string.units[..used].to_vec());
        if let Some(&known) = self.symbols.strings.get(&key) {
            return Address { pointer: Value::global(known), align };
        }
        let global = base::id_at(self.build.module.globals.len() as u32);
        self.symbols.strings.insert(key, global);
        self.private_constant(".str", init, align, rules::STRING)
    }

    /// The table of the functions with an attribute that makes them run before or after `main`.
    fn list_for_startup(&mut self, attribute: &str, table: &str) {
        let entry_type = self.ir().literal_struct(&[IrType::I32, IrType::PTR, IrType::PTR]);
        let mut entries = Vec::new();
        for function in &self.unit.functions {
            let Some(found) = self.unit.decls[function.decl].attributes.get(attribute) else { continue };
            let priority = if let [AttributeArg::Int(priority)] = found.args[..] { priority } else { DEFAULT_PRIORITY };
            let parts = [
                self.build.int(IrType::I32, priority),
                Value::global(self.symbol(function.decl)),
                Value::zero(IrType::PTR),
            ];
            entries.push(self.build.module.aggregate(entry_type, parts.into()));
            self.build.origin = Origin::new(function.span, rules::GLOBAL);
        }
        if !entries.is_empty() {
            let ty = self.ir().array(entries.len() as u64, entry_type);
            let init = Some(self.build.module.aggregate(ty, entries));
            let variable =
                Variable { ty, init, align: None, constant: false, thread_local: false, unnamed_addr: false };
            self.add_global(table, Linkage::Appending, GlobalKind::Variable(variable));
        }
    }

    /// The constant that a static object starts with.
    fn static_value(&mut self, init: Option<&'a typed::Init>, ty: Type) -> Value {
        match init {
            Some(init) if self.is_constant(init, Sources::ConstVariablesToo) => self.constant(init, ty),
            Some(_) => {
                let ty = self.memory_type(ty);
                self.unsupported("this static initializer", ty)
            }
            None => Value::zero(self.memory_type(ty)),
        }
    }
}

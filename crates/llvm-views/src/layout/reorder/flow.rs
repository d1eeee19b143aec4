//! Where a pointer's value can go, whatever the order of the statements.
//!
//! It tells `qsort(people, ...)`, whose `void *` comes back as the type that it was, from `dump(&person)`, which
//! reads bytes through it.

use base::{Map, Set};
use ctypes::{RecordId, Type, TypeKind, Types};
use sema::typed::{Conversion, DeclId, DeclKind, ExprId, ExprKind, Function, Init, StmtKind, Unit};

/// A type without its qualifiers, names and array bounds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Plain {
    pub pointers: u32,
    pub kind: TypeKind,
}

impl Plain {
    pub const VOID: Plain = Plain { pointers: 0, kind: TypeKind::Void };

    pub fn of(types: &Types, ty: Type) -> Plain {
        let mut ty = types.innermost_element(ty);
        let mut pointers = 0;
        while let Some(pointee) = types.pointee(ty) {
            ty = types.innermost_element(pointee);
            pointers += 1;
        }
        Plain { pointers, kind: types.kind(ty) }
    }
}

/// Something that holds a pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Value(ExprId),
    Variable(DeclId),
    /// In any object of the record.
    Member(RecordId, u32),
    /// Any array element of this type, and anything of it that is reached through a pointer.
    Memory(Plain),
    Result(DeclId),
    /// Of any call through a pointer.
    Argument {
        position: usize,
        count: usize,
    },
    IndirectResult,
    Variadic,
}

pub(super) struct Flow<'a> {
    unit: &'a Unit,
    /// Those that have a body.
    functions: Map<DeclId, &'a Function>,
    onward: Map<Holder, Vec<Holder>>,
}

impl<'a> Flow<'a> {
    pub fn new(unit: &'a Unit) -> Flow<'a> {
        let functions = unit.functions.iter().map(|function| (function.decl, function)).collect();
        let mut flow = Flow { unit, functions, onward: Map::default() };
        for (id, _) in unit.exprs.iter() {
            flow.expression(id);
        }
        for (id, decl) in unit.decls.iter() {
            decl.init.iter().for_each(|init| flow.initializer(Holder::Variable(id), init));
        }
        flow.returns();
        flow.functions_called_through_pointers();
        flow
    }

    pub fn is_defined(&self, function: DeclId) -> bool {
        self.functions.contains_key(&function)
    }

    /// `starts`, and all that their values can go to.
    pub fn reached_from(&self, starts: &[Holder]) -> Vec<Holder> {
        let mut reached = Vec::new();
        let mut seen = Set::default();
        let mut pending = starts.to_vec();
        while let Some(holder) = pending.pop() {
            if seen.insert(holder) {
                reached.push(holder);
                pending.extend(self.onward.get(&holder).into_iter().flatten());
            }
        }
        reached
    }

    /// What holds the value of an expression. For a variable, a member or an element it is the object itself.
    pub fn holder(&self, id: ExprId) -> Holder {
        let expr = &self.unit.exprs[id];
        match expr.kind {
            ExprKind::Convert { kind: Conversion::Load, operand } => self.holder(operand),
            ExprKind::Decl(decl) | ExprKind::CompoundLiteral(decl) => Holder::Variable(decl),
            ExprKind::Member { record, index, .. } => Holder::Member(record, index),
            ExprKind::Deref(_) | ExprKind::Subscript { .. } => self.memory(expr.ty),
            _ => Holder::Value(id),
        }
    }

    /// The library calls `callback` with `arguments`.
    pub fn call_back(&mut self, mut callback: ExprId, arguments: &[ExprId]) {
        while let ExprKind::Convert { operand, kind: Conversion::Cast | Conversion::Assignment } =
            self.unit.exprs[callback].kind
        {
            callback = operand;
        }
        self.call(callback, arguments);
    }

    pub fn pass(&mut self, value: ExprId, to: Holder) {
        if self.unit.types.is_pointer(self.unit.exprs[value].ty) {
            self.join(self.holder(value), to);
        }
    }

    fn join(&mut self, from: Holder, to: Holder) {
        self.onward.entry(from).or_default().push(to);
    }

    fn memory(&self, ty: Type) -> Holder {
        Holder::Memory(Plain::of(&self.unit.types, ty))
    }

    fn expression(&mut self, id: ExprId) {
        let unit = self.unit;
        let own = Holder::Value(id);
        match unit.exprs[id].kind {
            ExprKind::Convert { kind: Conversion::Load, .. } => {}
            ExprKind::Convert { operand: value, .. }
            | ExprKind::Comma { rhs: value, .. }
            | ExprKind::WithBounds { value, .. }
            | ExprKind::PointerOffset { pointer: value, .. }
            | ExprKind::CompoundAssign { target: value, .. }
            | ExprKind::Step { target: value, .. } => self.pass(value, own),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.pass(then.unwrap_or(condition), own);
                self.pass(otherwise, own);
            }
            ExprKind::Assign { target, value } => {
                self.pass(value, self.holder(target));
                self.pass(value, own);
            }
            ExprKind::AddressOf(object) if unit.types.is_pointer(unit.exprs[object].ty) => {
                let memory = self.memory(unit.exprs[object].ty);
                self.join(self.holder(object), memory);
                self.join(memory, self.holder(object));
            }
            ExprKind::Call { callee, ref args } => {
                let result = self.call(callee, args);
                self.join(result, own);
            }
            ExprKind::Atomic(ref atomic) => {
                let object = self.memory(atomic.object);
                atomic.args.iter().skip(1).for_each(|&value| self.pass(value, object));
                self.join(object, own);
            }
            ExprKind::VaArg { .. } => self.join(Holder::Variadic, own),
            ExprKind::Statements(block) => {
                if let StmtKind::Block(block) = &unit.stmts[block].kind
                    && let Some(&StmtKind::Expr(value)) = block.stmts.last().map(|&last| &unit.stmts[last].kind)
                {
                    self.pass(value, own);
                }
            }
            // The others make a new pointer, or none.
            _ => {}
        }
    }

    /// Gives the holder of the result.
    fn call(&mut self, callee: ExprId, arguments: &[ExprId]) -> Holder {
        let Some(decl) = self.unit.direct_callee(callee) else {
            for (position, &argument) in arguments.iter().enumerate() {
                self.pass(argument, Holder::Argument { position, count: arguments.len() });
            }
            return Holder::IndirectResult;
        };
        if let Some(function) = self.functions.get(&decl).copied() {
            for (position, &argument) in arguments.iter().enumerate() {
                self.pass(argument, function.params.get(position).map_or(Holder::Variadic, |&it| Holder::Variable(it)));
            }
        }
        Holder::Result(decl)
    }

    fn initializer(&mut self, object: Holder, init: &Init) {
        match init {
            Init::Value(value) => self.pass(*value, object),
            Init::String(_) => {}
            Init::List(list) => {
                for entry in &list.entries {
                    let part = match self.unit.types.record_id(list.ty) {
                        Some(record) => Holder::Member(record, entry.index as u32),
                        None => self.memory(list.ty),
                    };
                    self.initializer(part, &entry.init);
                }
            }
        }
    }

    /// A function's body is made after all the statements in it, and before those of the next function.
    fn returns(&mut self) {
        let unit = self.unit;
        let mut functions = unit.functions.iter().filter(|function| function.body.is_some()).peekable();
        for (id, statement) in unit.stmts.iter() {
            if let (&StmtKind::Return(Some(value)), Some(function)) = (&statement.kind, functions.peek()) {
                self.pass(value, Holder::Result(function.decl));
            }
            functions.next_if(|function| function.body == Some(id));
        }
    }

    fn functions_called_through_pointers(&mut self) {
        let unit = self.unit;
        let mut mentions_beyond_calls: Map<DeclId, i64> = Map::default();
        for (_, expr) in unit.exprs.iter() {
            let (function, change) = match expr.kind {
                ExprKind::Decl(decl) if unit.decls[decl].kind == DeclKind::Function => (Some(decl), 1),
                ExprKind::Call { callee, .. } => (unit.direct_callee(callee), -1),
                _ => continue,
            };
            function.into_iter().for_each(|function| *mentions_beyond_calls.entry(function).or_default() += change);
        }
        for function in &unit.functions {
            if mentions_beyond_calls.get(&function.decl).is_some_and(|&count| count > 0) {
                self.join(Holder::Result(function.decl), Holder::IndirectResult);
                for (position, &parameter) in function.params.iter().enumerate() {
                    self.join(Holder::Argument { position, count: function.params.len() }, Holder::Variable(parameter));
                }
            }
        }
    }
}

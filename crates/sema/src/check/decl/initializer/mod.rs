//! Initializers: which part of the object each value goes to.

mod cursor;
mod draft;

use std::collections::BTreeMap;

use base::Span;
use ctypes::{Length, Type, TypeKind};

use crate::check::evaluate::stored_in;
use crate::check::expr::Destination;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::{
    Constant, Conversion, DeclId, ExprId, ExprKind, Init, Known, WrittenItem, WrittenList, WrittenPart,
};
use cursor::Level;
use draft::{Draft, entries_in};
use syntax::ast;

/// What an object demands of the values in its initializer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    Nothing,
    Constant,
    Constexpr,
}

pub(super) fn span_of(initializer: &ast::Initializer) -> Span {
    match initializer {
        ast::Initializer::Expr(expr) => expr.span,
        ast::Initializer::List(list) => list.span,
    }
}

fn written_part(level: &Level) -> WrittenPart {
    WrittenPart { of: level.ty, index: level.last, is_range: level.first != level.last }
}

impl Checker<'_> {
    pub(super) fn initialize(&mut self, id: DeclId, initializer: &ast::Initializer) {
        let faults = self.log.faults;
        let ty = self.unit.decls[id].ty;
        let demand = self.demand_of(id);
        let is_empty = matches!(initializer, ast::Initializer::List(list) if list.items.is_empty());
        let init = match initializer {
            _ if self.unit.types.has_variable_size(ty) && !is_empty => self.fail(
                span_of(initializer),
                "variable-sized object may not be initialized except with an empty initializer",
            ),
            ast::Initializer::Expr(expr) => self.expr(expr).and_then(|value| self.whole_value(ty, value, demand)),
            ast::Initializer::List(list) => {
                self.braced(ty, list, demand).and_then(|draft| self.finish_draft(draft, ty, demand, 0))
            }
        };
        self.set_initializer(id, init, faults);
    }

    pub(super) fn initialize_with_value(&mut self, id: DeclId, value: ExprId) {
        let faults = self.log.faults;
        let init = self.single_value(self.unit.decls[id].ty, value, self.demand_of(id));
        self.set_initializer(id, init, faults);
    }

    /// The initializer of a compound literal, and the literal's type with any length filled in.
    pub(in crate::check) fn literal_initializer(
        &mut self,
        ty: Type,
        list: &ast::InitializerList,
        is_static: bool,
    ) -> Checked<(Init, Type)> {
        let faults = self.log.faults;
        let demand = if is_static { Demand::Constant } else { Demand::Nothing };
        let draft = self.braced(ty, list, demand)?;
        let init = self.finish_draft(draft, ty, demand, 0)?;
        if self.log.faults != faults {
            return Err(self.spoiled());
        }
        let ty = self.completed_type(ty, &init);
        Ok((init, ty))
    }

    fn demand_of(&self, id: DeclId) -> Demand {
        match &self.unit.decls[id] {
            decl if decl.constexpr => Demand::Constexpr,
            decl if decl.is_static() => Demand::Constant,
            _ => Demand::Nothing,
        }
    }

    /// `faults` is their number before the initializer was checked.
    fn set_initializer(&mut self, id: DeclId, init: Checked<Init>, faults: usize) {
        let declared = self.unit.decls[id].ty;
        let ty = init.as_ref().map_or(declared, |init| self.completed_type(declared, init));
        let ty = if self.unit.types.is_complete(ty) { ty } else { Type::ERROR };
        let decl = &mut self.unit.decls[id];
        decl.init = init.ok().filter(|_| self.log.faults == faults);
        decl.broken |= decl.init.is_none();
        if ty != declared {
            // A function further up may have named it as `extern int a[];`, and that type has to stay valid.
            decl.ty = if ty == Type::ERROR && decl.used { declared } else { ty };
            self.scopes.bind(Namespace::Ordinary, decl.name.clone(), id, ty);
        }
    }

    /// `int a[] = {1, 2};` has two elements.
    fn completed_type(&mut self, ty: Type, init: &Init) -> Type {
        let TypeKind::Array(element, Length::Unknown) = self.unit.types.kind(ty) else { return ty };
        let given = match init {
            Init::List(list) => list.ty,
            Init::String(value) | Init::Value(value) => self.ty(*value),
        };
        match self.unit.types.kind(given) {
            TypeKind::Array(_, length) => self.unit.types.array_of(element, length),
            _ => ty,
        }
    }

    /// `= value`, with no braces.
    fn whole_value(&mut self, ty: Type, value: ExprId, demand: Demand) -> Checked<Init> {
        let types = &self.unit.types;
        if !types.is_aggregate(ty) || self.takes_whole(ty, value) {
            return self.single_value(ty, value, demand);
        }
        match stored_in(&self.unit, value)
            .filter(|_| demand != Demand::Nothing && self.compatible_unqualified(ty, self.ty(value)))
        {
            // GNU C: `static int a[] = (int[]){1, 2};`
            Some((init, _)) if matches!(self.unit.exprs[value].kind, ExprKind::CompoundLiteral(_)) => Ok(init.clone()),
            _ => self.fail(self.span(value), "invalid initializer"),
        }
    }

    /// Whether braces around an initializer for `ty` list its parts.
    fn takes_list(&self, ty: Type) -> bool {
        self.unit.types.is_aggregate(ty) || self.unit.types.is_vector(ty)
    }

    /// Whether `value` initializes all of the aggregate `ty`, and not only its first part.
    fn takes_whole(&self, ty: Type, value: ExprId) -> bool {
        match self.unit.types.element(ty) {
            Some(element) => {
                self.unit.types.is_integer(element) && matches!(self.unit.exprs[value].kind, ExprKind::String(_))
            }
            None => self.compatible_unqualified(ty, self.ty(value)) || self.is_mask_for(value, ty),
        }
    }

    fn single_value(&mut self, ty: Type, value: ExprId, demand: Demand) -> Checked<Init> {
        if self.unit.types.is_array(ty) {
            return self.string_initializer(ty, value);
        }
        let span = self.span(value);
        let written = self.value(value)?;
        let value = self.convert_for(Destination::Initializer, written, ty, span)?;
        if demand == Demand::Nothing {
            return Ok(Init::Value(value));
        } else if self.takes_list(ty) {
            return self.copied_constant(value);
        } else if self.unit.complex_constant(value).is_some() {
            return Ok(Init::Value(value));
        }
        let Some(known) = self.unit.known(value) else { return self.not_constant(written) };
        if demand == Demand::Constexpr
            && let Some(fault) = self.constexpr_fault(written, known, ty)
        {
            return self.fail(span, format!("'constexpr' {fault}"));
        }
        Ok(Init::Value(value))
    }

    /// `constexpr` takes only a value that the conversion to `ty` leaves as it was written.
    fn constexpr_fault(&self, written: ExprId, converted: Known, ty: Type) -> Option<&'static str> {
        let types = &self.unit.types;
        let is_exact = match (self.unit.constant(written)?, converted.value) {
            (_, value) if types.is_pointer(ty) => return value.is_true().then_some("pointer initializer is not null"),
            _ if types.is_integer(ty) && self.folded_integer(written).is_none() => {
                return Some("integer initializer is not an integer constant expression");
            }
            (Constant::Int(before), Constant::Int(after)) => before.compare(after).is_eq(),
            (Constant::Int(before), Constant::Real(after)) => after.to_int(before.format()) == (before, true),
            (Constant::Real(before), Constant::Real(after)) => before.fits(after.format()),
            _ => false,
        };
        (!is_exact).then_some("initializer not representable in type of object")
    }

    fn not_constant<T>(&mut self, value: ExprId) -> Checked<T> {
        let span = self.span(value);
        let is_foldable = match &self.unit.exprs[self.unit.without_implied(value)].kind {
            ExprKind::Call { callee, args } => {
                let builtin = self.unit.direct_callee(*callee).and_then(|callee| self.unit.decls[callee].builtin);
                builtin.is_some_and(|builtin| builtin.header == Some("math.h"))
                    && args.iter().all(|&arg| self.unit.known(arg).is_some())
            }
            _ => false,
        };
        if is_foldable {
            return Err(self.unsupported(span, "this library call in a static initializer"));
        } else if self.unit.types.has_components(self.ty(value))
            && !matches!(self.unit.exprs[value].kind, ExprKind::Convert { kind: Conversion::Load, .. })
        {
            return Err(self.unsupported(span, "this complex or vector expression in a static initializer"));
        } else if self.is_label_difference(value) {
            return Err(self.unsupported(span, "the difference of two labels in a static initializer"));
        }
        self.fail(span, "initializer element is not constant")
    }

    fn is_label_difference(&self, value: ExprId) -> bool {
        let is_label = |id: ExprId| matches!(self.unit.exprs[id].kind, ExprKind::LabelAddress(_));
        let ExprKind::PointerDifference { lhs, rhs } = self.unit.exprs[value].kind else { return false };
        is_label(lhs) && is_label(rhs)
    }

    /// A static struct may start as a copy of a compound literal or of a `const` object.
    fn copied_constant(&mut self, value: ExprId) -> Checked<Init> {
        self.count_copies(1, self.span(value))?;
        let source = match self.unit.exprs[value].kind {
            ExprKind::Convert { kind: Conversion::Load, operand } => stored_in(&self.unit, operand),
            _ => None,
        };
        let Some(init) = source.map(|(init, _)| init.clone()).filter(|init| self.is_constant(init)) else {
            return self.not_constant(value);
        };
        self.count_copies(entries_in(&init), self.span(value))?;
        Ok(init)
    }

    fn is_constant(&self, init: &Init) -> bool {
        match init {
            Init::Value(value) => self.unit.known(*value).is_some() || self.unit.complex_constant(*value).is_some(),
            Init::String(_) => true,
            Init::List(list) => list.entries.iter().all(|entry| self.is_constant(&entry.init)),
        }
    }

    fn string_initializer(&mut self, ty: Type, string: ExprId) -> Checked<Init> {
        let types = &self.unit.types;
        let span = self.span(string);
        let (TypeKind::Array(element, room), TypeKind::Array(unit, Length::Fixed(length))) =
            (types.kind(ty), types.kind(self.ty(string)))
        else {
            return self.fail(span, "invalid initializer");
        };
        let is_narrow =
            |ty: Type| [Type::CHAR, Type::SCHAR, Type::UCHAR].iter().any(|&narrow| types.same_unqualified(ty, narrow));
        if !(is_narrow(element) && is_narrow(unit) || self.compatible_unqualified(element, unit)) {
            let element = self.quote(element);
            let unit = self.quote(unit);
            return self.fail(
                span,
                format!("cannot initialize array of {element} from a string literal with type array of {unit}"),
            );
        }
        if let Length::Fixed(room) = room
            && length - 1 > room
        {
            let element = self.quote(element);
            self.warn(
                span,
                format!("initializer-string for array of {element} is too long ({length} chars into {room} available)"),
            );
        }
        Ok(Init::String(string))
    }

    fn braced(&mut self, ty: Type, list: &ast::InitializerList, demand: Demand) -> Checked<Draft> {
        if !self.takes_list(ty) {
            return self.braced_scalar(ty, list, demand);
        }
        let mut draft = Draft::Parts(BTreeMap::new(), list.span);
        let mut path = vec![self.first_level(ty)];
        let has_members = self.unit.types.record(self.unit.types.innermost_element(ty)).is_some();
        let mut items = Vec::new();

        for (position, item) in list.items.iter().enumerate() {
            let span = span_of(&item.value);
            let value = match &item.value {
                ast::Initializer::Expr(expr) => Some(self.expr(expr)),
                ast::Initializer::List(_) => None,
            };
            // `char s[] = {"text"};`
            if let Some(Ok(string)) = value.filter(|_| position == 0 && item.designators.is_empty())
                && self.unit.types.is_array(ty)
                && self.takes_whole(ty, string)
            {
                if let Some(extra) = list.items.get(1) {
                    return self
                        .fail(span_of(&extra.value), format!("excess elements in {} initializer", self.quote(ty)));
                }
                return self.string_initializer(ty, string).map(Draft::Whole);
            }
            if !item.designators.is_empty() {
                path = self.designate(ty, &item.designators)?;
            }
            let designated = if item.designators.is_empty() { 0 } else { path.len() };
            let placed = self.place(&mut path, &item.value, value, demand);
            if has_members {
                let path = path.iter().map(written_part).collect();
                items.push(WrittenItem { span, path, designated, is_excess: !matches!(placed, Ok(Some(_))) });
            }
            match placed {
                Ok(Some(part)) => self.store(&mut draft, &path, part, span)?,
                Ok(None) if value.is_none() && !self.unit.types.is_array(ty) => {
                    self.error(span, "extra brace group at end of initializer");
                }
                Ok(None) => {
                    let unnamed = if self.unit.types.is_vector(ty) { "vector" } else { "array" };
                    let what = self.unit.types.record(ty).map_or(unnamed, |record| record.kind.keyword());
                    self.warn(span, format!("excess elements in {what} initializer"));
                }
                Err(_) => {}
            }
            self.advance(&mut path);
        }
        if has_members {
            self.unit.written_lists.push(WrittenList { ty, span: list.span, items });
        }
        Ok(draft)
    }

    fn braced_scalar(&mut self, ty: Type, list: &ast::InitializerList, demand: Demand) -> Checked<Draft> {
        if let Some(designator) = list.items.iter().find_map(|item| item.designators.first()) {
            return Err(self.misplaced_designator(designator));
        } else if let Some(extra) = list.items.get(1) {
            self.warn(span_of(&extra.value), "excess elements in scalar initializer");
        }
        let value = match list.items.first().map(|item| &item.value) {
            None => self.int_node(0, Type::INT, list.span),
            Some(ast::Initializer::Expr(expr)) => self.expr(expr)?,
            Some(ast::Initializer::List(inner)) => {
                self.warn(inner.span, "braces around scalar initializer");
                return self.braced_scalar(ty, inner, demand);
            }
        };
        self.single_value(ty, value, demand).map(Draft::Whole)
    }

    /// Moves the cursor down to the part that takes the item, and checks it. `None` if the object is full.
    fn place(
        &mut self,
        path: &mut Vec<Level>,
        item: &ast::Initializer,
        value: Option<Checked<ExprId>>,
        demand: Demand,
    ) -> Checked<Option<Draft>> {
        loop {
            let Some(part) = path.last().and_then(|&level| self.part_type(level)) else { return Ok(None) };
            if let ast::Initializer::List(list) = item {
                if !self.takes_list(part) {
                    self.warn(list.span, "braces around scalar initializer");
                }
                return self.braced(part, list, demand).map(Some);
            }
            let value = value.expect("an item is a list or an expression");
            if !self.takes_list(part) || value.is_ok_and(|value| self.takes_whole(part, value)) {
                return self.single_value(part, value?, demand).map(|init| Some(Draft::Whole(init)));
            }
            path.push(self.first_level(part));
        }
    }
}

//! Initializers: which part of the object each value goes to.
//!
//! Inside a pair of braces a cursor walks the object. It is a path of [`Level`]s, from the braces' own aggregate down
//! to the part that is next. A designator sets the path anew, and a value with no braces around it goes down to the
//! first part that can take it:
//!
//! ```c
//! struct { int a[2]; int b; } s = { 1, 2, 3, .a[0] = 4 };   // paths: a[0], a[1], b, a[0]
//! ```

use std::collections::BTreeMap;

use base::{Diagnostic, Span};
use ctypes::{Length, RecordKind, Type, TypeKind};

use crate::check::evaluate::stored_in;
use crate::check::expr::Destination;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::syntax::ast;
use crate::typed::{Constancy, Conversion, DeclId, ExprId, ExprKind, Init, InitEntry, InitList};

/// `[0 ... 999999999] = 1` would fill the memory.
const MAX_COPIED_ENTRIES: u64 = 1_000_000;

/// An initializer while it is built: later entries may land anywhere, and override earlier ones.
#[derive(Clone)]
enum Draft {
    Whole(Init),
    Parts(BTreeMap<u64, Draft>, Span),
}

/// One step of the cursor: an aggregate, and the part or range of parts in it.
#[derive(Clone, Copy)]
struct Level {
    ty: Type,
    first: u64,
    last: u64,
}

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

impl Checker<'_> {
    pub(super) fn initialize(&mut self, id: DeclId, initializer: &ast::Initializer) {
        let (faults, ty, demand) = (self.log.faults, self.unit.decls[id].ty, self.demand_of(id));
        let init = match initializer {
            ast::Initializer::List(list) if list.items.is_empty() || !self.unit.types.has_variable_size(ty) => {
                self.braced(ty, list, demand).and_then(|draft| self.finish_draft(draft, ty, demand, 0))
            }
            _ if self.unit.types.has_variable_size(ty) => self.fail(
                span_of(initializer),
                "variable-sized object may not be initialized except with an empty initializer",
            ),
            ast::Initializer::Expr(expr) => self.expr(expr).and_then(|value| self.whole_value(ty, value, demand)),
            ast::Initializer::List(_) => unreachable!("the arms above take every list"),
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
        let (faults, demand) = (self.log.faults, if is_static { Demand::Constant } else { Demand::Nothing });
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

    /// Whether `value` initializes all of the aggregate `ty`, and not only its first part.
    fn takes_whole(&self, ty: Type, value: ExprId) -> bool {
        match self.unit.types.element(ty) {
            Some(element) => {
                self.unit.types.is_integer(element) && matches!(self.unit.exprs[value].kind, ExprKind::String(_))
            }
            None => self.compatible_unqualified(ty, self.ty(value)),
        }
    }

    fn single_value(&mut self, ty: Type, value: ExprId, demand: Demand) -> Checked<Init> {
        if self.unit.types.is_array(ty) {
            return self.string_initializer(ty, value);
        }
        let (span, written) = (self.span(value), self.value(value)?);
        let value = self.convert_for(Destination::Initializer, written, ty, span)?;
        if demand == Demand::Nothing {
            return Ok(Init::Value(value));
        } else if self.unit.types.is_aggregate(ty) {
            return self.copied_constant(value);
        }
        let Some(known) = self.unit.known(value) else { return self.not_constant(written) };
        if demand == Demand::Constexpr && self.unit.types.is_integer(ty) {
            match self.folded_integer(written).zip(self.unit.int_constant(value)) {
                _ if known.constancy == Constancy::ReadsConst => {
                    return self.fail(span, "'constexpr' integer initializer is not an integer constant expression");
                }
                Some((before, after)) if before.compare(after).is_eq() => {}
                _ => return self.fail(span, "'constexpr' initializer not representable in type of object"),
            }
        }
        Ok(Init::Value(value))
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
        }
        self.fail(span, "initializer element is not constant")
    }

    /// A static struct may start as a copy of a compound literal or of a `const` object.
    fn copied_constant(&mut self, value: ExprId) -> Checked<Init> {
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
            Init::Value(value) => self.unit.known(*value).is_some(),
            Init::String(_) => true,
            Init::List(list) => list.entries.iter().all(|entry| self.is_constant(&entry.init)),
        }
    }

    fn count_copies(&mut self, count: u64, span: Span) -> Checked<()> {
        if self.copied_entries.saturating_add(count) > MAX_COPIED_ENTRIES {
            return Err(self.report(Diagnostic::over_limit(span, "1 million", "repeated initializer elements")));
        }
        self.copied_entries += count;
        Ok(())
    }

    fn string_initializer(&mut self, ty: Type, string: ExprId) -> Checked<Init> {
        let (types, span) = (&self.unit.types, self.span(string));
        let (TypeKind::Array(element, room), TypeKind::Array(unit, Length::Fixed(length))) =
            (types.kind(ty), types.kind(self.ty(string)))
        else {
            return self.fail(span, "invalid initializer");
        };
        let is_narrow =
            |ty: Type| [Type::CHAR, Type::SCHAR, Type::UCHAR].iter().any(|&narrow| types.same_unqualified(ty, narrow));
        if !(is_narrow(element) && is_narrow(unit) || self.compatible_unqualified(element, unit)) {
            let (element, unit) = (self.quote(element), self.quote(unit));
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
        if !self.unit.types.is_aggregate(ty) {
            return self.braced_scalar(ty, list, demand);
        }
        let mut draft = Draft::Parts(BTreeMap::new(), list.span);
        let mut path = vec![self.first_level(ty)];
        let mut ignored = false;
        for (position, item) in list.items.iter().enumerate() {
            let span = span_of(&item.value);
            let value = match &item.value {
                ast::Initializer::Expr(expr) => Some(self.expr(expr)),
                ast::Initializer::List(_) => None,
            };
            // `char s[] = {"text"};`
            if let Some(Ok(string)) =
                value.filter(|_| position == 0 && item.designators.is_empty() && self.unit.types.is_array(ty))
                && self.takes_whole(ty, string)
                && self.unit.types.element(ty).map(|element| self.unit.types.size_of(element))
                    == self.unit.types.element(self.ty(string)).map(|unit| self.unit.types.size_of(unit))
            {
                if let Some(extra) = list.items.get(1) {
                    return self.fail(span_of(&extra.value), "excess elements in 'char' array initializer");
                }
                return self.string_initializer(ty, string).map(Draft::Whole);
            }
            if !item.designators.is_empty() {
                path = self.designate(ty, &item.designators)?;
            }
            match self.place(&mut path, &item.value, value, demand) {
                Ok(Some(part)) => self.store(&mut draft, &path, part, span)?,
                Ok(None) if !std::mem::replace(&mut ignored, true) => {
                    let what = self.unit.types.record(ty).map_or("array", |record| record.kind.keyword());
                    self.warn(span, format!("excess elements in {what} initializer"));
                }
                Ok(None) | Err(_) => {}
            }
            self.advance(&mut path);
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
                return self.braced(part, list, demand).map(Some);
            }
            let value = value.expect("an item is a list or an expression");
            if !self.unit.types.is_aggregate(part) || value.is_ok_and(|value| self.takes_whole(part, value)) {
                return self.single_value(part, value?, demand).map(|init| Some(Draft::Whole(init)));
            }
            path.push(self.first_level(part));
        }
    }

    fn first_level(&self, ty: Type) -> Level {
        self.level_from(ty, 0)
    }

    /// The first part at or after `index` that takes a value. Unnamed bit-fields do not.
    fn level_from(&self, ty: Type, index: u64) -> Level {
        let fields =
            self.unit.types.record(ty).and_then(|record| record.fields().get(index as usize..)).unwrap_or_default();
        let padding = fields.iter().take_while(|field| field.name.is_none() && field.bit_width.is_some()).count();
        Level { ty, first: index + padding as u64, last: index + padding as u64 }
    }

    /// `None` past the end of the aggregate.
    fn part_type(&self, level: Level) -> Option<Type> {
        match self.unit.types.kind(level.ty) {
            TypeKind::Array(_, Length::Fixed(length)) if level.last >= length => None,
            TypeKind::Array(element, _) => Some(element),
            _ => Some(self.unit.types.record(level.ty)?.fields().get(level.last as usize)?.ty),
        }
    }

    /// Goes on to the next part, and out of each aggregate without braces that is full.
    fn advance(&self, path: &mut Vec<Level>) {
        while let Some(Level { ty, last, .. }) = path.pop() {
            let next = match self.unit.types.record(ty) {
                Some(union) if union.kind == RecordKind::Union => self.level_from(ty, union.fields().len() as u64),
                _ => self.level_from(ty, last + 1),
            };
            if path.is_empty() || self.part_type(next).is_some() {
                return path.push(next);
            }
        }
    }

    fn designate(&mut self, mut ty: Type, designators: &[ast::Designator]) -> Checked<Vec<Level>> {
        let mut path = Vec::new();
        for designator in designators {
            match (designator, self.unit.types.kind(ty)) {
                (ast::Designator::Member(member), TypeKind::Record(_)) => {
                    for (record, index) in self.find_member(ty, member, member.span)? {
                        let ty = self.unit.types.of(TypeKind::Record(record));
                        path.push(Level { ty, first: index.into(), last: index.into() });
                    }
                }
                (ast::Designator::Index(index), TypeKind::Array(..)) => {
                    let index = self.designated_index(index, ty)?;
                    path.push(Level { ty, first: index, last: index });
                }
                (ast::Designator::Range(low, high), TypeKind::Array(..)) => {
                    let (first, last) = (self.designated_index(low, ty)?, self.designated_index(high, ty)?);
                    if last < first {
                        return self.fail(low.span, "empty index range in initializer");
                    }
                    path.push(Level { ty, first, last });
                }
                _ => return Err(self.misplaced_designator(designator)),
            }
            ty = path.last().and_then(|&level| self.part_type(level)).expect("a designator names a part");
        }
        Ok(path)
    }

    fn misplaced_designator(&mut self, designator: &ast::Designator) -> crate::check::Reported {
        match designator {
            ast::Designator::Member(member) => self.error(member.span, "field name not in record or union initializer"),
            ast::Designator::Index(index) | ast::Designator::Range(index, _) => {
                self.error(index.span, "array index in non-array initializer")
            }
        }
    }

    fn designated_index(&mut self, expr: &ast::Expr, array: Type) -> Checked<u64> {
        let id = self.value_of(expr)?;
        let in_bounds = |&index: &u64| {
            index < u64::MAX / 2 && self.part_type(Level { ty: array, first: index, last: index }).is_some()
        };
        let fault = match self.folded_integer(id).map(|index| index.to_u64().filter(in_bounds)) {
            Some(Some(index)) => return Ok(index),
            Some(None) => "array index in initializer exceeds array bounds",
            None if self.unit.types.is_integer(self.ty(id)) => "nonconstant array index in initializer",
            None => "array index in initializer not of integer type",
        };
        self.fail(expr.span, fault)
    }

    fn store(&mut self, draft: &mut Draft, path: &[Level], part: Draft, span: Span) -> Checked<()> {
        let Some((level, rest)) = path.split_first() else {
            *draft = part;
            return Ok(());
        };
        if level.last > level.first {
            if !self.can_repeat(&part) {
                return Err(self.unsupported(span, "a range of elements with a value that is not constant"));
            }
            self.count_copies((level.last - level.first).saturating_mul(part.size() + rest.len() as u64), span)?;
        }
        let parts = self.opened(draft, level.ty, span)?;
        if self.unit.types.record(level.ty).is_some_and(|record| record.kind == RecordKind::Union) {
            parts.retain(|&index, _| index == level.first);
        }
        let empty = || Draft::Parts(BTreeMap::new(), span);
        for index in level.first..level.last {
            self.store(parts.entry(index).or_insert_with(empty), rest, part.clone(), span)?;
        }
        self.store(parts.entry(level.last).or_insert_with(empty), rest, part, span)
    }

    /// Whether evaluating the values once for each element is the same as evaluating them once.
    fn can_repeat(&self, draft: &Draft) -> bool {
        match draft {
            Draft::Whole(Init::Value(value)) if self.named_by(*value).is_some() => true,
            Draft::Whole(init) => self.is_constant(init),
            Draft::Parts(parts, _) => parts.values().all(|part| self.can_repeat(part)),
        }
    }

    /// Takes a draft apart so that one part can be overridden. The value of a whole struct is lost, as in GCC.
    fn opened<'d>(&mut self, draft: &'d mut Draft, ty: Type, span: Span) -> Checked<&'d mut BTreeMap<u64, Draft>> {
        if let Draft::Whole(init) = draft {
            let parts = match *init {
                Init::List(ref list) => {
                    list.entries.iter().map(|entry| (entry.index, Draft::Whole(entry.init.clone()))).collect()
                }
                Init::String(string) => self.characters_of(string, ty)?,
                Init::Value(_) => BTreeMap::new(),
            };
            *draft = Draft::Parts(parts, span);
        }
        match draft {
            Draft::Parts(parts, _) => Ok(parts),
            Draft::Whole(_) => unreachable!("it was just taken apart"),
        }
    }

    fn characters_of(&mut self, string: ExprId, array: Type) -> Checked<BTreeMap<u64, Draft>> {
        let (mut parts, span) = (BTreeMap::new(), self.span(string));
        let ExprKind::String(id) = self.unit.exprs[string].kind else { return Ok(parts) };
        self.count_copies(self.unit.strings[id].units.len() as u64, span)?;
        for (index, unit) in (0..).zip(self.unit.strings[id].units.clone()) {
            if let Some(element) = self.part_type(self.level_from(array, index)) {
                let element = self.unit.types.unqualified(element);
                parts.insert(index, Draft::Whole(Init::Value(self.int_node(unit.into(), element, span))));
            }
        }
        Ok(parts)
    }

    /// `depth` counts the aggregates around this part.
    fn finish_draft(&mut self, draft: Draft, mut ty: Type, demand: Demand, depth: u32) -> Checked<Init> {
        if depth > 0 && !self.unit.types.is_complete(ty) {
            let span = match draft {
                Draft::Whole(Init::Value(value) | Init::String(value)) => self.span(value),
                Draft::Whole(Init::List(InitList { span, .. })) | Draft::Parts(_, span) => span,
            };
            if demand == Demand::Nothing && draft.size() > 0 {
                return self.fail(span, "non-static initialization of a flexible array member");
            } else if depth > 1 && draft.size() > 0 {
                return self.fail(span, "initialization of flexible array member in a nested context");
            }
        }
        let (parts, span) = match draft {
            Draft::Whole(init) => return Ok(init),
            Draft::Parts(parts, span) => (parts, span),
        };
        if let TypeKind::Array(element, Length::Unknown) = self.unit.types.kind(ty) {
            let length = parts.last_key_value().map_or(0, |(index, _)| index + 1);
            self.limit_size(element, length, "array", span)?;
            ty = self.unit.types.array_of(element, Length::Fixed(length));
        }
        let mut entries = Vec::with_capacity(parts.len());
        for (index, part) in parts {
            let part_type =
                self.part_type(Level { ty, first: index, last: index }).expect("the cursor stays in bounds");
            entries.push(InitEntry { index, init: self.finish_draft(part, part_type, demand, depth + 1)? });
        }
        Ok(Init::List(InitList { ty, entries, span }))
    }
}

impl Draft {
    fn size(&self) -> u64 {
        match self {
            Draft::Whole(init) => entries_in(init),
            Draft::Parts(parts, _) => parts.values().map(|part| part.size().max(1)).sum(),
        }
    }
}

fn entries_in(init: &Init) -> u64 {
    match init {
        Init::List(list) => 1 + list.entries.iter().map(|entry| entries_in(&entry.init)).sum::<u64>(),
        Init::Value(_) | Init::String(_) => 1,
    }
}

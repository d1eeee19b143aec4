//! The places where a program may depend on where the members of a struct lie.
//!
//! It errs towards finding one. A `sizeof` or an `offsetof` as such is none: their change is the point of reordering.

use base::{Map, Set, Span};
use ctypes::{IntKind, RecordId, RecordKind, Type, TypeKind};
use proto::layout::Hindrance;
use sema::Analysis;
use sema::typed::{BinaryOp, Conversion, DeclId, DeclKind, Definition, ExprId, ExprKind, StmtKind, Unit};

use super::Hindered;
use super::flow::{Flow, Holder, Plain};
use super::source::{Source, span_of};

const ALLOCATORS: &[&str] = &["malloc", "calloc", "aligned_alloc", "alloca"];
/// They take a pointer, and never look at what it points to.
const INDIFFERENT: &[&str] = &["free", "prefetch", "object_size", "constant_p", "expect"];
const BYTEWISE: &[&str] = &["memcmp", "memchr", "fread", "fwrite", "read", "write", "pread", "pwrite", "send", "recv"];
/// What comes from outside the program is only bytes.
const BYTES: Plain = Plain { pointers: 0, kind: TypeKind::Int(IntKind::Char) };

/// What a pointer is known to point to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    /// It is a `void *` that was made from a pointer to this.
    Object(Plain),
    MemberOf(RecordId),
}

/// What is done with a pointer.
#[derive(Clone, Copy)]
enum Use {
    /// It becomes a pointer to this.
    ViewedAs(Plain),
    /// Whole objects of this type are set, copied or sorted through it.
    CoveredAs(Plain),
    /// It is moved, or subscripted.
    Stepped,
    Exposed(Hindrance),
}

struct Finder<'a> {
    unit: &'a Unit,
    flow: Flow<'a>,
    /// In the order in which they are met.
    targets: Vec<Target>,
    origins: Map<Target, Vec<Holder>>,
    uses: Map<Holder, Vec<(Use, Span)>>,
    found: Map<RecordId, Vec<Hindered>>,
}

pub(super) fn find(analysis: &Analysis, source: &Source) -> Map<RecordId, Vec<Hindered>> {
    let unit = &analysis.unit;
    let (origins, uses, found) = Default::default();
    let mut finder = Finder { unit, flow: Flow::new(unit), targets: Vec::new(), origins, uses, found };
    for (id, _) in unit.exprs.iter() {
        finder.expression(id);
    }
    for (_, statement) in unit.stmts.iter() {
        if let StmtKind::Asm(assembly) = &statement.kind {
            let operands = assembly.outputs.iter().chain(&assembly.inputs);
            operands.for_each(|&operand| finder.expose(operand, statement.span, Hindrance::Bytes));
        }
    }
    finder.follow_pointers();
    finder.declarations();
    finder.skipped_code(source);
    finder.found
}

impl Finder<'_> {
    /// Notes the place for the record that `plain` is or points to, and for every record within that.
    fn blame(&mut self, plain: Plain, span: Span, why: Hindrance) {
        let types = &self.unit.types;
        let mut pending = vec![plain];
        let mut seen = Set::default();
        while let Some(Plain { kind, .. }) = pending.pop() {
            let TypeKind::Record(id) = kind else { continue };
            if seen.insert(id) {
                self.found.entry(id).or_default().push((span, why));
                let members = types.records[id].fields().iter().map(|field| Plain::of(types, field.ty));
                // Code elsewhere may follow pointers too.
                pending.extend(members.filter(|member| member.pointers == 0 || why == Hindrance::Elsewhere));
            }
        }
    }

    fn blame_member(&mut self, record: RecordId, span: Span) {
        self.blame(Plain { pointers: 0, kind: TypeKind::Record(record) }, span, Hindrance::Neighbour);
    }

    fn plain(&self, ty: Type) -> Plain {
        Plain::of(&self.unit.types, ty)
    }

    fn pointee(&self, pointer: ExprId) -> Option<Plain> {
        self.unit.types.pointee(self.unit.exprs[pointer].ty).map(|pointee| self.plain(pointee))
    }

    fn points(&mut self, holder: Holder, target: Target) {
        if !self.origins.contains_key(&target) {
            self.targets.push(target);
        }
        self.origins.entry(target).or_default().push(holder);
    }

    fn is_used(&mut self, pointer: ExprId, used: Use, span: Span) {
        if self.pointee(pointer).is_some() {
            self.uses.entry(self.flow.holder(pointer)).or_default().push((used, span));
        }
    }

    /// `value` is handed to code that may do anything with it.
    fn expose(&mut self, value: ExprId, span: Span, why: Hindrance) {
        self.blame(self.plain(self.unit.exprs[value].ty), span, why);
        self.is_used(value, Use::Exposed(why), span);
    }

    /// Fresh memory has no type until the variable that points to it is used as one.
    fn variable_points(&mut self, pointer: ExprId, object: Plain) {
        let holder = self.flow.holder(self.unconverted(pointer));
        if matches!(holder, Holder::Variable(_)) {
            self.points(holder, Target::Object(object));
        }
    }

    fn unconverted(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Convert { kind, operand } = self.unit.exprs[id].kind
            && kind != Conversion::Load
        {
            id = operand;
        }
        id
    }

    /// The record and the member's type, if `pointer` is the address of a member or a member array.
    fn member_at(&self, pointer: ExprId) -> Option<(RecordId, Type)> {
        let inner = &self.unit.exprs[self.unconverted(pointer)];
        let object = match inner.kind {
            ExprKind::AddressOf(object) => &self.unit.exprs[object],
            _ if self.unit.types.is_array(inner.ty) => inner,
            _ => return None,
        };
        let ExprKind::Member { record, .. } = object.kind else { return None };
        Some((record, object.ty))
    }

    fn expression(&mut self, id: ExprId) {
        let unit = self.unit;
        let span = unit.exprs[id].span;
        let is_zero = |index| unit.int_constant(index).is_some_and(|index| index.is_zero());
        match unit.exprs[id].kind {
            ExprKind::Convert {
                kind: Conversion::Load | Conversion::ArrayDecay | Conversion::FunctionDecay, ..
            } => {}
            ExprKind::Convert { operand, .. } => self.conversion(id, operand),
            ExprKind::AddressOf(_) => {
                if let Some((record, _)) = self.member_at(id).filter(|&(_, ty)| !unit.types.is_array(ty)) {
                    self.points(Holder::Value(id), Target::MemberOf(record));
                }
            }
            ExprKind::Subscript { index, .. } | ExprKind::PointerOffset { index, .. } if is_zero(index) => {}
            ExprKind::Subscript { pointer, .. }
            | ExprKind::PointerOffset { pointer, .. }
            | ExprKind::CompoundAssign { target: pointer, .. }
            | ExprKind::Step { target: pointer, .. } => {
                self.is_used(pointer, Use::Stepped, span);
                if self.pointee(pointer) == Some(Plain::VOID) {
                    self.is_used(pointer, Use::Exposed(Hindrance::Bytes), span);
                }
            }
            ExprKind::Binary { op, lhs, rhs } if op.is_comparison() => {
                self.two_members(lhs, rhs, span);
                for measured in [lhs, rhs].map(|operand| self.measured(operand)).into_iter().flatten() {
                    self.blame(measured, span, Hindrance::Size);
                }
            }
            ExprKind::PointerDifference { lhs, rhs } => self.two_members(lhs, rhs, span),
            ExprKind::Call { callee, ref args } => {
                if let Some(function) = unit.direct_callee(callee).filter(|&function| !self.flow.is_defined(function)) {
                    self.outside_call(id, function, args);
                }
            }
            // The others go by the names of members, or know nothing of them.
            _ => {}
        }
    }

    fn conversion(&mut self, id: ExprId, operand: ExprId) {
        let unit = self.unit;
        let types = &self.unit.types;
        let span = unit.exprs[id].span;
        let is_null = unit.int_constant(operand).is_some_and(|value| value.is_zero());
        let gives_number = types.is_integer(unit.exprs[id].ty) && !types.is_bool(unit.exprs[id].ty);
        match (self.pointee(operand), self.pointee(id)) {
            _ if is_null => {}
            (Some(from), Some(to)) if from == to => {}
            (Some(from), Some(Plain::VOID)) => self.points(Holder::Value(id), Target::Object(from)),
            (Some(Plain::VOID), Some(to)) => {
                self.is_used(operand, Use::ViewedAs(to), span);
                self.variable_points(operand, to);
            }
            (Some(from), Some(to)) => [from, to].into_iter().for_each(|plain| self.blame(plain, span, Hindrance::Cast)),
            (None, Some(Plain::VOID)) => self.points(Holder::Value(id), Target::Object(BYTES)),
            (None, Some(to)) => self.blame(to, span, Hindrance::Cast),
            // One with a constant value is an `offsetof`.
            (Some(from), None) if gives_number && unit.int_constant(id).is_none() => {
                self.blame(from, span, Hindrance::Cast);
                self.is_used(operand, Use::Exposed(Hindrance::Cast), span);
            }
            (_, None) => {}
        }
        let width = types.pointee(unit.exprs[id].ty).and_then(|pointee| types.size_of(pointee));
        self.reaches(operand, width.unwrap_or(0), span);
    }

    /// So many `bytes` are read or written at `pointer`.
    fn reaches(&mut self, pointer: ExprId, bytes: u64, span: Span) {
        let Some((record, member)) = self.member_at(pointer) else { return };
        if self.unit.types.size_of(member).is_some_and(|size| size > 0 && bytes > size) {
            self.blame_member(record, span);
        }
    }

    fn two_members(&mut self, one: ExprId, other: ExprId, span: Span) {
        if let (Some((record, _)), Some((same, _))) = (self.member_at(one), self.member_at(other))
            && record == same
        {
            self.blame_member(record, span);
        }
    }

    /// The type whose size, or an offset in which, a number is made from. In `sizeof a / sizeof a[0]` it cancels out.
    fn measured(&self, mut number: ExprId) -> Option<Plain> {
        loop {
            number = match self.unit.exprs[self.unconverted(number)].kind {
                ExprKind::SizeOf { of, .. } | ExprKind::OffsetOf { of, .. } => {
                    return Some(self.plain(of)).filter(|plain| plain.pointers == 0);
                }
                ExprKind::Binary { op, lhs, rhs } => match self.measured(rhs) {
                    Some(_) if op == BinaryOp::Div => return None,
                    Some(found) => return Some(found),
                    None => lhs,
                },
                _ => return None,
            };
        }
    }

    /// The type of which `size` is a whole number of objects: `sizeof s`, `n * sizeof *p`.
    fn whole_objects(&self, mut size: ExprId) -> Option<Plain> {
        loop {
            size = match self.unit.exprs[self.unconverted(size)].kind {
                ExprKind::SizeOf { of, .. } | ExprKind::SizeOfVla { of, .. } => return Some(self.plain(of)),
                ExprKind::Binary { op: BinaryOp::Mul, lhs, rhs } => match self.whole_objects(rhs) {
                    Some(found) => return Some(found),
                    None => lhs,
                },
                _ => return None,
            };
        }
    }

    fn covers(&mut self, pointer: ExprId, size: ExprId, span: Span) {
        let objects = self.whole_objects(size);
        self.is_used(pointer, objects.map_or(Use::Exposed(Hindrance::Bytes), Use::CoveredAs), span);
        objects.into_iter().for_each(|objects| self.variable_points(pointer, objects));
    }

    /// A call of a function whose body is not in the text.
    fn outside_call(&mut self, call: ExprId, function: DeclId, args: &[ExprId]) {
        let unit = self.unit;
        let span = unit.exprs[call].span;
        let result = Holder::Value(call);
        let name = unit.decls[function].name.trim_start_matches("__builtin_");
        match (name, args) {
            _ if ALLOCATORS.contains(&name) || INDIFFERENT.contains(&name) => return,
            _ if name.ends_with("printf") && args.iter().any(|&arg| self.is_format_with_pointer(arg)) => return,
            ("realloc", &[old, _]) => return self.flow.pass(old, result),
            ("memset", &[to, _, size]) | ("bzero", &[to, size]) => {
                self.covers(to, size, span);
                self.flow.pass(to, result);
            }
            ("memcpy" | "memmove", &[to, from, size]) => {
                self.covers(to, size, span);
                self.covers(from, size, span);
                self.flow.pass(to, result);
            }
            ("qsort", &[array, _, size, compare]) => {
                self.covers(array, size, span);
                self.flow.call_back(compare, &[array, array]);
            }
            ("bsearch", &[key, array, _, size, compare]) => {
                self.covers(array, size, span);
                self.flow.call_back(compare, &[key, array]);
                self.flow.pass(array, result);
            }
            ("pthread_create", &[_, _, start, argument]) => self.flow.call_back(start, &[argument]),
            _ => {
                let why = if BYTEWISE.contains(&name) { Hindrance::Bytes } else { Hindrance::Elsewhere };
                for &value in args.iter().chain([&call]) {
                    self.expose(value, span, why);
                }
                if self.pointee(call) == Some(Plain::VOID) {
                    self.points(result, Target::Object(BYTES));
                }
            }
        }
        if BYTEWISE.contains(&name) || name.starts_with("mem") || name == "bzero" {
            self.bytes_from_members(args, span);
        }
    }

    /// `memset(&s.first, 0, 16)` goes on into the next members.
    fn bytes_from_members(&mut self, args: &[ExprId], span: Span) {
        let unit = self.unit;
        let is_size =
            |arg: &&ExprId| unit.types.is_integer(unit.exprs[**arg].ty) && !unit.types.is_signed(unit.exprs[**arg].ty);
        let sizes = args.iter().filter(is_size).filter_map(|&size| unit.int_constant(size)?.to_u64());
        let bytes = sizes.fold(1, u64::saturating_mul);
        args.iter().for_each(|&pointer| self.reaches(pointer, bytes, span));
    }

    fn is_format_with_pointer(&self, argument: ExprId) -> bool {
        let ExprKind::String(format) = self.unit.exprs[self.unconverted(argument)].kind else { return false };
        self.unit.strings[format].units.windows(2).any(|pair| pair == ['%', 'p'].map(u32::from))
    }

    fn follow_pointers(&mut self) {
        let uses = std::mem::take(&mut self.uses);
        for target in std::mem::take(&mut self.targets) {
            let reached = self.flow.reached_from(&self.origins[&target]);
            for &(used, span) in reached.iter().filter_map(|holder| uses.get(holder)).flatten() {
                match (target, used) {
                    (Target::Object(object), Use::ViewedAs(other) | Use::CoveredAs(other)) if object != other => {
                        let why = if matches!(used, Use::ViewedAs(_)) { Hindrance::Cast } else { Hindrance::Bytes };
                        self.blame(object, span, why);
                        self.blame(other, span, why);
                    }
                    (Target::Object(object), Use::Exposed(why)) => self.blame(object, span, why),
                    (Target::MemberOf(record), Use::Stepped) => self.blame_member(record, span),
                    (Target::Object(_) | Target::MemberOf(_), _) => {}
                }
            }
        }
    }

    /// Unions, objects that are defined in another file, and a second definition of a tag.
    fn declarations(&mut self) {
        let unit = self.unit;
        let mut first_with_tag = Map::default();
        for (id, record) in unit.types.records.iter().filter(|(_, record)| record.body().is_some()) {
            if record.kind == RecordKind::Union && record.fields().len() > 1 {
                let members: Vec<_> = record.fields().iter().map(|field| (self.plain(field.ty), field.span)).collect();
                let pointers = members.iter().filter(|(member, _)| member.pointers > 0).count();
                for (member, span) in members.into_iter().filter(|(member, _)| member.pointers == 0 || pointers > 1) {
                    self.blame(member, span, Hindrance::Union);
                }
            }
            let Some(tag) = &record.tag else { continue };
            let first: RecordId = *first_with_tag.entry(tag).or_insert(id);
            let names = |id: RecordId| unit.types.records[id].fields().iter().map(|field| &field.name);
            if first != id && names(first).eq(names(id)) {
                self.found.entry(first).or_default().push((record.span, Hindrance::Repeated));
                self.found.entry(id).or_default().push((unit.types.records[first].span, Hindrance::Repeated));
            }
        }
        for (_, decl) in unit.decls.iter() {
            if decl.kind == DeclKind::Variable && decl.definition == Definition::Declared && decl.used {
                self.blame(self.plain(decl.ty), decl.span, Hindrance::Elsewhere);
            }
        }
    }

    /// Code that an `#if` leaves out is not checked, so any mention of a record there counts.
    fn skipped_code(&mut self, source: &Source) {
        let unit = self.unit;
        let names = unit.decls.iter().filter(|(_, decl)| matches!(decl.kind, DeclKind::Tag | DeclKind::Typedef));
        let named: Map<&str, Type> = names.map(|(_, decl)| (&*decl.name, decl.ty)).collect();
        for line in source.skipped().into_iter().flat_map(|stretch| source.lines(stretch.range())) {
            let words = source.text[line.clone()].split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            for &ty in words.filter(|word| !word.is_empty()).filter_map(|word| named.get(word)) {
                self.blame(self.plain(ty), span_of(line.clone()), Hindrance::Skipped);
            }
        }
    }
}

//! Where the members of each struct and union lie, and why the other bytes are unused.

use serde::{Deserialize, Serialize};

use crate::{Fix, SourceRange};

/// A table opens no more nested records once it is this long: a few lines of C can nest millions.
const MOST_NESTED_ROWS: usize = 300;
const MOST_PLACES: usize = 16;

/// A position in [`Layouts::shapes`].
pub type ShapeId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layouts {
    /// `None` for pasted IR that has a `target datalayout`.
    pub target: Option<String>,
    pub shapes: Vec<Shape>,
    /// Those that the user's text defines, in source order.
    pub records: Vec<Record>,
    /// For a second target, the first error that the text has there.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub shape: ShapeId,
    pub source: Option<SourceRange>,
    /// It has no name, and the table of the record around it shows it.
    pub is_inner: bool,
    pub reordering: Option<Reordering>,
}

/// An order of the members that makes a struct smaller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reordering {
    pub shape: ShapeId,
    /// The edits that make it and keep the program's meaning, in the order of the text, or else what is in their way.
    /// An answer that is not for the `layout` view has neither.
    pub edits: Result<Vec<Fix>, Vec<Obstacle>>,
}

/// A line that may depend on the order of a struct's members.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    pub why: Hindrance,
    /// Counted from 1.
    pub line: u32,
    pub code: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hindrance {
    Error,
    /// A macro writes members, or the braces or commas of an initializer.
    Macro,
    /// Something other than a comment stands among the members.
    BetweenMembers,
    /// One member mentions a tag or an enumerator that another defines.
    Definition,
    /// The struct is defined twice, and the two must stay alike.
    Repeated,
    /// A value goes by its position, and can be given no designator.
    Initializer,
    /// The values of an initializer would be evaluated in another order.
    SideEffects,
    /// A pointer to the struct is converted to or from another type.
    Cast,
    Union,
    Bytes,
    /// The address of one member is used to reach, or is compared with, another.
    Neighbour,
    /// The struct is shared with code that is not in the text.
    Elsewhere,
    /// Its size or an offset in it is compared with something.
    Size,
    /// Code that an `#if` leaves out mentions it.
    Skipped,
}

/// One edit of `text` that makes all of `edits`, which are in its order and do not overlap.
pub fn joined(edits: &[Fix], text: &str) -> Option<Fix> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let start = edits.first()?.source.start;
    let mut replacement = String::new();
    let mut end = start;
    for edit in edits {
        replacement += &String::from_utf16_lossy(units.get(end as usize..edit.source.start as usize)?);
        replacement += &edit.replacement;
        end = edit.source.end;
    }
    Some(Fix { source: SourceRange { start, end }, replacement })
}

/// A C or LLVM type, as far as its bytes go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub name: String,
    pub size: u64,
    pub align: u64,
    /// Those of its parts included.
    pub unused_bits: u64,
    pub parts: Parts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parts {
    None,
    /// A flexible or variable array has no `length`.
    Elements {
        element: ShapeId,
        length: Option<u64>,
    },
    Members {
        is_union: bool,
        members: Vec<Member>,
        holes: Vec<Hole>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: Option<String>,
    /// The type as it was written.
    pub ty: String,
    pub shape: ShapeId,
    pub bit_offset: u64,
    pub bit_size: u64,
    pub is_bit_field: bool,
    pub align: u64,
    pub aligned_by: AlignedBy,
    /// What a `getelementptr` selects it by.
    pub index: Option<u32>,
    pub source: Option<SourceRange>,
}

/// What had the last word on a member's alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AlignedBy {
    Type,
    Attribute,
    Packed,
    PragmaPack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hole {
    pub bit_offset: u64,
    pub bit_size: u64,
    pub cause: Cause,
    /// The position of the member that is to blame.
    pub member: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The next member must start at a multiple of its alignment.
    Alignment,
    /// The next bit-field would have straddled two units of its type.
    Straddle,
    ZeroWidth,
    RestOfByte,
    /// Microsoft's bit-fields take a whole unit of their type.
    RestOfUnit,
    /// The size is a multiple of the alignment. With no member to blame, that comes from the record itself.
    Tail,
    /// Microsoft has no record of size zero.
    Empty,
}

/// A line of a record's table.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// 0 for a direct member.
    pub depth: usize,
    /// From the start of the outermost record.
    pub bit_offset: u64,
    /// The record that it is directly in.
    pub owner: &'a Shape,
    pub entry: Entry<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    Member(&'a Member),
    Hole(&'a Hole),
}

/// What lies at a byte offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// `retry.done`, `[2].a[3]`. Empty for the object itself.
    pub path: String,
    /// `None` for padding within what `path` names.
    pub ty: Option<String>,
    /// How many bytes of it come before the offset.
    pub into: u64,
}

impl Shape {
    pub fn members(&self) -> &[Member] {
        match &self.parts {
            Parts::Members { members, .. } => members,
            Parts::None | Parts::Elements { .. } => &[],
        }
    }

    /// Its members and holes, by offset.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let Parts::Members { members, holes, .. } = &self.parts else { return Vec::new() };
        let mut entries: Vec<_> = members.iter().map(Entry::Member).chain(holes.iter().map(Entry::Hole)).collect();
        entries.sort_by_key(|entry| entry.bits().start);
        entries
    }
}

impl Member {
    /// The path to it from the record at `path`. An anonymous member adds nothing, as in C.
    pub fn path_from(&self, path: &str) -> String {
        match &self.name {
            Some(name) if path.is_empty() => name.clone(),
            Some(name) => format!("{path}.{name}"),
            None => path.to_owned(),
        }
    }
}

impl Entry<'_> {
    /// Within its own record.
    pub fn bits(self) -> std::ops::Range<u64> {
        let (Entry::Member(&Member { bit_offset, bit_size, .. }) | Entry::Hole(&Hole { bit_offset, bit_size, .. })) =
            self;
        bit_offset..bit_offset.saturating_add(bit_size)
    }
}

impl Row<'_> {
    pub fn bit_size(&self) -> u64 {
        self.entry.bits().end - self.entry.bits().start
    }

    /// For a bit-field, or a hole that is not whole bytes: its bits, counted from the byte that it starts in.
    pub fn bit_range(&self) -> Option<String> {
        let first = self.bit_offset % 8;
        let count = self.bit_size();
        let is_bit_field = matches!(self.entry, Entry::Member(member) if member.is_bit_field);
        match count {
            _ if !is_bit_field && first == 0 && count.is_multiple_of(8) => None,
            0 => Some(String::new()),
            1 => Some(first.to_string()),
            _ => Some(format!("{first}–{}", first.saturating_add(count - 1))),
        }
    }
}

impl Layouts {
    /// The members and holes of a record, each member followed by its own.
    pub fn rows(&self, record: ShapeId) -> Vec<Row<'_>> {
        let inside = |shape: ShapeId, depth, start: u64| {
            let owner = &self.shapes[shape];
            let row =
                move |entry| Row { depth, bit_offset: start.saturating_add(Entry::bits(entry).start), owner, entry };
            owner.entries().into_iter().rev().map(row)
        };
        let mut rows = Vec::new();
        let mut pending = inside(record, 0, 0).collect::<Vec<_>>();
        while let Some(row) = pending.pop() {
            if let Entry::Member(member) = row.entry
                && rows.len() + pending.len() + self.shapes[member.shape].members().len() < MOST_NESTED_ROWS
            {
                pending.extend(inside(member.shape, row.depth + 1, row.bit_offset));
            }
            rows.push(row);
        }
        rows
    }

    /// What lies `offset` bytes from the start of an object. Unions and bit-fields give more than one answer.
    pub fn places(&self, shape: ShapeId, offset: i64) -> Vec<Place> {
        let root = &self.shapes[shape];
        let (number, into) = match i128::from(root.size) {
            _ if self.is_open_ended(shape) && offset >= 0 => (0, offset.into()),
            0 => return Vec::new(),
            size => (i128::from(offset).div_euclid(size), i128::from(offset).rem_euclid(size)),
        };
        let path = if number == 0 { String::new() } else { format!("[{number}]") };
        let mut places = Vec::new();
        let mut pending = vec![(shape, path, &root.name, into as u64)];
        while let Some((shape, path, ty, into)) = pending.pop().filter(|_| places.len() < MOST_PLACES) {
            let before = pending.len();
            match &self.shapes[shape].parts {
                Parts::None => {
                    places.push(Place { path, ty: Some(ty.clone()), into });
                    continue;
                }
                &Parts::Elements { element, length } => {
                    let Shape { name, size, .. } = &self.shapes[element];
                    let number = into.checked_div(*size).filter(|&number| length.is_none_or(|length| number < length));
                    pending.extend(number.map(|number| (element, format!("{path}[{number}]"), name, into % size)));
                }
                Parts::Members { members, .. } => {
                    let holders = members.iter().rev().filter(|member| self.holds(shape, member, into));
                    pending.extend(holders.map(|it| (it.shape, it.path_from(&path), &it.ty, into - it.bit_offset / 8)));
                }
            }
            if pending.len() == before {
                places.push(Place { path, ty: None, into: 0 });
            }
        }
        places
    }

    /// Whether `member` is the flexible array that ends `record`.
    pub fn is_open_end(&self, record: ShapeId, member: &Member) -> bool {
        self.is_flexible(member.shape)
            && self.shapes[record].members().last().is_some_and(|last| std::ptr::eq(last, member))
    }

    fn is_flexible(&self, shape: ShapeId) -> bool {
        matches!(self.shapes[shape].parts, Parts::Elements { length: None, .. })
    }

    /// Whether what lies past its size is still part of it.
    pub fn is_open_ended(&self, shape: ShapeId) -> bool {
        self.is_flexible(self.shapes[shape].members().last().map_or(shape, |last| last.shape))
    }

    fn holds(&self, record: ShapeId, member: &Member, byte: u64) -> bool {
        let bits = Entry::Member(member).bits();
        let is_filler = member.is_bit_field && member.name.is_none();
        !is_filler && bits.start / 8 <= byte && (byte < bits.end.div_ceil(8) || self.is_open_end(record, member))
    }
}

//! Cuts an object into the labelled cells and the rows of its byte map. However large it is, they are few.

use std::ops::Range;

use proto::layout::{Entry, Layouts, Parts, ShapeId};

/// Bits from the base pointer, which may lie before it.
pub type Bits = Range<i128>;

/// A part of at most this many bits shows its own parts. A larger one does so only around the focus.
const OPENED: i128 = 8 * 64;
const MOST_CELLS: usize = 1000;
const MOST_ROWS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub bits: Bits,
    /// `None` for padding.
    pub path: Option<String>,
    /// The cells of one direct member have one hue.
    pub hue: Option<usize>,
}

pub struct Cutter<'a> {
    pub layouts: &'a Layouts,
    pub focus: Option<Bits>,
    /// The member to show of each union. Any other union is one cell.
    pub through: &'a [(ShapeId, usize)],
}

/// A cell, and the shape by which it can be cut further.
type Part = (Cell, Option<ShapeId>);

fn bits(bytes: u64) -> i128 {
    8 * i128::from(bytes)
}

fn padding(bits: Bits) -> Part {
    (Cell { bits, path: None, hue: None }, None)
}

impl Cell {
    fn path(&self) -> &str {
        self.path.as_deref().unwrap_or_default()
    }

    /// The bits of a member or hole of the record that this cell is.
    fn place(&self, entry: Entry) -> Bits {
        self.bits.start + i128::from(entry.bits().start)..self.bits.start + i128::from(entry.bits().end)
    }
}

impl Cutter<'_> {
    /// The object at the base, in rising order, with its neighbours as far as the focus.
    pub fn cells(&self, object: ShapeId) -> Vec<Cell> {
        self.cells_within(object, i64::MIN..i64::MAX)
    }

    /// The same, with no neighbour that is not within these bytes from the base.
    pub fn cells_within(&self, object: ShapeId, allocation: Range<i64>) -> Vec<Cell> {
        let shape = &self.layouts.shapes[object];
        let whole = Cell { bits: 0..bits(shape.size), path: Some(String::new()), hue: None };
        let start = self.focus.as_ref().map_or(0, |focus| focus.start);
        let is_open_ended = self.layouts.is_open_ended(object) && start >= 0;
        let is_scalar = shape.parts == Parts::None;
        let numbers = match start.checked_div_euclid(whole.bits.end) {
            Some(number) if !is_open_ended => {
                // A lone `int` would show nothing of what a pointer to it can reach.
                let at_least = if is_scalar { (bits(16) / whole.bits.end).max(2) } else { 1 };
                let [first, end] = [allocation.start, allocation.end].map(|byte| 8 * i128::from(byte) / whole.bits.end);
                number.max(first).min(0)..at_least.max(number + 1).min(end).max(1)
            }
            _ => 0..1,
        };
        let mut pending = if numbers == (0..1) && !is_scalar {
            self.cut(&whole, object).unwrap_or_else(|| vec![(whole.clone(), None)])
        } else {
            self.elements(&whole, object, numbers)
        };
        pending.reverse();
        let mut cells = Vec::new();
        while let Some((cell, shape)) = pending.pop() {
            let is_small = cell.bits.end - cell.bits.start <= OPENED && cells.len() < MOST_CELLS;
            let opens = is_small || self.focus.is_some() && cell.bits.contains(&start);
            match shape.filter(|_| opens).and_then(|shape| self.cut(&cell, shape)) {
                Some(parts) => pending.extend(parts.into_iter().rev()),
                None => cells.push(cell),
            }
        }
        cells.retain(|cell| !cell.bits.is_empty());
        cells
    }

    /// `None` for what has no parts to show.
    fn cut(&self, whole: &Cell, id: ShapeId) -> Option<Vec<Part>> {
        match &self.layouts.shapes[id].parts {
            Parts::None => None,
            &Parts::Elements { element, length } => {
                // An array of unknown length is drawn as far as the focus.
                let stride = bits(self.layouts.shapes[element].size);
                let reached = self.focus.as_ref().map_or(0, |focus| focus.end - whole.bits.start);
                let length = length.map(i128::from).or((reached + stride - 1).checked_div(stride))?;
                Some(self.elements(whole, element, 0..length))
            }
            Parts::Members { is_union: true, members, .. } => {
                let Some(&(_, used)) = self.through.iter().find(|(union, _)| *union == id) else {
                    let paths: Vec<_> = members.iter().take(4).map(|member| member.path_from(whole.path())).collect();
                    return Some(vec![(Cell { path: Some(paths.join(" | ")), ..whole.clone() }, None)]);
                };
                let used = self.member(whole, id, used);
                let rest = padding(used.0.bits.end..whole.bits.end);
                Some(vec![used, rest])
            }
            Parts::Members { members, holes, .. } => {
                let mut parts: Vec<Part> = (0..members.len()).map(|at| self.member(whole, id, at)).collect();
                // A flexible array may start in the tail padding, and its elements then lie over that.
                let open_end = parts.last().filter(|(cell, shape)| shape.is_some() && cell.bits.is_empty());
                let end = open_end.map_or(i128::MAX, |(cell, _)| cell.bits.start);
                let holes = holes.iter().map(|hole| whole.place(Entry::Hole(hole)));
                parts.extend(holes.filter(|hole| hole.start < end).map(padding));
                parts.sort_by_key(|(cell, _)| cell.bits.start);
                Some(parts)
            }
        }
    }

    fn member(&self, whole: &Cell, record: ShapeId, at: usize) -> Part {
        let member = &self.layouts.shapes[record].members()[at];
        let bits = whole.place(Entry::Member(member));
        let is_filler = member.is_bit_field && member.name.is_none();
        let is_entered = self.focus.as_ref().is_some_and(|focus| focus.start >= bits.start && !focus.is_empty());
        // What has no bits stays closed, since empty structs can nest by the million.
        let opens =
            !member.is_bit_field && (!bits.is_empty() || is_entered && self.layouts.is_open_end(record, member));
        let path = (!is_filler).then(|| member.path_from(whole.path()));
        (Cell { bits, path, hue: whole.hue.or(Some(at)) }, opens.then_some(member.shape))
    }

    /// Each element if they are few, or else the one in focus between two runs. Element 0 is where `whole` starts.
    fn elements(&self, whole: &Cell, element: ShapeId, numbers: Range<i128>) -> Vec<Part> {
        let stride = bits(self.layouts.shapes[element].size);
        let path = whole.path();
        let run = |part: Range<i128>| {
            let is_one = part.end - part.start == 1;
            let path = match part.start {
                first if is_one => format!("{path}[{first}]"),
                _ if part == numbers && !path.is_empty() => path.to_owned(),
                first => format!("{path}[{first}…{}]", part.end - 1),
            };
            let bits = whole.bits.start + part.start * stride..whole.bits.start + part.end * stride;
            (Cell { bits, path: Some(path), hue: whole.hue }, is_one.then_some(element))
        };
        let focus = self.focus.as_ref().filter(|focus| focus.end - focus.start <= stride);
        let focused = focus.and_then(|focus| (focus.start - whole.bits.start).checked_div_euclid(stride));
        let runs = match focused.filter(|number| numbers.contains(number)) {
            _ if stride > 8 && (numbers.end - numbers.start) * stride <= OPENED => {
                numbers.clone().map(|n| n..n + 1).collect()
            }
            Some(number) => vec![numbers.start..number, number..number + 1, number + 1..numbers.end],
            None => vec![numbers.clone()],
        };
        runs.into_iter().filter(|part| !part.is_empty() && stride > 0).map(run).collect()
    }
}

/// The first bit of each row to draw, where a row has `width` bits. `None` stands for rows that are left out.
pub fn rows(cells: &[Cell], focus: Option<&Bits>, width: i128) -> Vec<Option<i128>> {
    let ranges = cells.iter().map(|cell| &cell.bits).chain(focus.filter(|focus| !focus.is_empty()));
    let mut numbers: Vec<i128> =
        ranges.flat_map(|bits| [bits.start, bits.end - 1]).map(|bit| bit.div_euclid(width)).collect();
    numbers.sort();
    numbers.dedup();
    let mut rows = Vec::new();
    for (at, &number) in numbers.iter().enumerate() {
        match numbers.get(at + 1).map_or(number + 1, |&next| next) {
            next if next - number > 3 => rows.extend([Some(number * width), None]),
            next => rows.extend((number..next).map(|number| Some(number * width))),
        }
    }
    let focused = focus.and_then(|focus| rows.iter().position(|row| row.is_some_and(|row| row + width > focus.start)));
    let first = focused.unwrap_or(0).saturating_sub(MOST_ROWS / 2).min(rows.len().saturating_sub(MOST_ROWS));
    let shown = first..rows.len().min(first + MOST_ROWS);
    let gap = |is_cut: bool| is_cut.then_some(None);
    let mut kept: Vec<_> = gap(first > 0).into_iter().chain(rows[shown.clone()].iter().copied()).collect();
    kept.extend(gap(shown.end < rows.len()));
    kept.dedup();
    kept
}

#[cfg(test)]
mod tests {
    use proto::layout::Shape;

    use super::*;

    /// The labels of an array of `length` four-byte elements, with one of them in focus.
    fn labels(length: u64, focused: i128) -> (Vec<String>, usize) {
        let shape = |size, parts| Shape { name: String::new(), size, align: 4, unused_bits: 0, parts };
        let shapes =
            vec![shape(4, Parts::None), shape(4 * length, Parts::Elements { element: 0, length: Some(length) })];
        let layouts = Layouts { shapes, ..Layouts::default() };
        let focus = 32 * focused..32 * focused + 32;
        let cells = Cutter { layouts: &layouts, focus: Some(focus.clone()), through: &[] }.cells(1);
        (cells.iter().flat_map(|cell| cell.path.clone()).collect(), rows(&cells, Some(&focus), 128).len())
    }

    #[test]
    fn a_huge_array_is_cut_around_the_focus_only() {
        let (labels, rows) = labels(1 << 50, 5000);
        assert_eq!(labels, ["[0…4999]", "[5000]", "[5001…1125899906842623]"]);
        // The first row, a gap, the row before the focus, its own, a gap, and the last.
        assert_eq!(rows, 6);
    }

    #[test]
    fn a_focus_before_the_base_brings_in_the_neighbour() {
        assert_eq!(labels(2, -1).0, ["[-1][0]", "[-1][1]", "[0][0]", "[0][1]"]);
    }
}

//! The values that an integer or a pointer can have, as a few intervals: `[-INF, -1][1, 9]`.

use std::fmt;
use std::rc::Rc;

use ctypes::IntFormat;
use smallvec::SmallVec;

/// A set of numbers. Operations may add numbers to the true result, but never leave one out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueRange {
    format: IntFormat,
    parts: Parts,
}

/// Its least and its greatest number.
type Interval = (i128, i128);

/// An interval with its ends counted from the format's least number, so that each fits a machine word.
type Stretch = (u64, u64);

/// The stretches rise, and no two touch. Ranges are copied all the time, and nearly all have one or two.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Parts {
    None,
    One([Stretch; 1]),
    Two([Stretch; 2]),
    Many(Rc<[Stretch]>),
}

impl Parts {
    /// None of the stretches is empty.
    fn joining(stretches: &mut [Stretch]) -> Parts {
        if !stretches.is_sorted() {
            stretches.sort_unstable();
        }
        let mut count = 0;
        for at in 0..stretches.len() {
            let (low, high) = stretches[at];
            match stretches[..count].last_mut() {
                Some((_, end)) if count == MOST_PARTS || low <= end.saturating_add(1) => *end = high.max(*end),
                _ => {
                    stretches[count] = (low, high);
                    count += 1;
                }
            }
        }
        match stretches[..count] {
            [] => Parts::None,
            [only] => Parts::One([only]),
            [first, second] => Parts::Two([first, second]),
            _ => Parts::Many(stretches[..count].into()),
        }
    }
}

/// Beyond so many intervals the last ones become one.
const MOST_PARTS: usize = 32;

impl ValueRange {
    /// The widest type that has ranges. Sums of its numbers fit an `i128`.
    pub const MOST_BITS: u8 = 64;

    /// What lies in the format and in one of the intervals, which may overlap or be empty.
    pub fn new(format: IntFormat, intervals: impl IntoIterator<Item = (i128, i128)>) -> ValueRange {
        let mut stretches = SmallVec::<[Stretch; 4]>::new();
        intervals.into_iter().for_each(|interval| {
            if let Some(stretch) = stretch_of(format, interval) {
                stretches.push(stretch);
            }
        });
        ValueRange { format, parts: Parts::joining(&mut stretches) }
    }

    pub fn between(format: IntFormat, low: i128, high: i128) -> ValueRange {
        ValueRange { format, parts: stretch_of(format, (low, high)).map_or(Parts::None, |only| Parts::One([only])) }
    }

    pub fn exactly(format: IntFormat, value: i128) -> ValueRange {
        ValueRange::between(format, value, value)
    }

    pub fn any(format: IntFormat) -> ValueRange {
        ValueRange { format, parts: Parts::One([whole(format)]) }
    }

    /// The range of a name where control never comes.
    pub fn none(format: IntFormat) -> ValueRange {
        ValueRange { format, parts: Parts::None }
    }

    pub fn all_but(format: IntFormat, value: i128) -> ValueRange {
        ValueRange::new(format, [(i128::MIN, value - 1), (value + 1, i128::MAX)])
    }

    pub fn format(&self) -> IntFormat {
        self.format
    }

    /// Its intervals, in rising order.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (i128, i128)> {
        self.stretches().iter().map(|&stretch| self.interval_of(stretch))
    }

    /// The least and the greatest number, unless there is none.
    pub fn bounds(&self) -> Option<(i128, i128)> {
        self.extent().map(|extent| self.interval_of(extent))
    }

    pub fn constant(&self) -> Option<i128> {
        self.bounds().filter(|(low, high)| low == high).map(|(low, _)| low)
    }

    pub fn is_empty(&self) -> bool {
        self.stretches().is_empty()
    }

    pub fn tells_nothing(&self) -> bool {
        self.stretches() == [whole(self.format)]
    }

    pub fn contains(&self, value: i128) -> bool {
        self.parts().any(|(low, high)| (low..=high).contains(&value))
    }

    /// Whether it has numbers, and all of them lie from `low` to `high`.
    pub fn lies_within(&self, low: i128, high: i128) -> bool {
        self.bounds().is_some_and(|(least, greatest)| low <= least && greatest <= high)
    }

    pub fn fits(&self, format: IntFormat) -> bool {
        self.bounds().is_some_and(|(low, high)| [low, high].iter().all(|&end| self.format.wrap(end).fits(format)))
    }

    pub fn union(&self, other: &ValueRange) -> ValueRange {
        if self.surely_covers(other) {
            self.clone()
        } else if other.surely_covers(self) {
            other.clone()
        } else {
            ValueRange::new(self.format, self.parts().chain(other.parts()))
        }
    }

    pub fn intersection(&self, other: &ValueRange) -> ValueRange {
        if other.surely_covers(self) {
            self.clone()
        } else if self.surely_covers(other) {
            other.clone()
        } else {
            ValueRange::new(self.format, self.overlaps(other))
        }
    }

    /// Whether the two have a number in common.
    pub fn meets(&self, other: &ValueRange) -> bool {
        self.overlaps(other).any(|(low, high)| low <= high)
    }

    pub fn without(&self, low: i128, high: i128) -> ValueRange {
        self.intersection(&ValueRange::new(self.format, [(i128::MIN, low - 1), (high + 1, i128::MAX)]))
    }

    /// What each interval shares with each of the other's, which may be nothing.
    fn overlaps(&self, other: &ValueRange) -> impl Iterator<Item = Interval> {
        self.parts().flat_map(|a| other.parts().map(move |b| (a.0.max(b.0), a.1.min(b.1))))
    }

    /// Whether it is plain at a glance that it has all the numbers of the other, in the same format.
    fn surely_covers(&self, other: &ValueRange) -> bool {
        self.format == other.format
            && match (self.stretches(), other.extent()) {
                (_, None) => true,
                (&[(low, high)], Some((least, greatest))) => low <= least && greatest <= high,
                (own, _) => own == other.stretches(),
            }
    }

    fn stretches(&self) -> &[Stretch] {
        match &self.parts {
            Parts::None => &[],
            Parts::One(parts) => parts,
            Parts::Two(parts) => parts,
            Parts::Many(parts) => parts,
        }
    }

    fn extent(&self) -> Option<Stretch> {
        Some((self.stretches().first()?.0, self.stretches().last()?.1))
    }

    fn interval_of(&self, (low, high): Stretch) -> Interval {
        let least = least_of(self.format);
        (least + i128::from(low), least + i128::from(high))
    }
}

fn least_of(format: IntFormat) -> i128 {
    if format.signed { (-1_i64 << (format.bits - 1)).into() } else { 0 }
}

fn whole(format: IntFormat) -> Stretch {
    (0, u64::MAX >> (ValueRange::MOST_BITS - format.bits))
}

/// The part of the interval that lies in the format, if any does.
fn stretch_of(format: IntFormat, (low, high): Interval) -> Option<Stretch> {
    let least = least_of(format);
    let low = low.max(least);
    let high = high.min(least + i128::from(whole(format).1));
    (low <= high).then(|| ((low - least) as u64, (high - least) as u64))
}

/// As in GCC's `-details` dumps.
impl fmt::Display for ValueRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return out.write_str("UNDEFINED");
        }
        if self.tells_nothing() {
            return out.write_str("VARYING");
        }
        let end = |value: i128| match value {
            _ if self.format.bits == 1 => value.to_string(),
            _ if self.format.signed && value == self.format.min().value() => "-INF".to_owned(),
            _ if value == self.format.max().value() => "+INF".to_owned(),
            _ => value.to_string(),
        };
        self.parts().try_for_each(|(low, high)| write!(out, "[{}, {}]", end(low), end(high)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INT: IntFormat = IntFormat { bits: 32, signed: true };

    #[test]
    fn intervals_that_touch_become_one() {
        assert_eq!(ValueRange::new(INT, [(7, 9), (1, 3), (4, 5), (3, 2)]).to_string(), "[1, 5][7, 9]");
        assert_eq!(ValueRange::all_but(INT, 0).to_string(), "[-INF, -1][1, +INF]");
        assert_eq!(ValueRange::all_but(INT, 0).union(&ValueRange::exactly(INT, 0)).to_string(), "VARYING");
    }

    #[test]
    fn the_widest_and_the_narrowest_formats_keep_their_ends() {
        for (bits, signed) in [(64, true), (64, false), (1, true), (1, false)] {
            let format = IntFormat { bits, signed };
            let ends = [format.min().value(), format.max().value()];
            let [least, greatest] = ends.map(|end| ValueRange::exactly(format, end));
            assert_eq!(ValueRange::any(format).bounds(), Some(ends.into()));
            assert_eq!(greatest.union(&least).bounds(), Some(ends.into()));
            assert!(ValueRange::all_but(format, ends[1]).union(&greatest).tells_nothing());
            assert!(ValueRange::exactly(format, ends[1] + 1).is_empty() && !least.meets(&greatest));
        }
    }

    #[test]
    fn too_many_intervals_lose_gaps_and_no_numbers() {
        let even = ValueRange::new(INT, (0..100).map(|half| (2 * half, 2 * half)));
        assert_eq!(even.parts().len(), MOST_PARTS);
        assert!((0..100).all(|half| even.contains(2 * half)));
    }
}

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

/// The intervals rise, and no two touch. Ranges are copied all the time, and nearly all have one or two.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Parts {
    None,
    One([Interval; 1]),
    Two([Interval; 2]),
    Many(Rc<[Interval]>),
}

impl Parts {
    fn of(intervals: &[Interval]) -> Parts {
        match *intervals {
            [] => Parts::None,
            [only] => Parts::One([only]),
            [first, second] => Parts::Two([first, second]),
            _ => Parts::Many(intervals.into()),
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
        let least = format.min().value();
        let greatest = format.max().value();
        let mut within = SmallVec::<[Interval; 4]>::new();
        intervals.into_iter().for_each(|(low, high)| {
            if low <= high && low <= greatest && high >= least {
                within.push((low.max(least), high.min(greatest)));
            }
        });
        ValueRange { format, parts: joined(&mut within) }
    }

    pub fn between(format: IntFormat, low: i128, high: i128) -> ValueRange {
        let low = low.max(format.min().value());
        let high = high.min(format.max().value());
        ValueRange { format, parts: if low <= high { Parts::One([(low, high)]) } else { Parts::None } }
    }

    pub fn exactly(format: IntFormat, value: i128) -> ValueRange {
        ValueRange::between(format, value, value)
    }

    pub fn any(format: IntFormat) -> ValueRange {
        ValueRange { format, parts: Parts::One([(format.min().value(), format.max().value())]) }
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

    pub fn parts(&self) -> &[(i128, i128)] {
        match &self.parts {
            Parts::None => &[],
            Parts::One(parts) => parts,
            Parts::Two(parts) => parts,
            Parts::Many(parts) => parts,
        }
    }

    /// The least and the greatest number, unless there is none.
    pub fn bounds(&self) -> Option<(i128, i128)> {
        Some((self.parts().first()?.0, self.parts().last()?.1))
    }

    pub fn constant(&self) -> Option<i128> {
        self.bounds().filter(|(low, high)| low == high).map(|(low, _)| low)
    }

    pub fn is_empty(&self) -> bool {
        self.parts().is_empty()
    }

    pub fn tells_nothing(&self) -> bool {
        self.parts() == [(self.format.min().value(), self.format.max().value())]
    }

    pub fn contains(&self, value: i128) -> bool {
        self.parts().iter().any(|&(low, high)| (low..=high).contains(&value))
    }

    /// Whether it has numbers, and all of them lie from `low` to `high`.
    pub fn lies_within(&self, low: i128, high: i128) -> bool {
        self.bounds().is_some_and(|(least, greatest)| low <= least && greatest <= high)
    }

    pub fn fits(&self, format: IntFormat) -> bool {
        self.bounds().is_some_and(|(low, high)| [low, high].iter().all(|&end| self.format.wrap(end).fits(format)))
    }

    pub fn union(&self, other: &ValueRange) -> ValueRange {
        if self.is_empty() && self.format == other.format {
            return other.clone();
        }
        ValueRange::new(self.format, self.parts().iter().chain(other.parts()).copied())
    }

    pub fn intersection(&self, other: &ValueRange) -> ValueRange {
        match (self.parts(), other.parts()) {
            (_, &[(low, high)]) if self.lies_within(low, high) => self.clone(),
            (&[(low, high)], _) if other.lies_within(low, high) => ValueRange { format: self.format, ..other.clone() },
            _ => ValueRange::new(self.format, self.overlaps(other)),
        }
    }

    /// Whether the two have a number in common.
    pub fn meets(&self, other: &ValueRange) -> bool {
        self.overlaps(other).any(|(low, high)| low <= high)
    }

    /// What each interval shares with each of the other's, which may be nothing.
    fn overlaps(&self, other: &ValueRange) -> impl Iterator<Item = Interval> {
        self.parts().iter().flat_map(|a| other.parts().iter().map(move |b| (a.0.max(b.0), a.1.min(b.1))))
    }

    pub fn without(&self, low: i128, high: i128) -> ValueRange {
        self.intersection(&ValueRange::new(self.format, [(i128::MIN, low - 1), (high + 1, i128::MAX)]))
    }
}

/// None of the intervals is empty.
fn joined(intervals: &mut [Interval]) -> Parts {
    intervals.sort_unstable();
    let mut count = 0;
    for at in 0..intervals.len() {
        let (low, high) = intervals[at];
        match intervals[..count].last_mut() {
            Some((_, end)) if count == MOST_PARTS || low <= *end + 1 => *end = high.max(*end),
            _ => {
                intervals[count] = (low, high);
                count += 1;
            }
        }
    }
    Parts::of(&intervals[..count])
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
        self.parts().iter().try_for_each(|&(low, high)| write!(out, "[{}, {}]", end(low), end(high)))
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
    fn too_many_intervals_lose_gaps_and_no_numbers() {
        let even = ValueRange::new(INT, (0..100).map(|half| (2 * half, 2 * half)));
        assert_eq!(even.parts().len(), MOST_PARTS);
        assert!((0..100).all(|half| even.contains(2 * half)));
    }
}

//! How likely control is to take an edge, once it has reached the edge's source.

use std::fmt;
use std::ops::{Add, Div, Sub};

/// A fraction, or unknown. At `-O0` GCC estimates none, and what it adds to an unknown one stays unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Probability(Option<u32>);

impl Probability {
    const WHOLE: u32 = 1 << 27;

    pub const UNKNOWN: Probability = Probability(None);
    pub const NEVER: Probability = Probability(Some(0));
    pub const ALWAYS: Probability = Probability(Some(Probability::WHOLE));
    /// Just under one in 2,000.
    pub const VERY_UNLIKELY: Probability = Probability(Some(Probability::WHOLE / 2000));

    /// `part` in `whole`, rounded to the nearest.
    pub fn of(part: u64, whole: u64) -> Probability {
        let scaled = (u128::from(part) * u128::from(Probability::WHOLE) + u128::from(whole / 2)) / u128::from(whole);
        Probability(Some(scaled.min(Probability::WHOLE.into()) as u32))
    }

    /// From 0 to 1.
    pub fn fraction(self) -> Option<f64> {
        self.0.map(|parts| f64::from(parts) / f64::from(Probability::WHOLE))
    }

    /// That of the other outcome.
    #[must_use]
    pub fn inverse(self) -> Probability {
        Probability(self.0.map(|parts| Probability::WHOLE - parts))
    }

    /// That much of `amount`, rounded to the nearest.
    pub(crate) fn part_of(self, amount: u64) -> Option<u64> {
        let whole = u128::from(Probability::WHOLE);
        self.0.map(|parts| ((u128::from(amount) * u128::from(parts) + whole / 2) / whole) as u64)
    }

    /// Its share of `total`. `None` if there is nothing to share.
    pub(crate) fn share_of(self, total: Probability) -> Option<Probability> {
        let (part, whole) = self.0.zip(total.0).filter(|&(_, whole)| whole > 0)?;
        Some(Probability::of(part.into(), whole.into()))
    }
}

impl Add for Probability {
    type Output = Probability;

    fn add(self, other: Probability) -> Probability {
        Probability(self.0.zip(other.0).map(|(a, b)| (a + b).min(Probability::WHOLE)))
    }
}

impl Sub for Probability {
    type Output = Probability;

    fn sub(self, other: Probability) -> Probability {
        Probability(self.0.zip(other.0).map(|(a, b)| a.saturating_sub(b)))
    }
}

/// One of so many equal shares.
impl Div<usize> for Probability {
    type Output = Probability;

    fn div(self, shares: usize) -> Probability {
        Probability(self.0.map(|parts| ((parts as usize + shares / 2) / shares) as u32))
    }
}

/// As a dump shows it: `[INV]`, `[33.33%]`.
impl fmt::Display for Probability {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(parts) = self.0 else { return out.write_str("[INV]") };
        let whole = u64::from(Probability::WHOLE);
        let hundredths = (u64::from(parts) * 10_000 + whole / 2) / whole;
        // Only what never happens shows as zero.
        let hundredths = hundredths.max(u64::from(parts > 0));
        write!(out, "[{}.{:02}%]", hundredths / 100, hundredths % 100)
    }
}

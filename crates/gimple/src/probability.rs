//! How likely control is to take an edge, once it has reached the edge's source.

use std::fmt;
use std::ops::Add;

/// A fraction, or unknown. At `-O0` GCC estimates none, and what it adds to an unknown one stays unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Probability(Option<u32>);

impl Probability {
    const WHOLE: u32 = 1 << 27;

    pub const UNKNOWN: Probability = Probability(None);
    pub const NEVER: Probability = Probability(Some(0));
    pub const ALWAYS: Probability = Probability(Some(Probability::WHOLE));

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

//! Arithmetic on complex constants.

use crate::{Real, RealFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Complex {
    pub real: Real,
    pub imaginary: Real,
}

impl Complex {
    pub fn from_real(real: Real) -> Complex {
        Complex { real, imaginary: Real::from_bits(real.format(), 0) }
    }

    #[must_use]
    pub fn convert(self, format: RealFormat) -> Complex {
        Complex { real: self.real.convert(format), imaginary: self.imaginary.convert(format) }
    }

    #[must_use]
    pub fn conjugate(self) -> Complex {
        Complex { imaginary: -self.imaginary, ..self }
    }

    #[must_use]
    pub fn negated(self) -> Complex {
        Complex { real: -self.real, imaginary: -self.imaginary }
    }

    #[must_use]
    pub fn plus(self, other: Complex) -> Complex {
        Complex { real: self.real.plus(other.real).0, imaginary: self.imaginary.plus(other.imaginary).0 }
    }

    /// Computed with 113 bits and then rounded, since GCC gives the nearest value to the exact one.
    /// `None` unless the result is finite.
    pub fn times(self, other: Complex) -> Option<Complex> {
        self.wide_product(other).rounded(self.real.format())
    }

    /// Like [`Complex::times`].
    pub fn divided_by(self, other: Complex) -> Option<Complex> {
        let numerator = self.wide_product(other.conjugate());
        let denominator = other.wide_product(other.conjugate()).real;
        let [real, imaginary] = [numerator.real, numerator.imaginary].map(|part| part.divided_by(denominator).0);
        Complex { real, imaginary }.rounded(self.real.format())
    }

    fn wide_product(self, other: Complex) -> Complex {
        let Complex { real: a, imaginary: b } = self.convert(RealFormat::Quad);
        let Complex { real: c, imaginary: d } = other.convert(RealFormat::Quad);
        Complex { real: a.times(c).0.minus(b.times(d).0).0, imaginary: a.times(d).0.plus(b.times(c).0).0 }
    }

    fn rounded(self, format: RealFormat) -> Option<Complex> {
        let result = self.convert(format);
        [result.real, result.imaginary].iter().all(|part| !part.is_nan() && !part.is_infinite()).then_some(result)
    }
}

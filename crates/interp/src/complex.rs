//! The product and the quotient of complex numbers, rounded at the same points as in a compiled program.

use ctypes::{Real, RealFormat};
use tree::BinaryOp;

use crate::problem::Problem;

/// `(a + bi) op (c + di)`, on the bit patterns of the four parts.
pub(crate) fn operate(op: BinaryOp, format: RealFormat, parts: [u128; 4]) -> Result<[u128; 2], Problem> {
    let parts = parts.map(|bits| Real::from_bits(format, bits));
    let [a, b, c, d] = parts;
    let result = match op {
        BinaryOp::Mult => [a.times(c).0.minus(b.times(d).0).0, a.times(d).0.plus(b.times(c).0).0],
        _ if c.is_zero() && d.is_zero() => [a, b].map(|part| part.divided_by(c).0),
        // A `double` has room for the squares of any `float`.
        _ if format == RealFormat::Single => by_conjugate(parts.map(|part| part.convert(RealFormat::Double))),
        _ if parts.iter().any(|&part| is_extreme(part)) => {
            return Err(Problem::unsupported("running a complex division on numbers this large or small"));
        }
        _ => by_ratio(parts),
    };
    // Annex G of the C standard turns some of these back into infinities.
    let is_finite = |part: &Real| !part.is_infinite() && !part.is_nan();
    let may_recover =
        parts.iter().any(|part| part.is_infinite()) || op == BinaryOp::Mult && parts.iter().all(is_finite);
    if result.iter().all(|part| part.is_nan()) && may_recover {
        return Err(Problem::unsupported("running complex arithmetic on infinities"));
    }
    Ok(result.map(|part| part.convert(format).bits()))
}

/// Near the ends of the range the library scales the operands first.
fn is_extreme(part: Real) -> bool {
    !part.is_zero() && !part.is_nan() && !part.is_infinite() && !(1e-100..1e100).contains(&part.abs().to_f64())
}

/// The schoolbook formula.
fn by_conjugate([a, b, c, d]: [Real; 4]) -> [Real; 2] {
    let norm = c.times(c).0.plus(d.times(d).0).0;
    [a.times(c).0.plus(b.times(d).0).0, b.times(c).0.minus(a.times(d).0).0].map(|part| part.divided_by(norm).0)
}

/// Smith's method (1962), which divides through by the larger part of the divisor so that nothing is squared.
fn by_ratio([a, b, c, d]: [Real; 4]) -> [Real; 2] {
    let (parts, denominator) = if c.abs().compare(d.abs()).is_some_and(|order| order.is_lt()) {
        let ratio = c.divided_by(d).0;
        ([a.times(ratio).0.plus(b).0, b.times(ratio).0.minus(a).0], c.times(ratio).0.plus(d).0)
    } else {
        let ratio = d.divided_by(c).0;
        ([b.times(ratio).0.plus(a).0, b.minus(a.times(ratio).0).0], d.times(ratio).0.plus(c).0)
    };
    parts.map(|part| part.divided_by(denominator).0)
}

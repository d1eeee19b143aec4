//! The values of complex constant expressions. Only a static initializer asks, so they are not worked out ahead.

use ctypes::{Complex, Real};

use super::{BinaryOp, Constant, Conversion, ExprId, ExprKind, Init, UnaryOp, Unit};

/// How many nodes one constant may take. Each `const` variable that it reads could double them.
const MAX_NODES: u32 = 256;

impl Unit {
    /// The value of a complex expression, if it needs no code to run.
    pub fn complex_constant(&self, id: ExprId) -> Option<Complex> {
        let mut budget = MAX_NODES;
        self.as_complex(id, &mut budget)
    }

    fn real_constant(&self, id: ExprId) -> Option<Real> {
        if let Constant::Real(real) = self.constant(id)? { Some(real) } else { None }
    }

    fn as_complex(&self, id: ExprId, budget: &mut u32) -> Option<Complex> {
        *budget = budget.checked_sub(1)?;
        let format = self.types.real_format(self.types.complex_part(self.exprs[id].ty)?)?;
        let value = match self.exprs[id].kind {
            ExprKind::Imaginary(imaginary) => Complex { real: Real::from_bits(format, 0), imaginary },
            ExprKind::MakeComplex { real, imaginary } => {
                Complex { real: self.real_constant(real)?, imaginary: self.real_constant(imaginary)? }
            }
            ExprKind::Convert { kind: Conversion::Load, operand } => {
                let ExprKind::Decl(decl) = self.exprs[operand].kind else { return None };
                let decl = &self.decls[decl];
                let is_fixed = self.types.is_const(decl.ty) && !self.types.is_volatile(decl.ty);
                let Some(Init::Value(value)) = decl.init.as_ref().filter(|_| is_fixed) else { return None };
                self.as_complex(*value, budget)?
            }
            ExprKind::Convert { operand, .. } if self.types.is_complex(self.exprs[operand].ty) => {
                self.as_complex(operand, budget)?
            }
            ExprKind::Convert { operand, .. } => Complex::from_real(match self.constant(operand)? {
                Constant::Int(int) => Real::from_int(format, int),
                Constant::Real(real) => real,
                Constant::Address(_) => return None,
            }),
            ExprKind::Unary { op: UnaryOp::Negate, operand } => self.as_complex(operand, budget)?.negated(),
            ExprKind::Unary { op: UnaryOp::Complement, operand } => self.as_complex(operand, budget)?.conjugate(),
            ExprKind::Unary { op: UnaryOp::Plus, operand } => self.as_complex(operand, budget)?,
            ExprKind::Binary { op, lhs, rhs } => self.complex_operation(op, lhs, rhs, budget)?,
            _ => return None,
        };
        Some(value.convert(format))
    }

    /// A real operand has no imaginary part, not even a zero whose sign could matter.
    fn complex_operation(&self, op: BinaryOp, lhs: ExprId, rhs: ExprId, budget: &mut u32) -> Option<Complex> {
        let (left, right) = (self.real_constant(lhs), self.real_constant(rhs));
        let a = left.map(Complex::from_real).or_else(|| self.as_complex(lhs, budget))?;
        let b = right.map(Complex::from_real).or_else(|| self.as_complex(rhs, budget))?;
        let scaled =
            |z: Complex, scale: &dyn Fn(Real) -> Real| Complex { real: scale(z.real), imaginary: scale(z.imaginary) };
        let b = if op == BinaryOp::Sub { b.negated() } else { b };
        match (op, left, right) {
            (BinaryOp::Add | BinaryOp::Sub, Some(_), _) => Some(Complex { imaginary: b.imaginary, ..a.plus(b) }),
            (BinaryOp::Add | BinaryOp::Sub, _, Some(_)) => Some(Complex { imaginary: a.imaginary, ..a.plus(b) }),
            (BinaryOp::Add | BinaryOp::Sub, ..) => Some(a.plus(b)),
            (BinaryOp::Mul, Some(x), _) => Some(scaled(b, &|part| part.times(x).0)),
            (BinaryOp::Mul, _, Some(x)) => Some(scaled(a, &|part| part.times(x).0)),
            (BinaryOp::Mul, ..) => a.times(b),
            (BinaryOp::Div, _, Some(x)) => Some(scaled(a, &|part| part.divided_by(x).0)),
            (BinaryOp::Div, ..) => a.divided_by(b),
            _ => None,
        }
    }
}

//! Whether two trees have the same value, judged by their shape.

use crate::{Kind, TreeId, Trees};

impl Trees {
    /// Whether two trees surely have the same value. A tree with side effects differs even from itself.
    pub fn same(&self, a: TreeId, b: TreeId) -> bool {
        match (self.kind(a), self.kind(b)) {
            (Kind::Int { value: x, .. }, Kind::Int { value: y, .. }) => return self[x].compare(self[y]).is_eq(),
            (Kind::Ssa(x), Kind::Ssa(y)) if x != y => return false,
            (Kind::Ssa(_), Kind::Ssa(_)) if self.ty(a) == self.ty(b) => return !self[a].side_effects,
            (Kind::Ssa(_), Kind::Int { .. }) | (Kind::Int { .. }, Kind::Ssa(_)) => return false,
            _ => {}
        }
        let left = self.ty(a);
        let right = self.ty(b);
        if self.types.int_format(left) != self.types.int_format(right) {
            return false;
        }
        let a = self.strip_nops(a);
        let b = self.strip_nops(b);
        if matches!(self.kind(a), Kind::Save(_)) {
            return a == b;
        }
        if self[a].side_effects && !self.only_saves_have_effects(a) {
            return false;
        }
        a == b || self.same_shape(a, b)
    }

    /// A `Save` counts as a side effect, yet gives one value at every use.
    fn only_saves_have_effects(&self, tree: TreeId) -> bool {
        match self.kind(tree) {
            Kind::Save(_) => true,
            _ if !self[tree].side_effects => true,
            Kind::Unary(_, a) => self.only_saves_have_effects(a),
            Kind::Binary(_, a, b) => self.only_saves_have_effects(a) && self.only_saves_have_effects(b),
            _ => false,
        }
    }

    fn same_shape(&self, a: TreeId, b: TreeId) -> bool {
        let same_size = || self.types.size_of(self.ty(a)) == self.types.size_of(self.ty(b));
        let same_class = || self.types.is_float(self.ty(a)) == self.types.is_float(self.ty(b)) && same_size();
        match (self.kind(a), self.kind(b)) {
            (Kind::Int { value: x, .. }, Kind::Int { value: y, .. }) => self[x].compare(self[y]).is_eq(),
            (Kind::Real(x), Kind::Real(y)) => self[x] == self[y],
            (Kind::Components(x), Kind::Components(y)) => {
                self[x].len() == self[y].len() && self[x].iter().zip(&self[y]).all(|(&x, &y)| self.same(x, y))
            }
            (Kind::String(x), Kind::String(y)) => self[x] == self[y],
            (Kind::Decl(x), Kind::Decl(y)) => x == y,
            (Kind::Ssa(x), Kind::Ssa(y)) => x == y,
            (Kind::Unary(p, x), Kind::Unary(q, y)) => p == q && same_class() && self.same(x, y),
            (Kind::Binary(p, x, y), Kind::Binary(q, z, w)) => {
                let swappable = p.is_commutative() || p.is_comparison();
                p == q && self.same(y, w) && self.same(x, z)
                    || swappable && p.mirrored() == q && self.same(y, z) && self.same(x, w)
            }
            (Kind::Cond(c, x, y), Kind::Cond(d, z, w)) => self.same(c, d) && self.same(x, z) && self.same(y, w),
            (Kind::AddressOf(x), Kind::AddressOf(y)) => self.same_shape(x, y),
            (Kind::Indirect(x), Kind::Indirect(y)) => same_class() && self.same(x, y),
            (Kind::Mem { pointer: x, offset: i }, Kind::Mem { pointer: y, offset: j }) => {
                same_class() && self.same(x, y) && self.same(i, j)
            }
            (
                Kind::TargetMem { pointer: x, offset: i, index: m, scale: s },
                Kind::TargetMem { pointer: y, offset: j, index: n, scale: t },
            ) => {
                let same_index = m.zip(n).map_or(m == n, |(m, n)| s == t && self.same(m, n));
                same_class() && self.same(x, y) && self.same(i, j) && same_index
            }
            (Kind::Component(x, f), Kind::Component(y, g)) => f == g && self.same(x, y),
            (Kind::ArrayRef { array: x, index: i, .. }, Kind::ArrayRef { array: y, index: j, .. }) => {
                self.same(i, j) && self.same(x, y)
            }
            (
                Kind::BitFieldRef { object: x, width: v, position: p },
                Kind::BitFieldRef { object: y, width: w, position: q },
            ) => (v, p) == (w, q) && self.same(x, y),
            (Kind::Call { callee: f, args: x }, Kind::Call { callee: g, args: y }) => {
                self.direct_callee(f).is_some_and(|decl| self[decl].flags.is_const)
                    && self.same(f, g)
                    && self[x].len() == self[y].len()
                    && self[x].iter().zip(&self[y]).all(|(&x, &y)| self.same(x, y))
            }
            _ => false,
        }
    }
}

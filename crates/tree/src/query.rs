//! Questions about nodes and their types that folds and passes share.

use base::Set;
use ctypes::{Int, IntFormat, IntKind, Real, Type, TypeKind};

use crate::{BinaryOp, DeclId, DeclKind, Kind, TreeId, Trees, UnaryOp};

impl Trees {
    pub fn kind(&self, tree: TreeId) -> Kind {
        self[tree].kind
    }

    pub fn ty(&self, tree: TreeId) -> Type {
        self[tree].ty
    }

    pub fn int(&self, tree: TreeId) -> Option<Int> {
        match self.kind(tree) {
            Kind::Int { value, .. } => Some(self[value]),
            _ => None,
        }
    }

    pub fn real(&self, tree: TreeId) -> Option<Real> {
        match self.kind(tree) {
            Kind::Real(value) => Some(self[value]),
            _ => None,
        }
    }

    /// An integer or floating constant.
    pub fn is_literal(&self, tree: TreeId) -> bool {
        matches!(self.kind(tree), Kind::Int { .. } | Kind::Real(_))
    }

    /// Whether `tree` is the integer constant `value`.
    pub fn is_int(&self, tree: TreeId, value: i128) -> bool {
        self.int(tree).is_some_and(|int| int.value() == value)
    }

    /// Whether `branch` stands for an `else` that was not written, rather than for `else ;`.
    pub fn is_missing(&self, branch: TreeId) -> bool {
        self.kind(branch) == Kind::Empty && !self[branch].located
    }

    pub fn as_decl(&self, tree: TreeId) -> Option<DeclId> {
        match self.kind(tree) {
            Kind::Decl(decl) => Some(decl),
            _ => None,
        }
    }

    /// The operand, if `tree` applies `op`.
    pub fn operand_of(&self, op: UnaryOp, tree: TreeId) -> Option<TreeId> {
        match self.kind(tree) {
            Kind::Unary(found, operand) if found == op => Some(operand),
            _ => None,
        }
    }

    /// The operands, if `tree` applies `op`.
    pub fn operands_of(&self, op: BinaryOp, tree: TreeId) -> Option<(TreeId, TreeId)> {
        match self.kind(tree) {
            Kind::Binary(found, lhs, rhs) if found == op => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The function that a call's `callee` names, if it names one.
    pub fn direct_callee(&self, callee: TreeId) -> Option<DeclId> {
        let Kind::AddressOf(function) = self.kind(callee) else { return None };
        self.as_decl(function).filter(|&decl| self[decl].kind == DeclKind::Function)
    }

    /// Visits the operands of a node, left to right. A declaration's initialiser is not one.
    pub fn for_each_operand(&self, kind: Kind, mut visit: impl FnMut(TreeId)) {
        let mut each = |operands: &[TreeId]| operands.iter().copied().for_each(&mut visit);
        match kind {
            Kind::Int { .. } | Kind::Real(_) | Kind::String(_) | Kind::Decl(_) | Kind::Ssa(_) => {}
            Kind::CompoundLiteral(_) | Kind::Clobber(_) | Kind::Empty | Kind::Declare(_) => {}
            Kind::Label(_) | Kind::Predict(_) => {}
            Kind::Unary(_, a) | Kind::AddressOf(a) | Kind::Indirect(a) | Kind::Component(a, _) => each(&[a]),
            Kind::BitFieldRef { object: a, .. } | Kind::Save(a) | Kind::VaArg(a) | Kind::Goto(a) => each(&[a]),
            Kind::Target { body, .. } | Kind::Bind { body, .. } => each(&[body]),
            Kind::Binary(_, a, b) | Kind::Assign(a, b) | Kind::Step(_, a, b) | Kind::Compound(a, b) => each(&[a, b]),
            Kind::Mem { pointer: a, offset: b } | Kind::WithSize(a, b) | Kind::TryFinally(a, b) => each(&[a, b]),
            Kind::Switch { index, body } => each(&[index, body]),
            Kind::Cond(a, b, c) => each(&[a, b, c]),
            Kind::ArrayRef { array, index, stride } => {
                each(&[array, index]);
                each(stride.as_slice());
            }
            Kind::Call { callee, args } => {
                each(&[callee]);
                each(&self[args]);
            }
            Kind::Constructor(elements) => self[elements].iter().for_each(|element| each(&[element.value])),
            Kind::Statements(list) => each(&self[list]),
            Kind::Case { low, high, .. } => {
                each(low.as_slice());
                each(high.as_slice());
            }
            Kind::Return(value) => each(value.as_slice()),
        }
    }

    /// Whether `tree` or anything below it passes `test`.
    pub fn contains(&self, tree: TreeId, mut test: impl FnMut(Kind) -> bool) -> bool {
        let (mut pending, mut saves) = (vec![tree], Set::default());
        while let Some(next) = pending.pop() {
            let kind = self.kind(next);
            if test(kind) {
                return true;
            }
            if !matches!(kind, Kind::Save(_)) || saves.insert(next) {
                self.for_each_operand(kind, |operand| pending.push(operand));
            }
        }
        false
    }

    /// The whole object that `a.b[i].c` is a part of.
    pub fn base_object(&self, mut tree: TreeId) -> TreeId {
        while let Kind::Component(inner, _)
        | Kind::ArrayRef { array: inner, .. }
        | Kind::BitFieldRef { object: inner, .. }
        | Kind::Unary(UnaryOp::ViewConvert, inner) = self.kind(tree)
        {
            tree = inner;
        }
        tree
    }

    /// The bytes from where `pointer` points to the end of a string literal, or of a constant array that one fills.
    pub fn constant_bytes(&self, pointer: TreeId) -> Option<&[u8]> {
        let (bytes, skipped) = match self.kind(self.strip_nops(pointer)) {
            Kind::Binary(BinaryOp::PointerPlus, base, offset) => (self.constant_bytes(base)?, self.int(offset)?),
            Kind::AddressOf(object) => match self.kind(object) {
                Kind::ArrayRef { array, index, .. } => (self.string_in(array)?, self.int(index)?),
                _ => return self.string_in(object),
            },
            _ => return None,
        };
        bytes.get(usize::try_from(skipped.value()).ok()?..)
    }

    fn string_in(&self, array: TreeId) -> Option<&[u8]> {
        let ty = self.ty(array);
        match self.kind(array) {
            _ if self.types.size_of(self.types.element(ty)?) != Some(1) => None,
            Kind::String(bytes) => Some(&self[bytes]),
            Kind::Decl(decl) if self.types.is_const(ty) && !self.types.is_volatile(ty) => {
                self.string_in(self[decl].initial?)
            }
            _ => None,
        }
    }

    /// Whether the linker can work out `&object`.
    pub(crate) fn has_constant_address(&self, object: TreeId) -> bool {
        match self.kind(object) {
            Kind::String(_) => true,
            Kind::Decl(decl) | Kind::CompoundLiteral(decl) => {
                let decl = &self[decl];
                decl.kind == DeclKind::Label || decl.is_global() && !decl.thread_local
            }
            Kind::Component(inner, _) => self.has_constant_address(inner),
            Kind::ArrayRef { array, index, .. } => self[index].constant && self.has_constant_address(array),
            Kind::Indirect(pointer) | Kind::Mem { pointer, .. } => self[pointer].constant,
            _ => false,
        }
    }

    /// Whether `tree` has one value all through a call of its function, at no cost worth saving.
    pub fn is_invariant(&self, tree: TreeId) -> bool {
        let node = &self[tree];
        match node.kind {
            _ if node.constant => true,
            Kind::Save(_) => true,
            Kind::Decl(_) | Kind::Component(..) | Kind::ArrayRef { .. } | Kind::Indirect(_) => {
                self.types.is_const(node.ty) && !node.side_effects
            }
            Kind::AddressOf(object) => self.has_invariant_address(object),
            Kind::Unary(op, operand) => op != UnaryOp::TruthNot && self.is_invariant(operand),
            Kind::Binary(op, lhs, rhs) => {
                !op.is_comparison() && !op.is_logical() && self.is_invariant(rhs) && self.is_invariant(lhs)
            }
            _ => false,
        }
    }

    fn has_invariant_address(&self, object: TreeId) -> bool {
        match self.kind(object) {
            Kind::Component(inner, _) => self.has_invariant_address(inner),
            Kind::ArrayRef { array, index, .. } => self.is_invariant(index) && self.has_invariant_address(array),
            kind => matches!(kind, Kind::Decl(_) | Kind::String(_)),
        }
    }

    /// Whether two trees surely have the same value. A tree with side effects differs even from itself.
    pub fn same(&self, a: TreeId, b: TreeId) -> bool {
        if let (Some(a), Some(b)) = (self.int(a), self.int(b)) {
            return a.compare(b).is_eq();
        }
        let (left, right) = (self.ty(a), self.ty(b));
        if self.types.int_format(left) != self.types.int_format(right) {
            return false;
        }
        let (a, b) = (self.strip_nops(a), self.strip_nops(b));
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

    /// The width and sign of an integer or pointer type. Any other type has the width 1.
    pub fn format(&self, ty: Type) -> IntFormat {
        self.types.int_format(ty).unwrap_or(IntFormat { bits: 1, signed: false })
    }

    /// Whether converting between the types leaves the bits alone: `int` and `unsigned`, or two pointers.
    pub fn is_nop_conversion(&self, to: Type, from: Type) -> bool {
        match (self.types.int_format(to), self.types.int_format(from)) {
            (Some(to), Some(from)) => to.bits == from.bits,
            _ => self.same_main_variant(to, from),
        }
    }

    fn strip_while(&self, mut tree: TreeId, harmless: impl Fn(Type, Type) -> bool) -> TreeId {
        while let Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue, inner) = self.kind(tree)
            && harmless(self.ty(tree), self.ty(inner))
        {
            tree = inner;
        }
        tree
    }

    /// `tree` without the conversions on top that leave its bits alone.
    pub fn strip_nops(&self, tree: TreeId) -> TreeId {
        self.strip_while(tree, |to, from| self.is_nop_conversion(to, from))
    }

    /// Like [`Trees::strip_nops`], but it stops at a change of sign, or between pointer and integer.
    pub fn strip_sign_nops(&self, tree: TreeId) -> TreeId {
        let class = |ty| (self.types.is_signed(ty), self.types.is_pointer(ty));
        self.strip_while(tree, |to, from| self.is_nop_conversion(to, from) && class(to) == class(from))
    }

    /// `tree` without the conversions on top that change nothing at all.
    pub fn strip_type_nops(&self, tree: TreeId) -> TreeId {
        self.strip_while(tree, |to, from| to == from)
    }

    /// Whether the types differ at most in their outermost qualifiers and typedef name.
    pub fn same_main_variant(&self, a: Type, b: Type) -> bool {
        self.types.kind(a) == self.types.kind(b)
    }

    /// The integer type that GCC picks for a width and sign: a standard one where there is one.
    pub fn int_type(&mut self, format: IntFormat) -> Type {
        let kind = match format.bits {
            8 => IntKind::SChar,
            16 => IntKind::Short,
            32 => IntKind::Int,
            64 => IntKind::Long,
            128 => IntKind::Int128,
            width => return self.types.of(TypeKind::Bits { signed: format.signed, width }),
        };
        Type::int(kind.with_sign(format.signed))
    }

    /// The tree code, as raw dumps print it.
    pub fn code(&self, tree: TreeId) -> &'static str {
        match self.kind(tree) {
            Kind::Int { .. } => "integer_cst",
            Kind::Real(_) => "real_cst",
            Kind::String(_) => "string_cst",
            Kind::Decl(decl) => self[decl].kind.code(),
            Kind::Ssa(_) => "ssa_name",
            Kind::Unary(op, _) => op.code(),
            Kind::Binary(op, ..) => op.code(),
            Kind::Cond(..) => "cond_expr",
            Kind::AddressOf(_) => "addr_expr",
            Kind::Indirect(_) => "indirect_ref",
            Kind::Mem { .. } => "mem_ref",
            Kind::Component(..) => "component_ref",
            Kind::ArrayRef { .. } => "array_ref",
            Kind::BitFieldRef { .. } => "bit_field_ref",
            Kind::Assign(..) => "modify_expr",
            Kind::Step(op, ..) => op.code(),
            Kind::Compound(..) => "compound_expr",
            Kind::Save(_) => "save_expr",
            Kind::Call { .. } => "call_expr",
            Kind::VaArg(_) => "va_arg_expr",
            Kind::Constructor(_) | Kind::Clobber(_) => "constructor",
            Kind::CompoundLiteral(_) => "compound_literal_expr",
            Kind::Target { .. } => "target_expr",
            Kind::WithSize(..) => "with_size_expr",
            Kind::Empty => "nop_expr",
            Kind::Statements(_) => "statement_list",
            Kind::Bind { .. } => "bind_expr",
            Kind::Declare(_) => "decl_expr",
            Kind::Goto(_) => "goto_expr",
            Kind::Label(_) => "label_expr",
            Kind::Case { .. } => "case_label_expr",
            Kind::Switch { .. } => "switch_expr",
            Kind::Return(_) => "return_expr",
            Kind::TryFinally(..) => "try_finally_expr",
            Kind::Predict(_) => "predict_expr",
        }
    }
}

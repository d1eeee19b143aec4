//! Expressions.

use base::{DumpWriter, Role, Style, Subject, index_of};
use ctypes::Type;

use super::{Printer, constant};
use crate::{BinaryOp, Element, FieldRef, Kind, List, Position, StepOp, TreeId, UnaryOp};

/// The priority of the prefix operators, and of `++` and `--`.
const PREFIX: u8 = 14;
/// The priority of calls, subscripts and members.
const POSTFIX: u8 = 15;

impl Printer<'_> {
    /// Prints any node.
    pub fn tree(&self, out: &mut DumpWriter, tree: TreeId) {
        let node = &self.trees[tree];
        match node.kind {
            Kind::Decl(decl) => self.name(out, decl, Role::Use, self.trees.origin_of(tree)),
            Kind::Ssa(name) => self.ssa_name(out, name, Role::Use, self.trees.origin_of(tree)),
            Kind::Statements(list) => self.statements(out, list),
            _ => out
                .mark(Subject::Expression(index_of(tree)), self.trees.origin_of(tree), |out| self.unmarked(out, tree)),
        }
    }

    fn unmarked(&self, out: &mut DumpWriter, tree: TreeId) {
        let ty = self.trees.ty(tree);
        match self.trees.kind(tree) {
            Kind::Int { value, overflow } => self.int(out, self.trees[value], ty, overflow),
            Kind::Real(value) => out.word(Style::Number, &constant::real(self.trees[value])),
            Kind::String(bytes) => out.word(Style::String, &constant::string(&self.trees[bytes])),
            Kind::Components(list) => self.components(out, ty, list),
            Kind::Unary(op, operand) => self.unary(out, op, ty, operand),
            Kind::Binary(op, lhs, rhs) => self.binary(out, op, lhs, rhs),
            Kind::Cond(condition, then, otherwise) if self.trees.types.is_vector(self.trees.ty(condition)) => {
                self.sequence(out, &[(" VEC_COND_EXPR < ", condition), (" , ", then), (" , ", otherwise)], " > ");
            }
            Kind::Cond(condition, then, otherwise) if !self.trees.types.is_void(ty) => {
                self.sequence(out, &[("", condition), (" ? ", then), (" : ", otherwise)], "");
            }
            Kind::AddressOf(object) => self.address(out, tree, object),
            Kind::Indirect(pointer) => self.prefixed(out, "*", pointer),
            Kind::Mem { pointer, offset } => self.memory(out, ty, pointer, offset),
            Kind::TargetMem { pointer, offset, index, scale } => {
                self.spelled_out_access(out, ty, pointer, offset, index.map(|index| (index, scale)));
            }
            Kind::Component(object, field) => self.component(out, object, field),
            Kind::ArrayRef { array, index, stride } => self.subscript(out, array, index, stride),
            Kind::BitFieldRef { object, width, position } => {
                self.sequence(out, &[("BIT_FIELD_REF <", object)], &format!(", {width}, {position}>"));
            }
            Kind::Assign(target, value) => {
                self.destination(out, target);
                self.sequence(out, &[(" = ", value)], "");
            }
            Kind::Step(op, target, _) => self.step(out, op, target),
            Kind::Compound(first, second) => self.sequence(out, &[("", first), (", ", second)], ""),
            Kind::Save(value) => {
                out.text("SAVE_EXPR <");
                self.repeated(out, value);
                out.text(">");
            }
            Kind::Call { callee, args } => self.call(out, callee, args),
            Kind::VaArg(list) => self.sequence(out, &[("VA_ARG_EXPR <", list)], ">"),
            Kind::Constructor(elements) => self.constructor(out, elements),
            Kind::Clobber if self.trees.dialect.names_clobber_kinds => out.keyword("{CLOBBER(eos)}"),
            Kind::Clobber => out.keyword("{CLOBBER}"),

            _ => self.statement(out, tree),
        }
    }

    /// `__complex__ (1.0e+0, 0.0)` or `{ 1, 2 }`
    fn components(&self, out: &mut DumpWriter, ty: Type, list: List<TreeId>) {
        let (open, close) = if self.trees.types.is_vector(ty) { ("{ ", " }") } else { ("__complex__ (", ")") };
        out.text(open);
        out.separated(", ", &self.trees[list], |out, &literal| self.tree(out, literal));
        out.text(close);
    }

    /// Prints each tree after its text, then `end`.
    pub(super) fn sequence(&self, out: &mut DumpWriter, parts: &[(&str, TreeId)], end: &str) {
        for &(before, tree) in parts {
            out.text(before);
            self.tree(out, tree);
        }
        out.text(end);
    }

    /// How tightly `tree` binds. GCC's table has no entry for most nodes, which then never get parentheses.
    pub fn priority(&self, tree: TreeId) -> u8 {
        match self.trees.kind(tree) {
            Kind::Compound(..) | Kind::Bind { .. } => 1,
            Kind::Assign(..) => 2,
            Kind::Cond(condition, ..) if self.trees.types.is_vector(self.trees.ty(condition)) => u8::MAX,
            Kind::Cond(..) => 3,
            Kind::Binary(op, ..) => op.priority(),
            Kind::Save(inner) | Kind::Unary(UnaryOp::NonLvalue, inner) => self.priority(inner),
            Kind::Unary(UnaryOp::Abs | UnaryOp::Absu | UnaryOp::ViewConvert | UnaryOp::Conj, _) => u8::MAX,
            Kind::Unary(..) | Kind::Step(..) | Kind::Indirect(_) | Kind::AddressOf(_) | Kind::Target { .. } => PREFIX,
            Kind::Call { .. } | Kind::ArrayRef { .. } | Kind::Component(..) => POSTFIX,
            _ => u8::MAX,
        }
    }

    /// Prints `tree`, in parentheses if it binds less tightly than `priority`.
    pub fn operand(&self, out: &mut DumpWriter, tree: TreeId, priority: u8) {
        if self.priority(tree) < priority { self.sequence(out, &[("(", tree)], ")") } else { self.tree(out, tree) }
    }

    fn prefixed(&self, out: &mut DumpWriter, symbol: &str, operand: TreeId) {
        out.text(symbol);
        self.operand(out, operand, PREFIX);
    }

    fn unary(&self, out: &mut DumpWriter, op: UnaryOp, ty: Type, operand: TreeId) {
        match op {
            UnaryOp::Convert | UnaryOp::FixTrunc | UnaryOp::Float => {
                if ty != self.trees.ty(operand) {
                    self.cast(out, ty);
                    out.text(" ");
                }
                self.operand(out, operand, PREFIX);
            }
            UnaryOp::ViewConvert => {
                out.text("VIEW_CONVERT_EXPR<");
                self.ty(out, ty);
                self.sequence(out, &[(">(", operand)], ")");
            }
            UnaryOp::NonLvalue => self.sequence(out, &[("NON_LVALUE_EXPR <", operand)], ">"),
            UnaryOp::Conj => self.sequence(out, &[("CONJ_EXPR <", operand)], ">"),
            UnaryOp::Abs => self.sequence(out, &[("ABS_EXPR <", operand)], ">"),
            UnaryOp::Absu => self.sequence(out, &[("ABSU_EXPR <", operand)], ">"),
            UnaryOp::RealPart => self.sequence(out, &[("REALPART_EXPR <", operand)], ">"),
            UnaryOp::ImagPart => self.sequence(out, &[("IMAGPART_EXPR <", operand)], ">"),
            UnaryOp::Negate => self.prefixed(out, "-", operand),
            UnaryOp::BitNot => self.prefixed(out, "~", operand),
            UnaryOp::TruthNot => self.prefixed(out, "!", operand),
        }
    }

    fn cast(&self, out: &mut DumpWriter, ty: Type) {
        out.text("(");
        self.ty(out, ty);
        out.text(")");
    }

    /// Prints `lhs op rhs`, as an expression or as the right side of a GIMPLE assignment.
    pub fn binary(&self, out: &mut DumpWriter, op: BinaryOp, lhs: TreeId, rhs: TreeId) {
        if matches!(op, BinaryOp::Min | BinaryOp::Max | BinaryOp::Complex) {
            out.text(op.symbol());
            return self.sequence(out, &[(" <", lhs), (", ", rhs)], ">");
        }
        if op.is_checked() {
            self.internal_function(out, op.symbol());
            return self.sequence(out, &[(" (", lhs), (", ", rhs)], ")");
        }
        self.operand(out, lhs, op.priority() + 1);
        out.text(" ");
        out.text(op.symbol());
        out.text(" ");
        self.operand(out, rhs, op.priority() + 1);
    }

    pub fn internal_function(&self, out: &mut DumpWriter, name: &str) {
        let dot = if self.trees.dialect.dots_internal_functions { "." } else { "" };
        out.styled(Style::Function, format_args!("{dot}{name}"));
    }

    /// The address of a string or a function prints as the thing itself.
    fn address(&self, out: &mut DumpWriter, address: TreeId, object: TreeId) {
        let implied = matches!(self.trees.kind(object), Kind::String(_)) || self.trees.direct_callee(address).is_some();
        self.prefixed(out, if implied { "" } else { "&" }, object);
    }

    /// Whether a `Mem` node says no more than `*pointer` would.
    fn is_plain_access(&self, ty: Type, pointer: TreeId, offset: TreeId) -> bool {
        let types = &self.trees.types;
        let accessed = types.pointee(self.trees.ty(offset));
        self.trees.is_int(offset, 0)
            && self.trees.int(pointer).is_none()
            && types.pointee(self.trees.ty(pointer)) == accessed
            && self.trees.is_ref_all(self.trees.ty(pointer)) == self.trees.is_ref_all(self.trees.ty(offset))
            && accessed.is_some_and(|accessed| self.trees.same_main_variant(ty, accessed))
    }

    fn memory(&self, out: &mut DumpWriter, ty: Type, pointer: TreeId, offset: TreeId) {
        if self.is_plain_access(ty, pointer, offset) {
            return match self.trees.kind(pointer) {
                Kind::AddressOf(object) => self.tree(out, object),
                _ if self.trees.types.is_array(ty) && self.trees.dialect.spells_out_accesses => {
                    self.sequence(out, &[("(*", pointer)], ")")
                }
                _ => self.sequence(out, &[("*", pointer)], ""),
            };
        }
        self.spelled_out_access(out, ty, pointer, offset, None);
    }

    /// `MEM <int> [(char *)p + 4B + i * 8]`
    fn spelled_out_access(
        &self,
        out: &mut DumpWriter,
        ty: Type,
        pointer: TreeId,
        offset: TreeId,
        scaled_index: Option<(TreeId, u8)>,
    ) {
        let types = &self.trees.types;
        out.keyword("MEM");
        let accessed = types.pointee(self.trees.ty(offset)).and_then(|accessed| types.size_of(accessed));
        if self.trees.dialect.spells_out_accesses && (accessed.is_none() || accessed != types.size_of(ty)) {
            out.text(" <");
            Printer { slim: true, ..*self }.ty(out, ty);
            out.text("> ");
        }
        out.text("[");
        Printer { slim: true, ..*self }.cast(out, self.trees.ty(offset));
        self.tree(out, pointer);
        if !self.trees.is_int(offset, 0) {
            self.sequence(out, &[(" + ", offset)], "");
        }
        if let Some((index, scale)) = scaled_index {
            self.sequence(out, &[(" + ", index)], " * ");
            out.styled(Style::Number, format_args!("{scale}"));
        }
        out.text("]");
    }

    fn component(&self, out: &mut DumpWriter, object: TreeId, field: FieldRef) {
        let through = match self.trees.kind(object) {
            Kind::Indirect(pointer) => Some(pointer),
            Kind::Mem { pointer, offset } if !matches!(self.trees.kind(pointer), Kind::AddressOf(_)) => {
                self.is_plain_access(self.trees.ty(object), pointer, offset).then_some(pointer)
            }
            _ => None,
        };
        self.operand(out, through.unwrap_or(object), POSTFIX);
        out.text(if through.is_some() { "->" } else { "." });
        self.field_name(out, field);
    }

    fn subscript(&self, out: &mut DumpWriter, array: TreeId, index: TreeId, stride: Option<TreeId>) {
        self.operand(out, array, POSTFIX);
        self.sequence(out, &[("[", index)], "]");
        if let Some(stride) = stride {
            let types = &self.trees.types;
            let align = types.align_of(self.trees.ty(array));
            if let Some(units) = self.trees.int(stride) {
                return out.text(&format!("{{lb: 0 sz: {}}}", units.value() * i128::from(align)));
            }
            let unit = if align == 1 { "}".into() } else { format!(" * {align}}}") };
            self.sequence(out, &[("{lb: 0 sz: ", stride)], &unit);
        }
    }

    fn step(&self, out: &mut DumpWriter, op: StepOp, target: TreeId) {
        let symbol = if op.is_increment() { "++" } else { "--" };
        if op.is_postfix() {
            self.operand(out, target, PREFIX);
            out.text(symbol);
            out.text(" ");
        } else {
            out.text(" ");
            self.prefixed(out, symbol, target);
        }
    }

    fn call(&self, out: &mut DumpWriter, callee: TreeId, args: List<TreeId>) {
        self.callee(out, callee);
        out.text(" (");
        out.separated(", ", &self.trees[args], |out, &arg| self.tree(out, arg));
        out.text(")");
    }

    /// The operand, if `tree` is a node that is not printed where it stands around the function of a call.
    pub fn inside_callee(&self, tree: TreeId) -> Option<TreeId> {
        match self.trees.kind(tree) {
            Kind::AddressOf(inner) | Kind::Indirect(inner) => Some(inner),
            Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue, inner) => Some(inner),
            _ => None,
        }
    }

    /// The function of a call, without the `&`, `*` and casts around it.
    pub fn callee(&self, out: &mut DumpWriter, callee: TreeId) {
        let mut bare = callee;
        while let Some(inner) = self.inside_callee(bare) {
            bare = inner;
        }
        match self.trees.kind(bare) {
            Kind::Cond(condition, then, otherwise) => {
                self.sequence(out, &[("(", condition), (") ? ", then), (" : ", otherwise)], "");
            }
            Kind::ArrayRef { array, .. } if self.trees.as_decl(array).is_some() => self.tree(out, array),
            Kind::Decl(_) | Kind::Ssa(_) | Kind::ArrayRef { .. } | Kind::Component(..) | Kind::Mem { .. } => {
                self.tree(out, bare);
            }
            _ => out
                .mark(Subject::Expression(index_of(bare)), self.trees.origin_of(bare), |out| self.unknown(out, callee)),
        }
    }

    /// What GCC prints for a node that its printer does not expect: the code, and then each operand on a line.
    fn unknown(&self, out: &mut DumpWriter, tree: TreeId) {
        out.text("<<< Unknown tree: ");
        out.text(self.trees.code(tree));
        let line = |out: &mut DumpWriter, operand: TreeId| {
            out.newline(2);
            Printer { indent: 2, ..*self }.tree(out, operand);
        };
        if let Kind::Call { callee, args } = self.trees.kind(tree) {
            out.display(format_args!("\n  {}", 3 + self.trees[args].len()));
            line(out, callee);
            out.newline(2);
            for &arg in &self.trees[args] {
                line(out, arg);
            }
        } else {
            self.trees.for_each_operand(self.trees.kind(tree), |operand| line(out, operand));
        }
        out.text(" >>>");
    }

    /// An index is shown only where it is not the next one.
    fn constructor(&self, out: &mut DumpWriter, elements: List<Element>) {
        let mut next = 0;
        out.text("{");
        out.separated(", ", &self.trees[elements], |out, element| {
            match element.position {
                Position::Field(field) => {
                    out.text(".");
                    self.field_name(out, field);
                    out.text("=");
                }
                Position::Index(index) => {
                    if index != next {
                        out.display(format_args!("[{index}]="));
                    }
                    next = index + 1;
                }
            }
            self.tree(out, element.value);
        });
        out.text("}");
    }
}

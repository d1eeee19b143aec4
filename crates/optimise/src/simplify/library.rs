//! Calls to the library whose arguments the optimiser has come to know. What GCC folds even at `-O0` is in `passes`.

use base::Rule;
use ctypes::{Quals, Real, RealFormat, Type, library, precise};
use gimple::operand::is_invariant;
use gimple::{StmtId, StmtKind};
use passes::simplify::{Library, constant_text};
use tree::{BinaryOp, CallFlags, Kind, TreeId, UnaryOp};

use super::{Lookup, references};
use crate::body::Body;
use crate::late::call_to;
use crate::{call_rules, object_size, rules};

/// The functions that give the same whole number in any precision.
const ROUNDING: [&str; 6] = ["floor", "ceil", "trunc", "round", "rint", "nearbyint"];

impl Body<'_> {
    /// The result of a call to a function that GCC knows, if these arguments give it.
    pub fn call_value(&mut self, stmt: StmtId, args: &[TreeId]) -> Option<TreeId> {
        let ty = self.trees.ty(self.function[stmt].lhs()?);
        let name = self.builtin(stmt)?.to_owned();
        let first = *args.first().filter(|&&first| is_invariant(self.trees, first))?;
        let origin = self.origin(stmt, rules::CALL_EVALUATED);
        let int = match name.as_str() {
            "expect" => return Some(first),
            "constant_p" => self.trees.is_literal(first).then_some(1),
            "object_size" => object_size::of_address(self, first, *args.get(1)?),
            _ => self.trees.int(first).and_then(|int| library::bits(&name, int)).or(self.text_measure(&name, args)),
        };
        if let Some(int) = int {
            return Some(self.trees.at(origin).int_constant(ty, int));
        }
        let value = self.maths_value(&name, args, ty)?;
        if self.trees.types.is_float(ty) {
            return Some(self.trees.at(origin).real_constant(ty, value));
        }
        let (whole, fits) = value.to_int(self.trees.types.int_format(ty)?);
        fits.then(|| self.trees.at(origin).constant(ty, whole))
    }

    /// `None` if the call would set `errno`.
    fn maths_value(&self, name: &str, args: &[TreeId], ty: Type) -> Option<Real> {
        if self.trees.types.real_format(ty) == Some(RealFormat::X87) {
            let family = name.strip_suffix('l').filter(|family| !matches!(*family, "rint" | "nearbyint"))?;
            let reals: Option<Vec<_>> = args.iter().map(|&arg| self.trees.real(arg)).collect();
            return precise::evaluate(family, &reals?, RealFormat::X87).filter(|value| value.to_f64().is_normal());
        }
        let real = |arg| self.trees.real(arg).filter(|real| real.fits(RealFormat::Double)).map(Real::to_f64);
        let number = |&arg: &TreeId| self.trees.int(arg).map(|int| int.value() as f64).or(real(arg));
        let value = library::math(name, &args.iter().map(number).collect::<Option<Vec<_>>>()?)?;
        Some(Real::from_f64(RealFormat::Double, value))
    }

    /// What a function of `<string.h>` says of constant strings, as a number.
    fn text_measure(&self, name: &str, args: &[TreeId]) -> Option<i128> {
        let text = |position: usize| constant_text(self.trees, *args.get(position)?);
        let count = || usize::try_from(self.trees.int(*args.get(2)?)?.to_u64()?).ok();
        let start = |position| text(position).zip(count()).map(|(text, count)| &text[..count.min(text.len())]);
        let is_within = |position| text(position).zip(count()).is_some_and(|(text, count)| count <= text.len() + 1);
        let span = |is_member| {
            let set = text(1)?;
            Some(text(0)?.iter().take_while(|byte| set.contains(byte) == is_member).count() as i128)
        };
        match name {
            "strlen" => Some(text(0)?.len() as i128),
            "strcmp" => Some(text(0)?.cmp(text(1)?) as i128),
            "strncmp" => Some(start(0)?.cmp(start(1)?) as i128),
            "memcmp" if is_within(0) && is_within(1) => Some(start(0)?.cmp(start(1)?) as i128),
            "strspn" => span(true),
            "strcspn" => span(false),
            _ => None,
        }
    }

    /// Says whether it has changed the call.
    pub(super) fn fold_library_call(&mut self, stmt: StmtId, lookup: Lookup) -> bool {
        let Some((name, call)) = self.builtin(stmt).map(str::to_owned).zip(self.call(stmt).cloned()) else {
            return false;
        };
        let folded = match (name.as_str(), &call.args[..]) {
            ("free", &[pointer]) if self.trees.is_int(pointer, 0) => {
                self.function.rewrite(self.trees, stmt, call_rules::NOTHING_TO_FREE, |_, kind| *kind = StmtKind::Nop);
                Some(())
            }
            _ if self.result(stmt).is_none() => None,
            ("strstr" | "strpbrk" | "memchr", &[text, wanted, ..]) => self.search(stmt, &name, text, wanted),
            ("strspn" | "strcspn", &[text, set]) => self.span_of_nothing(stmt, &name, text, set),
            ("memcmp", &[a, b, count]) if self.trees.is_int(count, 1) => self.compare_bytes(stmt, [a, b]),
            (_, &[argument]) if ROUNDING.contains(&name.as_str()) => self.round_narrow(stmt, &name, argument, lookup),
            _ => self.drop_ignored_signs(stmt, lookup),
        };
        folded.is_some()
    }

    fn give(&mut self, stmt: StmtId, value: TreeId, why: Rule) -> Option<()> {
        let value = self.spread_before(stmt, value, why);
        self.set_right_side(stmt, value, why);
        Some(())
    }

    fn call_instead(&mut self, stmt: StmtId, function: Library, args: &[TreeId], why: Rule) -> Option<()> {
        let lhs = self.function[stmt].lhs();
        let call = function.call(&mut self.trees.at(self.function.origin_of(stmt).by(why)), lhs, args);
        self.function.rewrite(self.trees, stmt, why, |_, kind| *kind = call);
        Some(())
    }

    /// A constant string is searched now, and `strpbrk (s, "x")` is `strchr (s, 'x')`.
    fn search(&mut self, stmt: StmtId, name: &str, text: TreeId, wanted: TreeId) -> Option<()> {
        let origin = self.origin(stmt, rules::CALL_EVALUATED);
        let position = match (name, constant_text(self.trees, text), constant_text(self.trees, wanted)) {
            ("strstr", Some(text), Some(part)) => (0..=text.len()).find(|&at| text[at..].starts_with(part)),
            ("strpbrk", Some(text), Some(set)) => text.iter().position(|byte| set.contains(byte)),
            ("strpbrk", None, Some(&[only])) => {
                let character = self.trees.at(origin).int_constant(Type::INT, only.cast_signed().into());
                return self.call_instead(stmt, Library::Strchr, &[text, character], call_rules::SET_IS_SMALL);
            }
            ("memchr", Some(text), _) => {
                let byte = self.trees.int(wanted)?.bits() as u8;
                let count = self.trees.int(*self.call(stmt)?.args.get(2)?)?.to_u64()?;
                [text, &[0]].concat().get(..usize::try_from(count).ok()?)?.iter().position(|&found| found == byte)
            }
            _ => return None,
        };
        let ty = self.function[self.result(stmt)?].ty;
        let mut build = self.trees.at(origin);
        let found = match position {
            Some(position) => {
                let bytes = build.int_constant(Type::SIZETYPE, position as i128);
                build.plain_binary(BinaryOp::PointerPlus, ty, text, bytes)
            }
            None => build.int_constant(ty, 0),
        };
        self.give(stmt, found, rules::CALL_EVALUATED)
    }

    /// `strspn (s, "")` is 0, and `strcspn (s, "")` is `strlen (s)`.
    fn span_of_nothing(&mut self, stmt: StmtId, name: &str, text: TreeId, set: TreeId) -> Option<()> {
        constant_text(self.trees, set).filter(|set| set.is_empty())?;
        let why = call_rules::SET_IS_SMALL;
        if name == "strcspn" {
            return self.call_instead(stmt, Library::Strlen, &[text], why);
        }
        let zero = self.trees.at(self.function.origin_of(stmt).by(why)).int_constant(Type::ULONG, 0);
        self.give(stmt, zero, why)
    }

    /// `memcmp (a, b, 1)` is the difference of two bytes.
    fn compare_bytes(&mut self, stmt: StmtId, blocks: [TreeId; 2]) -> Option<()> {
        let why = call_rules::ONE_BYTE_COMPARED;
        let origin = self.origin(stmt, why);
        let byte = self.trees.types.add_quals(Type::UCHAR, Quals::CONST);
        let access = self.trees.types.pointer_to(byte);
        let access = self.trees.ref_all(access);
        let [first, second] = blocks.map(|pointer| {
            let place = references::memory(&mut self.trees.at(origin), byte, pointer, access, 0);
            let place = references::tidy(self.trees, place);
            let loaded = self.compute_before(stmt, place, why);
            let widened = self.trees.at(origin).plain_unary(UnaryOp::Convert, Type::INT, loaded);
            self.compute_before(stmt, widened, why)
        });
        let difference = self.trees.at(origin).plain_binary(BinaryOp::Minus, Type::INT, first, second);
        self.give(stmt, difference, why)
    }

    fn followed(&self, value: TreeId, lookup: Lookup) -> Option<TreeId> {
        self.trees.as_ssa(value).filter(|&name| (lookup.follows)(self.function, name))?;
        self.defined_as(value)
    }

    /// `floor ((double) f)` is `(double) floorf (f)`.
    fn round_narrow(&mut self, stmt: StmtId, name: &str, argument: TreeId, lookup: Lookup) -> Option<()> {
        let narrow = self.trees.operand_of(UnaryOp::Convert, self.followed(argument, lookup)?)?;
        (self.trees.types.real_format(self.trees.ty(narrow))? == RealFormat::Single).then_some(())?;
        let why = call_rules::ROUNDED_AS_FLOAT;
        let origin = self.origin(stmt, why);
        let rounded = self.function.new_ssa_name(Type::FLOAT, None, origin);
        let rounded = self.name_tree(rounded);
        let flags = CallFlags { is_const: true, nothrow: true, leaf: true, ..CallFlags::default() };
        let call = call_to(self.trees, &format!("{name}f"), flags, Some(rounded), &[narrow], origin);
        self.insert_before(stmt, StmtKind::from(call), why);
        let widened = self.trees.at(origin).plain_unary(UnaryOp::Convert, Type::DOUBLE, rounded);
        self.give(stmt, widened, why)
    }

    /// `cos (-x)` is `cos (x)`, and `pow (fabs (x), 2)` is `pow (x, 2)`.
    fn drop_ignored_signs(&mut self, stmt: StmtId, lookup: Lookup) -> Option<()> {
        let original = |name| {
            let (_, rhs) = self.assignment(self.function.definition(name)?)?;
            let Kind::Unary(UnaryOp::Negate | UnaryOp::Abs, operand) = self.trees.kind(rhs) else { return None };
            let is_free = (lookup.follows)(self.function, name) && self.function.may_replace(self.trees, name, operand);
            (is_free && crate::backprop::ignores_sign(self, stmt, name)).then_some((name, operand))
        };
        let originals: base::Map<_, _> = self.function.names_read_by(stmt).filter_map(original).collect();
        (!originals.is_empty()).then(|| {
            self.function.replace_reads(self.trees, stmt, |name| originals.get(&name).copied());
            self.function.note_rewritten(stmt, call_rules::SIGN_IGNORED);
        })
    }
}

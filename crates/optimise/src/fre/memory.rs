//! The value of a load: walks back through the states of memory, past all that cannot write there, to a store or to an
//! earlier load.

use base::Set;
use ctypes::Type;
use gimple::StmtId;
use passes::simplify::{constant_read, is_useless_conversion};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use super::Numbering;
use super::keys::{self, Key, Part};
use crate::alias::Access;
use crate::place::{Place, signed, with_base};
use crate::rules;
use crate::simplify::constant_with_bits;
use crate::simplify::references::memory;

/// How many statements one load asks about.
const MOST_QUESTIONS: u32 = 1000;

/// What is being looked for.
struct Wanted {
    access: Access,
    /// Its address and size.
    key: Key,
    ty: Type,
    questions_left: u32,
}

/// What a statement that may write to the place says about its contents.
enum Source {
    Value(TreeId),
    /// They were copied from here.
    CopyOf(Place),
}

impl Numbering<'_, '_> {
    fn wanted(&mut self, reference: TreeId) -> Wanted {
        let reference = self.through_sums(reference);
        let access = Access::of(self.body.trees, reference);
        let mut key = Key::new();
        keys::add_address(&mut key, self.body.trees, reference, &access.place);
        key.push(access.place.size.map_or(Part::Unique(reference), Part::Number));
        Wanted { access, key, ty: self.body.trees.ty(reference), questions_left: MOST_QUESTIONS }
    }

    /// `*q` as `MEM[p + 4B]`, where `q` is `p + 4` or an address that far from `p`.
    fn through_sums(&mut self, reference: TreeId) -> TreeId {
        let access = self.body.trees.base_object(reference);
        let Kind::Mem { pointer, offset } = self.body.trees.kind(access) else { return reference };
        let Some(rhs) = self.body.defined_as(pointer) else { return reference };
        let rhs = self.numbered(rhs);
        let trees = &mut *self.body.trees;
        let (base, bytes) = match trees.kind(rhs) {
            Kind::Binary(BinaryOp::PointerPlus, base, bytes) if trees.int(bytes).is_some() => {
                (base, signed(trees, bytes))
            }
            Kind::AddressOf(object)
                if let place = Place::of(trees, object)
                    && let Some(bytes) = place.byte_offset() =>
            {
                (place.base_address(trees), bytes)
            }
            _ => return reference,
        };
        let (ty, alias) = (trees.ty(access), trees.ty(offset));
        let bytes = bytes + signed(trees, offset);
        let direct = memory(&mut trees.at(trees.origin_of(access)), ty, base, alias, bytes);
        with_base(trees, reference, direct)
    }

    pub(super) fn load(&mut self, stmt: StmtId, reference: TreeId, name: SsaId) -> Option<TreeId> {
        if let Some(constant) = constant_read(self.body.trees, reference) {
            return Some(constant);
        }
        let start = self.state(self.body.function.vuse(stmt)?);
        let mut wanted = self.wanted(reference);
        let (ty, key) = (wanted.ty, wanted.key.clone());
        let (found, earliest) = self.contents(&mut wanted, start);
        let value = match found {
            Some(value) if is_useless_conversion(self.body.trees, ty, self.body.trees.ty(value)) => value,
            Some(value) => self.as_other_type(stmt, value, name),
            None => self.body.name_tree(name),
        };
        if earliest != start {
            self.round.table.entry(at_state(key.clone(), earliest)).or_insert(value);
        }
        self.round.table.entry(at_state(key, start)).or_insert(value);
        Some(value)
    }

    fn as_other_type(&mut self, stmt: StmtId, value: TreeId, name: SsaId) -> TreeId {
        let ty = self.body.function[name].ty;
        let trees = &mut *self.body.trees;
        let widths = trees.types.int_format(ty).zip(trees.types.int_format(trees.ty(value)));
        let op = match widths {
            Some((to, from)) if to.bits == from.bits => UnaryOp::Convert,
            _ if [ty, trees.ty(value)]
                .iter()
                .any(|&it| trees.types.int_format(it).is_some_and(|it| it.bits % 8 != 0)) =>
            {
                return self.body.name_tree(name);
            }
            _ => UnaryOp::ViewConvert,
        };
        let converted = trees.at(self.body.function.origin_of(stmt).by(rules::LOAD_RETYPED)).plain_unary(op, ty, value);
        self.value_of(converted, self.body.block_of(stmt)).unwrap_or_else(|| {
            self.round.cheaper.insert(stmt, converted);
            self.look_up(keys::of_value(self.body.trees, converted), name)
        })
    }

    pub(super) fn store(&mut self, stmt: StmtId, lhs: TreeId, rhs: TreeId) {
        let Some((before, after)) = self.body.function.vuse(stmt).zip(self.body.function.vdef(stmt)) else { return };
        let before = self.state(before);
        let mut same = after;
        let is_aggregate = self.body.trees.types.is_aggregate(self.body.trees.ty(rhs));
        if self.body.function.is_value(self.body.trees, rhs) && !is_aggregate {
            let reference = self.numbered(lhs);
            let value = self.numbered(rhs);
            let mut wanted = self.wanted(reference);
            let key = wanted.key.clone();
            // The store may give the memory a new type, so the types must not be relied on to find the old value.
            wanted.access.reference = None;
            let (old, _) = self.contents(&mut wanted, before);
            let key_of = |tree| keys::of_value(self.body.trees, tree);
            if old.is_some_and(|old| key_of(old) == key_of(value)) {
                self.round.needless_stores.insert(stmt);
                same = before;
            }
            self.round.table.insert(at_state(key, same), value);
        }
        self.set_state(after, same);
    }

    /// The value that is there in `state`, if it is known; and the earliest state in which the place was as it is then.
    fn contents(&mut self, wanted: &mut Wanted, state: SsaId) -> (Option<TreeId>, SsaId) {
        let (found, earliest) = self.walk_back(wanted, state);
        if found.is_some() {
            return (found, earliest);
        }
        // A store that may go to the place does no harm if it stores what was there.
        let stored = self
            .body
            .function
            .definition(earliest)
            .and_then(|stmt| Some((stmt, self.whole_value_stored(stmt, wanted)?)));
        let Some((before, value)) = stored.and_then(|(stmt, value)| Some((self.body.function.vuse(stmt)?, value)))
        else {
            return (None, earliest);
        };
        let (old, _) = self.walk_back(wanted, self.state(before));
        let key_of = |tree| keys::of_value(self.body.trees, tree);
        (old.filter(|&old| key_of(old) == key_of(value)), earliest)
    }

    /// What `stmt` stores, if it writes all of the place or none of it: both have one size, and are aligned to that.
    fn whole_value_stored(&mut self, stmt: StmtId, wanted: &Wanted) -> Option<TreeId> {
        let (lhs, rhs) =
            self.body.assignment(stmt).filter(|_| !self.body.function.touches_volatile(self.body.trees, stmt))?;
        let trees = &*self.body.trees;
        let is_aligned = |reference: TreeId| {
            let size = trees.types.size_of(wanted.ty).unwrap_or(0);
            let place = Place::of(trees, reference);
            let is_packed = trees.types.align_of(trees.ty(trees.base_object(reference))) < size;
            !is_packed && place.size == Some(8 * i128::from(size)) && place.offset % (8 * i128::from(size.max(1))) == 0
        };
        let fits = self.body.function.is_value(trees, rhs)
            && is_aligned(lhs)
            && wanted.access.reference.is_some_and(is_aligned);
        fits.then(|| self.numbered(rhs))
    }

    fn walk_back(&mut self, wanted: &mut Wanted, mut state: SsaId) -> (Option<TreeId>, SsaId) {
        let mut earliest = None;
        loop {
            wanted.key.push(Part::Name(state));
            let known = self.round.table.get(&wanted.key).copied();
            wanted.key.pop();
            if let Some(known) = known {
                return (Some(known), earliest.unwrap_or(state));
            }
            let Some(stmt) = self.body.function.definition(state) else { break };
            let earlier = if self.body.function[stmt].is_phi() {
                self.before_join(stmt, wanted, &mut Set::default())
            } else if !self.may_write(stmt, wanted) {
                self.body.function.vuse(stmt)
            } else {
                match self.source(stmt, wanted) {
                    Some(Source::Value(value)) => return (Some(value), earliest.unwrap_or(state)),
                    Some(Source::CopyOf(place)) => {
                        earliest.get_or_insert(state);
                        if let Some(constant) = self.constant_at(&place, wanted.ty) {
                            return (Some(constant), earliest.unwrap_or(state));
                        }
                        wanted.access = place.into();
                        wanted.key.clear();
                        keys::add_place(&mut wanted.key, self.body.trees, &place);
                        wanted.key.extend(place.size.map(Part::Number));
                        self.body.function.vuse(stmt)
                    }
                    None => None,
                }
            };
            let Some(earlier) = earlier.filter(|_| wanted.questions_left > 0) else { break };
            wanted.questions_left -= 1;
            state = self.state(earlier);
        }
        (None, earliest.unwrap_or(state))
    }

    fn may_write(&mut self, stmt: StmtId, wanted: &Wanted) -> bool {
        if self.round.needless_stores.contains(&stmt) {
            return false;
        }
        let Some((lhs, _)) = self.body.assignment(stmt) else {
            return self.oracle.may_write(self.body, stmt, &wanted.access);
        };
        if !self.oracle.may_write(self.body, stmt, &wanted.access) {
            return false;
        }
        let written = self.numbered(lhs);
        let written = self.through_sums(written);
        self.oracle.may_overlap(self.body, &Access::of(self.body.trees, written), &wanted.access)
    }

    /// The state from which all paths to a PHI of memory start, if none of them can write to the place.
    fn before_join(&mut self, phi: StmtId, wanted: &mut Wanted, seen: &mut Set<SsaId>) -> Option<SsaId> {
        let block = self.body.block_of(phi);
        let dominators = self.body.function.cfg.dominators();
        let mut start = None;
        let mut pending = vec![self.body.function.vdef(phi)?];
        while let Some(state) = pending.pop() {
            let definition = self.body.function.definition(state);
            let home = definition.map(|stmt| self.body.block_of(stmt));
            let Some(stmt) =
                definition.filter(|_| home.is_some_and(|home| home == block || !dominators.dominates(home, block)))
            else {
                if *start.get_or_insert(state) != state {
                    return None;
                }
                continue;
            };
            if !seen.insert(state) {
                continue;
            }
            wanted.questions_left = wanted.questions_left.checked_sub(1)?;
            if self.body.function[stmt].is_phi() {
                let preds = self.body.function.cfg[self.body.block_of(stmt)].preds().len();
                pending.extend((0..preds).filter_map(|index| self.body.function.memory_argument(stmt, index)));
            } else if self.may_write(stmt, wanted) {
                return None;
            } else {
                pending.extend(self.body.function.vuse(stmt));
            }
        }
        start
    }

    fn source(&mut self, stmt: StmtId, wanted: &Wanted) -> Option<Source> {
        let place = &wanted.access.place;
        let (written, from) = match self.body.assignment(stmt) {
            Some((lhs, rhs)) => {
                let lhs = self.numbered(lhs);
                let lhs = self.through_sums(lhs);
                (Place::of(self.body.trees, lhs), self.numbered(rhs))
            }
            None => return self.source_in_call(stmt, wanted),
        };
        if !written.covers(place) || self.body.function.touches_volatile(self.body.trees, stmt) {
            return None;
        }
        let trees = &*self.body.trees;
        if matches!(trees.kind(from), Kind::Constructor(elements) if trees[elements].is_empty()) {
            return self.with_bits(wanted, 0);
        }
        let skipped = place.exact_bits()?.start - written.offset;
        match trees.kind(from) {
            Kind::Int { value, .. } => self.with_bits(wanted, trees[value].bits() >> skipped),
            Kind::Real(value) => self.with_bits(wanted, trees[value].bits() >> skipped),
            Kind::String(_) => {
                Some(Source::CopyOf(Place { offset: skipped, ..place.within(&Place::of(trees, from))? }))
            }
            _ if self.body.function.is_memory(trees, from) => {
                let source = Place::of(trees, from);
                Some(Source::CopyOf(Place { offset: source.offset + skipped, ..place.within(&source)? }))
            }
            _ => None,
        }
    }

    fn source_in_call(&mut self, stmt: StmtId, wanted: &Wanted) -> Option<Source> {
        let call = self.body.call(stmt)?.clone();
        let name = self.body.builtin(stmt)?.to_owned();
        let place = &wanted.access.place;
        let args: Vec<_> = call.args.iter().map(|&argument| self.numbered(argument)).collect();
        let trees = &*self.body.trees;
        let bytes_from =
            |pointer, size| Some(Place::at(trees, pointer, Some(0..8 * i128::from(trees.int(size)?.to_u64()?))));
        match (name.as_str(), &args[..]) {
            ("memset", &[to, byte, size]) if bytes_from(to, size)?.covers(place) => {
                let byte = trees.int(byte)?.bits() as u8;
                let is_aligned = byte == 0 || place.offset % 8 == 0;
                self.with_bits(wanted, u128::from_ne_bytes([byte; 16])).filter(|_| is_aligned)
            }
            ("memcpy" | "memmove", &[to, from, size])
                if let written = bytes_from(to, size)?
                    && written.covers(place) =>
            {
                let source = bytes_from(from, size)?;
                let skipped = place.exact_bits()?.start - written.offset;
                Some(Source::CopyOf(Place { offset: source.offset + skipped, ..place.within(&source)? }))
            }
            _ => None,
        }
    }

    fn with_bits(&mut self, wanted: &Wanted, bits: u128) -> Option<Source> {
        let origin = self.body.trees.origin_of(wanted.access.place.root).by(rules::LOAD_KNOWN);
        let size = wanted.access.place.size.filter(|&size| size <= 128)?;
        let bits = bits & u128::MAX >> (128 - size);
        if self.body.trees.types.is_bool(wanted.ty) && bits > 1 {
            return None;
        }
        constant_with_bits(&mut self.body.trees.at(origin), wanted.ty, bits).map(Source::Value)
    }

    /// What a literal or a constant variable holds at a place.
    fn constant_at(&mut self, place: &Place, ty: Type) -> Option<TreeId> {
        let bytes = place.byte_offset().filter(|_| place.size == crate::place::bit_size(self.body.trees, ty))?;
        let trees = &mut *self.body.trees;
        let base = place.base_address(trees);
        let reference = memory(&mut trees.at(trees.origin_of(base)), ty, base, Type::VOID_POINTER, bytes);
        constant_read(trees, reference)
    }
}

fn at_state(mut key: Key, state: SsaId) -> Key {
    key.push(Part::Name(state));
    key
}

//! `dse`: dead store elimination. A store is dead if its bytes are overwritten, or their life ends, before anything can
//! read them. A computation whose result nothing uses goes too.
//!
//! ```text
//! *p_2 = 1;
//! _1 = n_3 * 2;      =>      *p_2 = n_3;
//! *p_2 = n_3;
//! ```

use std::ops::Range;

use base::Set;
use ctypes::{IntKind, Length, Type};
use gimple::operand::is_clobber;
use gimple::{StmtId, StmtKind, facts};
use smallvec::SmallVec;
use tree::{Kind, TreeId};

use crate::alias::{Access, Oracle};
use crate::body::Body;
use crate::place::{Base, Place};
use crate::rules;
use crate::simplify::references::{alias_type, memory};

/// How many statements one store asks about.
const MOST_QUESTIONS: usize = 256;
/// The largest object whose bytes are followed one by one.
const MOST_BYTES: i128 = 256;

/// Whether each cycle of the function has a header that dominates it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cycles {
    Natural,
    Irregular,
}

pub(crate) fn run(body: &mut Body) {
    let oracle = Oracle::on_demand();
    let cycles = if body.irregular_back_edges().is_empty() { Cycles::Natural } else { Cycles::Irregular };
    let mut has_emptied = false;
    for block in body.reverse_postorder().into_iter().rev() {
        let changes = body.function.record.changes.len();
        for stmt in body.stmts(block).into_iter().rev() {
            if !body.function.is_placed(stmt) {
                continue;
            }
            if body.function.vdef(stmt).is_some() {
                remove_needless_zeros(body, stmt);
                remove_if_dead(body, &oracle, cycles, stmt);
            } else if body.result(stmt).is_some_and(|name| body.function.use_count(name) == 0)
                && !body.has_side_effects(stmt)
            {
                body.function.discard(stmt, rules::RESULT_UNUSED);
            }
        }
        for phi in body.phis(block) {
            if body.result(phi).is_some_and(|name| body.function.use_count(name) == 0) {
                body.function.discard(phi, rules::RESULT_UNUSED);
            }
        }
        has_emptied |= body.function.record.changes.len() > changes && body.function.last_in(block).is_none();
    }
    if has_emptied {
        body.clean_up();
    }
}

/// What a statement surely writes, and does nothing but write.
fn written_by(body: &Body, stmt: StmtId) -> Option<Access> {
    if let Some((lhs, _)) = body.assignment(stmt) {
        return Some(Access::of(body.trees, lhs));
    }
    let call = body.call(stmt)?;
    match (body.builtin(stmt), &call.args[..]) {
        (Some("memset" | "memcpy" | "memmove" | "strncpy"), &[to, _, size]) if call.lhs.is_none() => {
            let bits = body.trees.int(size).and_then(|size| size.to_u64()).map(|size| 0..8 * i128::from(size));
            Some(Place::at(body.trees, to, bits).into())
        }
        _ if !body.has_side_effects(stmt) => call.lhs.map(|lhs| Access::of(body.trees, lhs)),
        _ => None,
    }
}

fn remove_if_dead(body: &mut Body, oracle: &Oracle, cycles: Cycles, stmt: StmtId) -> Option<()> {
    let ends_life = body.assignment(stmt).is_some_and(|(_, rhs)| is_clobber(body.trees, rhs));
    let written = written_by(body, stmt).filter(|_| !ends_life && !body.function.touches_volatile(body.trees, stmt))?;
    let size = written
        .place
        .exact_bits()
        .filter(|bits| bits.start % 8 == 0 && bits.end % 8 == 0)
        .map(|bits| (bits.end - bits.start) / 8);
    let live = size.filter(|&size| size <= MOST_BYTES).map(|size| vec![true; size as usize]);
    let mut search = Search { body, oracle, cycles, written, live, overwriters: Vec::new() };
    match search.is_dead(stmt) {
        true => {
            let why = match search.overwriters[..] {
                [] => rules::STORE_UNREAD,
                [later] => body.because(stmt, rules::STORE_OVERWRITTEN, facts![later = later]),
                [first, ..] => body.because(stmt, rules::STORE_OVERWRITTEN, facts![first = first]),
            };
            body.function.discard(stmt, why);
        }
        false => {
            let live = search.live?;
            match body.call(stmt) {
                Some(_) => trim_call(body, stmt, &written.place, &live)?,
                None => trim(body, stmt, &written.place, &live)?,
            }
        }
    }
    Some(())
}

/// Follows the states of memory forwards from one store.
struct Search<'a, 'b> {
    body: &'a Body<'b>,
    oracle: &'a Oracle,
    cycles: Cycles,
    written: Access,
    /// For each of its bytes, whether it has not been overwritten yet. `None` if they are not followed.
    live: Option<Vec<bool>>,
    /// The stores that leave nothing of it, each on some path.
    overwriters: Vec<StmtId>,
}

impl Search<'_, '_> {
    fn is_dead(&mut self, store: StmtId) -> bool {
        let function = &*self.body.function;
        let mut seen = Set::default();
        let mut pending = Vec::from_iter(function.vdef(store));
        // Bytes are struck off only as long as control has had no choice.
        let mut is_on_only_path = true;
        while let Some(state) = pending.pop() {
            let users: SmallVec<[_; 8]> = function.uses(state).map(|used| used.stmt).collect();
            let writers: SmallVec<[_; 8]> =
                users.iter().copied().filter(|&user| function.vdef(user).is_some()).collect();
            if seen.len() > MOST_QUESTIONS || users.iter().any(|&user| self.reads(user, store)) {
                return false;
            }
            // A path that never returns shows the memory to whoever watches.
            if users.is_empty() && self.oracle.outlives_call(self.body, &self.written.place) {
                return false;
            }
            is_on_only_path &= writers.len() == 1;
            for writer in writers.into_iter().filter(|&writer| seen.insert(writer)) {
                if !self.overwrites(writer, is_on_only_path) {
                    pending.extend(function.vdef(writer));
                }
            }
        }
        true
    }

    fn reads(&self, stmt: StmtId, store: StmtId) -> bool {
        let body = self.body;
        if body.function[stmt].is_phi() {
            // In the next round of a loop, the same names may lead elsewhere.
            let header = body.block_of(stmt);
            let is_set_inside = |name| {
                body.function
                    .definition(name)
                    .is_some_and(|it| body.function.cfg.dominators().dominates(header, body.block_of(it)))
            };
            let varies = |reference| {
                body.trees.contains(reference, |kind| matches!(kind, Kind::Ssa(name) if is_set_inside(name)))
            };
            let is_around = body.function.cfg.dominators().dominates(header, body.block_of(store));
            return (is_around || self.cycles == Cycles::Irregular)
                && varies(self.written.reference.unwrap_or(self.written.place.root));
        }
        if !self.oracle.may_read(body, stmt, &self.written) {
            return false;
        }
        let read = body.assignment(stmt).map(|(_, rhs)| Place::of(body.trees, rhs));
        let bytes =
            read.and_then(|read| self.bytes_of(&read, |bits| bits.start.div_euclid(8)..(bits.end + 7).div_euclid(8)));
        bytes.zip(self.live.as_ref()).is_none_or(|(bytes, live)| live[bytes].contains(&true))
    }

    /// Which of the store's bytes another place has in common with it.
    fn bytes_of(&self, other: &Place, round: fn(Range<i128>) -> Range<i128>) -> Option<Range<usize>> {
        let own = &self.written.place;
        let size = self.live.as_ref().filter(|_| own.has_base_of(other))?.len() as i128;
        let bits = other.exact_bits()?;
        let bytes = round(bits.start - own.offset..bits.end - own.offset);
        let start = bytes.start.clamp(0, size);
        Some(start as usize..bytes.end.clamp(start, size) as usize)
    }

    fn overwrites(&mut self, stmt: StmtId, is_on_only_path: bool) -> bool {
        let body = self.body;
        let own = self.written;
        if let (Some("free"), Base::Pointer(name)) = (body.builtin(stmt), own.place.base) {
            return body
                .call(stmt)
                .is_some_and(|call| call.args.first().is_some_and(|&freed| body.trees.as_ssa(freed) == Some(name)));
        }
        if let Some((call, effect)) = body.call(stmt).zip(body.call_effect(stmt)) {
            let mut parts = effect.accesses.overwritten.iter();
            if parts.any(|part| Place::at(body.trees, call.args[part.parameter], part.bits.clone()).covers(&own.place))
            {
                self.overwriters.push(stmt);
                return true;
            }
        }
        let lhs = body.function[stmt].lhs().filter(|&lhs| body.function.is_memory(body.trees, lhs));
        let Some(other) = lhs.map(|lhs| Access::of(body.trees, lhs)).or_else(|| written_by(body, stmt)) else {
            return false;
        };
        let is_same = own
            .reference
            .zip(other.reference)
            .is_some_and(|(a, b)| body.trees.same(a, b) && own.place.size == other.place.size);
        let mut is_gone = is_same || other.place.covers(&own.place);
        let bytes = self.bytes_of(&other.place, |bits| (bits.start + 7).div_euclid(8)..bits.end.div_euclid(8));
        if let Some((bytes, live)) = bytes.zip(self.live.as_mut()).filter(|_| is_on_only_path && !is_gone) {
            live[bytes].fill(false);
            is_gone = !live.contains(&true);
        }
        if is_gone && !body.assignment(stmt).is_some_and(|(_, rhs)| is_clobber(body.trees, rhs)) {
            self.overwriters.push(stmt);
        }
        is_gone
    }
}

fn clears(body: &Body, stmt: StmtId) -> bool {
    match &body.function[stmt] {
        StmtKind::Assign { rhs, .. } => match body.trees.kind(*rhs) {
            Kind::Constructor(elements) => body.trees[elements].is_empty(),
            Kind::Real(value) => body.trees[value].bits() == 0,
            _ => body.trees.is_int(*rhs, 0),
        },
        StmtKind::Call(call) => {
            body.builtin(stmt) == Some("memset") && call.args.get(1).is_some_and(|&byte| body.trees.is_int(byte, 0))
        }
        _ => false,
    }
}

/// After `s = {};`, `s.x = 0;` changes nothing.
fn remove_needless_zeros(body: &mut Body, stmt: StmtId) -> Option<()> {
    let cleared =
        written_by(body, stmt).filter(|_| clears(body, stmt) && !body.function.touches_volatile(body.trees, stmt))?;
    let users: Vec<_> = body.function.uses(body.function.vdef(stmt)?).map(|used| used.stmt).collect();
    for user in users {
        let is_plain = body.function.vdef(user).is_some()
            && clears(body, user)
            && !body.function.touches_volatile(body.trees, user);
        if is_plain && written_by(body, user).is_some_and(|again| cleared.place.covers(&again.place)) {
            let why = body.because(user, rules::STORE_NEEDLESS, facts![earlier = stmt]);
            body.function.discard(user, why);
        }
    }
    Some(())
}

/// Shortens `s = {};` by the bytes at either end that are overwritten.
fn trim(body: &mut Body, stmt: StmtId, place: &Place, live: &[bool]) -> Option<()> {
    let (lhs, rhs) = body.assignment(stmt).filter(|&(_, rhs)| matches!(body.trees.kind(rhs), Kind::Constructor(_)))?;
    let kept = worth_keeping(live, alignment(body, lhs, place))?;
    let trees = &mut *body.trees;
    let ty = trees.types.array_of(Type::int(IntKind::Char), Length::Fixed(kept.len() as u64));
    let alias = alias_type(trees, lhs);
    let base = place.base_address(trees);
    let lhs = memory(&mut trees.at(trees.origin_of(lhs)), ty, base, alias, place.byte_offset()? + kept.start as i128);
    let rhs = trees.with_type(rhs, ty);
    let why =
        body.because(stmt, rules::STORE_TRIMMED, facts![start = kept.start, kept = kept.len(), size = live.len()]);
    body.function.rewrite(body.trees, stmt, why, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
    Some(())
}

/// The same for `memset`, `memcpy` and `memmove`, where their pointers are addresses.
fn trim_call(body: &mut Body, stmt: StmtId, place: &Place, live: &[bool]) -> Option<()> {
    let pointers = match body.builtin(stmt)? {
        "memset" => 0..1,
        "memcpy" | "memmove" => 0..2,
        _ => return None,
    };
    let mut call = body.call(stmt)?.clone();
    let Kind::AddressOf(object) = body.trees.kind(call.args[0]) else { return None };
    let kept = worth_keeping(live, alignment(body, object, place))?;
    let origin = body.origin(stmt, rules::STORE_TRIMMED);
    for pointer in call.args[pointers].iter_mut().filter(|_| kept.start > 0) {
        let Kind::AddressOf(object) = body.trees.kind(*pointer) else { return None };
        let start = Place::of(body.trees, object);
        let base = start.base_address(body.trees);
        let ty = body.trees.ty(*pointer);
        let mut build = body.trees.at(origin);
        let bytes = start.byte_offset()? + kept.start as i128;
        let first = memory(&mut build, Type::int(IntKind::Char), base, Type::VOID_POINTER, bytes);
        *pointer = build.node(Kind::AddressOf(first), ty);
    }
    let ty = body.trees.ty(call.args[2]);
    call.args[2] = body.trees.at(origin).int_constant(ty, kept.len() as i128);
    body.function.rewrite(body.trees, stmt, rules::STORE_TRIMMED, |_, kind| *kind = StmtKind::from(call));
    Some(())
}

fn alignment(body: &Body, reference: TreeId, place: &Place) -> usize {
    let whole = body.trees.ty(body.trees.base_object(reference));
    let declared = if let Base::Variable(var) = place.base { body.trees[var].align } else { None };
    let of_offset = 1 << (place.offset / 8).trailing_zeros().min(4);
    declared.unwrap_or(body.trees.types.align_of(whole)).min(of_offset) as usize
}

/// The bytes to go on clearing, if not all. A few dead ones stay where that leaves pieces that one instruction can store.
fn worth_keeping(live: &[bool], alignment: usize) -> Option<Range<usize>> {
    let mut start = live.iter().position(|&is_live| is_live)?;
    let mut end = live.iter().rposition(|&is_live| is_live)? + 1;
    if end - start > 2 {
        let unit = alignment.min(1 << (end - start - 1).ilog2());
        let widened = |piece: usize| if piece == 0 { 0 } else { piece.next_power_of_two() };
        start = start.next_multiple_of(unit) - widened(start.next_multiple_of(unit) - start);
        end = Some(end - end % unit + widened(end % unit)).filter(|&wider| wider <= live.len()).unwrap_or(end);
    }
    (end - start < live.len()).then_some(start..end)
}

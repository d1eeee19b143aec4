//! `early_objsz` and `objsz`: work out `__builtin_object_size`, by following a pointer back to the objects that it may
//! point into. `_FORTIFY_SOURCE` rests on this.
//!
//! ```text
//! p_1 = malloc (30);
//! _2 = p_1 + 5;                           =>    p_1 = malloc (30);
//! _3 = __builtin_object_size (_2, 0);           return 25;
//! return _3;
//! ```

use base::Map;
use gimple::{StmtId, StmtKind, Update, facts};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use crate::body::Body;
use crate::call_rules as rules;
use crate::place::{Base, Place, may_run_on, signed};
use crate::simplify::Lookup;

/// A pointer that has come through more names than this has no known size.
const MOST_NAMES: usize = 256;

/// What the second argument asks for.
#[derive(Clone, Copy)]
struct Question {
    /// The bytes that are surely left, rather than the most that can be.
    wants_least: bool,
    /// To the end of the innermost member, rather than of the whole object.
    of_member: bool,
}

/// The bytes from a pointer to the start and to the end of its object.
#[derive(Clone, Copy)]
struct Room {
    behind: i128,
    ahead: i128,
}

/// Later passes forget which member an address was taken of. So what is known of that now is kept as a limit.
pub(crate) fn run_early(body: &mut Body) {
    for call in calls(body) {
        let Some((pointer, question)) = asked(body, call).filter(|(_, question)| question.of_member) else { continue };
        let Some((result, size)) = body.result(call).zip(size_of(body, pointer, question)) else { continue };
        let why = rules::MEMBER_SIZE_KEPT;
        let origin = body.origin(call, why);
        let ty = body.function[result].ty;
        let later = body.function.new_ssa_name(ty, None, origin);
        let later = body.name_tree(later);
        let lhs = body.name_tree(result);
        body.function.rewrite(body.trees, call, why, |_, kind| kind.outputs_mut()[0] = later);
        let mut build = body.trees.at(origin);
        let size = build.int_constant(ty, size);
        let rhs = build.plain_binary(if question.wants_least { BinaryOp::Max } else { BinaryOp::Min }, ty, later, size);
        let limit = body.new_stmt(call, StmtKind::Assign { lhs, rhs }, why);
        body.cursor(call).insert_after(body.function, &[limit], Update::Same);
    }
}

pub(crate) fn run_late(body: &mut Body) {
    let mut operands = Vec::new();
    for call in calls(body) {
        let Some((result, (pointer, question))) = body.result(call).zip(asked(body, call)) else { continue };
        let (size, why) = match size_of(body, pointer, question) {
            Some(size) => (size, rules::OBJECT_SIZE_KNOWN),
            None => (if question.wants_least { 0 } else { -1 }, rules::OBJECT_SIZE_UNKNOWN),
        };
        let origin = body.origin(call, why);
        let size = body.trees.at(origin).int_constant(body.function[result].ty, size);
        let readers: Vec<_> = body.function.uses(result).map(|used| used.stmt).collect();
        for stmt in readers.into_iter().chain([call]) {
            body.because(stmt, why, facts![pointer = pointer, size = size]);
        }
        if body.function[result].abnormal {
            body.set_right_side(call, size, why);
            continue;
        }
        for reader in body.function.replace_uses(body.trees, result, size, why) {
            if !body.function[reader].is_phi() {
                body.fold(reader, Lookup::NO_DEFINITIONS);
            }
        }
        operands.extend(body.function.names_read_by(call));
        body.function.discard(call, why);
    }
    body.remove_unused_definitions(operands, crate::rules::RESULT_UNUSED);
}

/// The answer for a constant address, which any pass that folds a call can give.
pub(crate) fn of_address(body: &Body, address: TreeId, kind: TreeId) -> Option<i128> {
    size_of(body, address, question(body, kind)?)
}

fn calls(body: &Body) -> Vec<StmtId> {
    body.function.all_stmts().filter(|&stmt| body.builtin(stmt) == Some("object_size")).collect()
}

fn asked(body: &Body, call: StmtId) -> Option<(TreeId, Question)> {
    let &[pointer, kind] = &body.call(call)?.args[..] else { return None };
    Some((pointer, question(body, kind)?))
}

fn question(body: &Body, kind: TreeId) -> Option<Question> {
    let kind = body.trees.int(kind)?.to_u64().filter(|&kind| kind < 4)?;
    Some(Question { wants_least: kind & 2 != 0, of_member: kind & 1 != 0 })
}

/// Searches back from `pointer`, and keeps for each value how far `pointer` lies beyond it, if that is constant.
fn size_of(body: &Body, pointer: TreeId, question: Question) -> Option<i128> {
    let mut pending = vec![(pointer, Some(0))];
    let mut seen: Map<SsaId, Option<i128>> = Map::default();
    let mut sizes = Vec::new();
    while let Some((value, mut lead)) = pending.pop() {
        if let Some(room) = room_at(body, value, question) {
            sizes.push(match lead {
                Some(lead) if -lead > room.behind => 0,
                Some(lead) => (room.ahead - lead).max(0),
                None if question.wants_least => return None,
                None => room.behind + room.ahead,
            });
            continue;
        }
        let Some(name) = body.trees.as_ssa(value) else {
            let (earlier, step) = step_back(body, value, question)?;
            pending.push((earlier, lead.zip(step).map(|(lead, step)| lead + step)));
            continue;
        };
        match seen.get(&name) {
            Some(&known) if known.is_none() || known == lead => continue,
            // Going further on leaves no more room.
            Some(&known) if !question.wants_least && lead > known => continue,
            Some(_) => lead = None,
            None if seen.len() == MOST_NAMES => return None,
            None => {}
        }
        seen.insert(name, lead);
        pending.extend(sources(body, name)?.into_iter().map(|source| (source, lead)));
    }
    if question.wants_least { sizes.into_iter().min() } else { sizes.into_iter().max() }
}

/// The expressions whose value a name may have.
fn sources(body: &Body, name: SsaId) -> Option<Vec<TreeId>> {
    let stmt = body.function.definition(name)?;
    match &body.function[stmt] {
        StmtKind::Phi { args, .. } => Some(args.clone()),
        StmtKind::Assign { rhs, .. } => Some(vec![*rhs]),
        StmtKind::Call(call) => {
            let returns_first =
                ["memcpy", "memmove", "memset", "strcpy", "strncpy", "strcat", "strncat", "assume_aligned"];
            returns_first.contains(&body.builtin(stmt)?).then(|| call.args.iter().copied().take(1).collect())
        }
        _ => None,
    }
}

/// The pointer that an expression starts from, and the bytes that it adds if they are constant.
fn step_back(body: &Body, value: TreeId, question: Question) -> Option<(TreeId, Option<i128>)> {
    let trees = &*body.trees;
    match trees.kind(value) {
        Kind::Binary(BinaryOp::PointerPlus, pointer, bytes) => {
            Some((pointer, trees.int(bytes).map(|_| signed(trees, bytes))))
        }
        Kind::Unary(UnaryOp::Convert, pointer) if trees.types.is_pointer(trees.ty(pointer)) => Some((pointer, Some(0))),
        Kind::AddressOf(object) => {
            let place = Place::of(trees, object);
            let is_enough = !question.of_member || !question.wants_least || member_around(body, object).is_none();
            matches!(place.base, Base::Pointer(_))
                .then_some((place.root, Some(place.byte_offset()?)))
                .filter(|_| is_enough)
        }
        _ => None,
    }
}

/// For an address or a fresh allocation.
fn room_at(body: &Body, value: TreeId, question: Question) -> Option<Room> {
    let trees = &*body.trees;
    let Kind::AddressOf(object) = trees.kind(value) else {
        return Some(Room { behind: 0, ahead: allocated_by(body, body.definition(value)?)? });
    };
    let place = Place::of(trees, object);
    let (whole, start) = match member_around(body, object).filter(|_| question.of_member) {
        Some(member) => (member, Place::of(trees, member).byte_offset()?),
        None if matches!(place.base, Base::Variable(_) | Base::Literal) => (place.root, 0),
        None => return None,
    };
    let behind = place.byte_offset()? - start;
    Some(Room { behind, ahead: i128::from(trees.types.size_of(trees.ty(whole))?) - behind })
}

/// The innermost member that `object` is or is an element of, unless that is an array that may run on.
fn member_around(body: &Body, mut object: TreeId) -> Option<TreeId> {
    while let Kind::ArrayRef { array, .. } = body.trees.kind(object) {
        object = array;
    }
    let is_open = body.trees.types.element(body.trees.ty(object)).is_some() && may_run_on(body.trees, object);
    (matches!(body.trees.kind(object), Kind::Component(..)) && !is_open).then_some(object)
}

fn allocated_by(body: &Body, stmt: StmtId) -> Option<i128> {
    let args = &body.call(stmt)?.args;
    let number = |position: usize| body.trees.int(*args.get(position)?)?.to_u64();
    let bytes = match body.builtin(stmt)? {
        "malloc" | "alloca" | "alloca_with_align" => number(0)?,
        "realloc" | "aligned_alloc" => number(1)?,
        "calloc" => number(0)?.checked_mul(number(1)?)?,
        _ => return None,
    };
    Some(bytes.into())
}

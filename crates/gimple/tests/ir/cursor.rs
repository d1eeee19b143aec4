//! The statement iterator.

use gimplet_gimple::{ChangeKind, Cursor, StmtId, StmtKind, Update};

use crate::{Sample, WHY};

/// A body of `a` and `b`, and two more statements that stand nowhere.
fn two_placed() -> (Sample, [StmtId; 4]) {
    let mut sample = Sample::new();
    let stmts = [(); 4].map(|()| sample.stmt(StmtKind::Nop));
    sample.function.append(sample.function.body, stmts[..2].iter().copied());
    (sample, stmts)
}

/// The body, which must read the same from either end.
fn body(sample: &Sample) -> Vec<StmtId> {
    let function = &sample.function;
    let mut backwards = Vec::new();
    let mut cursor = Cursor::last(function, function.body);
    while let Some(stmt) = cursor.stmt() {
        backwards.insert(0, stmt);
        cursor.retreat(function);
    }
    assert_eq!(function.stmts(function.body).collect::<Vec<_>>(), backwards);
    backwards
}

#[test]
fn each_update_mode_leaves_the_cursor_where_gcc_does() {
    let modes = [(Update::Same, 1, 0), (Update::New, 2, 2), (Update::LastNew, 3, 3), (Update::ContinueLinking, 2, 3)];
    for (update, after_inserting_before, after_inserting_after) in modes {
        let (mut sample, stmts @ [a, b, x, y]) = two_placed();
        let mut cursor = Cursor::last(&sample.function, sample.function.body);
        cursor.insert_before(&mut sample.function, &[x, y], update);
        assert_eq!((body(&sample), cursor.stmt()), (vec![a, x, y, b], Some(stmts[after_inserting_before])));

        let (mut sample, stmts @ [a, b, x, y]) = two_placed();
        let mut cursor = Cursor::start(&sample.function, sample.function.body);
        cursor.insert_after(&mut sample.function, &[x, y], update);
        assert_eq!((body(&sample), cursor.stmt()), (vec![a, x, y, b], Some(stmts[after_inserting_after])));
    }
}

#[test]
fn off_the_end_both_insertions_append() {
    let (mut sample, [a, b, x, y]) = two_placed();
    let mut cursor = Cursor::last(&sample.function, sample.function.body);
    assert!(cursor.is_on_last(&sample.function));
    cursor.advance(&sample.function);
    cursor.insert_before(&mut sample.function, &[x], Update::Same);
    cursor.insert_after(&mut sample.function, &[y], Update::Same);
    assert_eq!((body(&sample), cursor.stmt()), (vec![a, b, x, y], None));
}

#[test]
fn removal_moves_on_is_recorded_and_makes_other_cursors_stale() {
    let (mut sample, [a, b, ..]) = two_placed();
    let mut cursor = Cursor::start(&sample.function, sample.function.body);
    let (twin, neighbour) = (cursor, Cursor::last(&sample.function, sample.function.body));
    cursor.remove(&mut sample.function, WHY);
    assert_eq!((body(&sample), cursor.stmt()), (vec![b], Some(b)));
    assert!(twin.is_stale(&sample.function) && !neighbour.is_stale(&sample.function));
    let change = sample.function.record.changes[0];
    assert_eq!((change.kind, change.origin.rule), (ChangeKind::Removed(a), WHY));
}

#[test]
fn a_replacement_may_hold_the_old_statement() {
    let (mut sample, [a, b, x, y]) = two_placed();
    let mut cursor = Cursor::start(&sample.function, sample.function.body);
    cursor.replace(&mut sample.function, &[x, a, y], WHY);
    assert_eq!((body(&sample), cursor.stmt()), (vec![x, a, y, b], Some(y)));
    cursor.replace(&mut sample.function, &[], WHY);
    assert_eq!((body(&sample), cursor.stmt()), (vec![x, a, b], Some(b)));
    let kinds: Vec<_> = sample.function.record.changes.iter().map(|change| change.kind).collect();
    assert_eq!(kinds, [ChangeKind::Rewritten(a), ChangeKind::Removed(y)]);
}

#[test]
fn a_block_cursor_knows_its_block_and_skips_labels() {
    let (mut sample, blocks) = Sample::with_graph(1, &[]);
    let label = sample.function.new_label(&mut sample.trees, crate::HERE);
    let stmts = [sample.stmt(StmtKind::Label(label)), sample.stmt(StmtKind::Nop)];
    Cursor::start_of_block(&sample.function, blocks[2]).insert_before(&mut sample.function, &stmts, Update::Same);
    let cursor = Cursor::after_labels(&sample.function, blocks[2]);
    assert_eq!((cursor.stmt(), cursor.block(&sample.function)), (Some(stmts[1]), Some(blocks[2])));
}

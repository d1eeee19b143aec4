//! What every function depends on without naming it. If any of it changes, the whole file is compiled.
//!
//! Structs, unions, enums and typedefs are known by their positions in the file's table of types, and each member takes
//! one of the numbers that `D.2835` counts. A pragma bears on all that follows it.

use base::{Name, Span};
use sema::typed::{DeclKind, Unit};

use super::file::{File, PartId};

#[derive(PartialEq)]
pub(super) enum Landmark {
    Record {
        place: Place,
        members: usize,
        typedef_name: Option<Name>,
    },
    Enum(Place),
    Typedef(Place),
    /// Attributes make some that have no declaration.
    TypedefCount(usize),
    Pragma {
        before: Option<TokenPlace>,
        words: Vec<Name>,
    },
    Packing {
        before: Option<TokenPlace>,
        max_align: Option<u64>,
    },
}

/// Where something is declared, in a way that an edit elsewhere does not change.
#[derive(PartialEq)]
pub(super) enum Place {
    In(PartId),
    At(Span),
}

#[derive(PartialEq)]
pub(super) struct TokenPlace {
    part: PartId,
    offset: usize,
}

pub(super) fn of(file: &File, unit: &Unit) -> Vec<Landmark> {
    let place = |span| file.part_around(span).map_or(Place::At(span), |part| Place::In(part.id));
    let mut landmarks = vec![Landmark::TypedefCount(unit.types.typedefs.len())];
    for record in unit.types.records.values() {
        let members = record.fields().len();
        landmarks.push(Landmark::Record {
            place: place(record.span),
            members,
            typedef_name: record.typedef_name.clone(),
        });
    }
    for enumeration in unit.types.enums.values() {
        landmarks.push(Landmark::Enum(place(enumeration.span)));
    }
    for typedef in unit.decls.values().filter(|decl| decl.kind == DeclKind::Typedef) {
        landmarks.push(Landmark::Typedef(place(typedef.span)));
    }
    for pragma in &file.input.pragmas {
        landmarks.push(Landmark::Pragma { before: token_place(file, pragma.from_token), words: pragma.words.clone() });
    }
    for packing in &file.input.packings {
        let before = token_place(file, packing.from_token);
        landmarks.push(Landmark::Packing { before, max_align: packing.max_align });
    }
    landmarks
}

/// `None` after the last part.
fn token_place(file: &File, token: usize) -> Option<TokenPlace> {
    let part = file.parts.get(file.parts.partition_point(|part| part.tokens.end <= token))?;
    Some(TokenPlace { part: part.id, offset: token.saturating_sub(part.tokens.start) })
}

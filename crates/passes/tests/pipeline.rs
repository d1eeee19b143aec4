//! Where one more pass may stand.

use gimple::{Properties, Property};
use gimplet_passes::{Pass, PassInfo, Pipeline, PlacementError};

fn pass(name: &'static str, requires: &[Property], destroys: &[Property]) -> Pass<'static> {
    let (requires, destroys) = (Properties::of(requires), Properties::of(destroys));
    Pass {
        info: PassInfo { name: name.into(), requires, provides: Properties::NONE, destroys },
        run: Box::new(|_, _| Ok(())),
    }
}

fn missing(pass: &str, property: Property) -> Result<(), PlacementError> {
    Err(PlacementError::Missing { pass: pass.into(), property })
}

#[test]
fn a_pass_stands_only_where_it_finds_what_it_needs() {
    let mut pipeline = Pipeline::standard();
    assert_eq!(pipeline.insert_before("cfg", pass("walk", &[Property::Cfg], &[])), missing("walk", Property::Cfg));
    assert_eq!(pipeline.insert_before("gimple", pass("walk", &[], &[])), missing("walk", Property::Gimple));
    assert_eq!(pipeline.insert_after("cfg", pass("walk", &[Property::Cfg], &[])), Ok(()));
    let names: Vec<_> = pipeline.passes().map(|pass| &pass.name[..]).collect();
    assert_eq!(names, ["gimple", "lower", "eh", "cfg", "walk", "ssa"]);
}

#[test]
fn a_pass_may_not_destroy_what_a_later_one_needs() {
    let mut pipeline = Pipeline::standard();
    assert_eq!(pipeline.insert_after("cfg", pass("wreck", &[], &[Property::Cfg])), missing("ssa", Property::Cfg));
    assert_eq!(pipeline.insert_after("ssa", pass("wreck", &[], &[Property::Ssa])), Ok(()));
}

#[test]
fn names_are_checked() {
    let mut pipeline = Pipeline::standard();
    assert_eq!(pipeline.insert_after("vrp", pass("walk", &[], &[])), Err(PlacementError::NoSuchPass("vrp".into())));
    assert_eq!(pipeline.insert_after("cfg", pass("eh", &[], &[])), Err(PlacementError::NameTaken("eh".into())));
}

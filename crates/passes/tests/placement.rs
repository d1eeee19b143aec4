//! Where one more pass may stand.

use gimple::{Properties, Property};
use gimplet_passes::{CodeBook, NewPass, PassId, Pipeline, PlacementError};
use pipeline::{Absence, Flags, Pass};

fn pass(name: &str, requires: &[Property], destroys: &[Property]) -> NewPass<'static> {
    let requires = Properties::from_iter(requires.iter().copied());
    let destroys = Properties::from_iter(destroys.iter().copied());
    NewPass { name: name.into(), requires, destroys, run: Box::new(|_, _| Ok(())) }
}

fn missing(pass: &str, property: Property) -> Result<PassId, PlacementError> {
    Err(PlacementError::Missing { pass: pass.into(), property })
}

#[test]
fn a_pass_stands_only_where_it_finds_what_it_needs() {
    let mut pipeline = Pipeline::new(Flags::default(), CodeBook::default());
    assert_eq!(pipeline.insert_after("eh", pass("walk", &[Property::Cfg], &[])), missing("walk", Property::Cfg));
    assert_eq!(pipeline.insert_after("original", pass("walk", &[], &[])), missing("walk", Property::Gimple));
    let walk = pipeline.insert_after("cfg", pass("walk", &[Property::Cfg], &[])).unwrap();
    let after_cfg = pipeline.passes().skip_while(|pass| pass.id != Pass::CFG.into()).nth(1);
    assert_eq!(after_cfg.map(|pass| pass.id), Some(walk));
}

#[test]
fn a_pass_may_not_destroy_what_a_later_one_needs() {
    let mut pipeline = Pipeline::new(Flags::default(), CodeBook::default());
    assert_eq!(pipeline.insert_after("lower", pass("wreck", &[], &[Property::Flat])), missing("eh", Property::Flat));
    assert!(pipeline.insert_after("cfg", pass("wreck", &[], &[Property::NoTry])).is_ok());
}

#[test]
fn a_pass_may_have_a_built_in_name_but_not_another_inserted_one() {
    let mut pipeline = Pipeline::new(Flags::default(), CodeBook::default());
    assert_eq!(pipeline.insert_after("vrp", pass("walk", &[], &[])), Err(PlacementError::NoSuchPass("vrp".into())));
    let resx = Absence::NeedsExceptions(Pass::from_name("resx").unwrap());
    assert_eq!(pipeline.insert_after("resx", pass("walk", &[], &[])), Err(PlacementError::NotRunning(resx)));
    assert_eq!(pipeline.insert_after("cfg", pass("ssa", &[], &[])), Ok(PassId::Inserted(0)));
    assert_eq!(pipeline.insert_after("eh", pass("ssa", &[], &[])), Err(PlacementError::NameTaken("ssa".into())));
}

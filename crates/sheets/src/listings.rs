//! The dumps that stand in for a step's panes on paper.

use proto::measure::{Place, Quantity, Value};
use proto::{Pass, View};

use crate::condition::Probe;
use crate::marking::Marker;
use crate::work::Program;

impl Marker<'_> {
    /// Each with its view's name. A hidden pane has none, as it is the answer to something; nor has one that is not there
    /// yet, or whose code has an error.
    pub fn listings(self) -> Vec<(&'static str, String)> {
        let setup = &self.step.setup;
        let setting = |key: &str| setup.extra.get(key).map(String::as_str);
        let mut views = setup.views.clone();
        views.retain(|view| setting(&format!("reveal.{}", view.name())).is_none());
        let has_blocks = views.iter().filter_map(|view| view.pass()).any(|pass| pass >= Pass::CFG);
        // A question about `bb 4` needs the blocks, in one form or another.
        if !has_blocks && views.contains(&View::Dataflow) && setting("dataflow.ir").is_none() {
            let stage = setting("dataflow.stage").and_then(Pass::from_name);
            views.push(View::Dump(stage.unwrap_or(Pass::CFG)));
        }
        views.sort();
        let llvm = if setting("llvm.passes").is_some() { Place::Mem2reg } else { Place::Llvm };
        let listing = |view: View| {
            let mut probe = Probe::of(Quantity::Definitions);
            probe.measure.at = Some(view.pass().map(Place::After).or((view == View::Llvm).then_some(llvm))?);
            match self.take(&probe, Program::of(setup)) {
                Ok(Ok(Value::Text(text))) if !text.is_empty() => Some((view.name(), text)),
                _ => None,
            }
        };
        views.into_iter().filter_map(listing).collect()
    }
}

//! The table of passes, as GCC's `passes.def` and `-ftime-report` would show it.

use gimple::{Properties, Property};
use passes::{PassInfo, Pipeline};
use proto::Stage;
use proto::passes::Pass;

use crate::Session;

pub(crate) fn answer(session: &Session) -> Vec<Pass> {
    let standard = Pipeline::standard();
    let mut rows: Vec<(Option<Stage>, &PassInfo)> = Vec::new();
    for info in standard.passes() {
        let stage = Stage::from_name(&info.name);
        rows.push((stage, info));
        rows.extend(session.script.iter().filter(|script| Some(script.after) == stage).map(|it| (None, &it.info)));
    }
    let describe = |((stage, info), milliseconds): ((Option<Stage>, &PassInfo), &f64)| Pass {
        stage,
        entry: entry(stage, &info.name),
        requires: names(info.requires),
        provides: names(info.provides),
        destroys: names(info.destroys),
        microseconds: (milliseconds * 1000.0).round() as u32,
    };
    rows.into_iter().zip(&session.lowered().outcome.times).map(describe).collect()
}

fn names(properties: Properties) -> String {
    properties.iter().map(Property::name).collect::<Vec<_>>().join(" ")
}

fn entry(stage: Option<Stage>, name: &str) -> String {
    let pass = match stage {
        // GCC gimplifies a function before it hands it to the pass manager.
        Some(Stage::Original | Stage::Gimple) => return "/* gimplify_function_tree */".into(),
        Some(Stage::Lower) => "lower_cf",
        Some(Stage::Eh) => "lower_eh",
        Some(Stage::Cfg) => "build_cfg",
        Some(Stage::Ssa) => "build_ssa",
        // As the export names it.
        None => &format!("my_{name}"),
    };
    format!("NEXT_PASS (pass_{pass});")
}

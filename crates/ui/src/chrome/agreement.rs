//! How often an optimised dump equals GCC's, on code that Gimplet was not tuned to.

use proto::{Level, Pass};

use crate::text::t_with;

/// The passes at which it is measured, each with the percentage of functions whose dump is GCC's: the held-out half of
/// TheAlgorithms/C in `docs/optimiser.md`, rounded down.
fn measured(level: Level) -> &'static [(&'static str, u8)] {
    match level {
        Level::O0 => &[],
        Level::Og => &[("ssa", 99), ("ccp1", 99), ("fre1", 98), ("release_ssa", 97), ("optimized", 97)],
        Level::O1 => &[("ssa", 99), ("ccp1", 99), ("fre1", 97), ("release_ssa", 96), ("optimized", 83)],
        Level::O2 => &[("ssa", 99), ("ccp1", 98), ("fre1", 95), ("release_ssa", 92)],
    }
}

/// A pass has the figure of the next one that is measured, or else of the last of its own phase.
pub fn remark(level: Level, pass: Pass) -> Option<String> {
    let all = measured(level).iter().filter_map(|&(name, percent)| Some((Pass::from_name(name)?, percent)));
    let next = all.clone().find(|&(other, _)| other >= pass);
    let (shown, percent) = next.or_else(|| all.clone().rfind(|(other, _)| other.phase() == pass.phase()))?;
    let values = [("level", level.name().into()), ("pass", shown.name().into()), ("percent", percent.into())];
    Some(t_with("timeline-agreement", values))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measured_passes_exist_and_are_in_order() {
        for level in Level::ALL {
            let passes = measured(level).iter().map(|(name, _)| Pass::from_name(name).expect(name));
            assert!(passes.is_sorted());
        }
    }
}

//! Statements whose `original` dump shows a name's type, value, layout or expansion.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::declarations::{Declarations, is_public, scratch};
use crate::project::Run;
use crate::reference;

/// What a probe may use. The test declares the same.
const PARAMETERS: &str = "int a, int b, int c, double x, double y, void *p";

struct Probe {
    /// The name that it is about, spelled as in `names.txt`.
    subject: String,
    statement: String,
}

/// GCC's answers, by the subject and the probe with a tab between. A function's attributes have the probe `attributes`.
pub fn facts(prelude: &str, flags: &[&str], declared: &Declarations) -> Result<BTreeMap<String, String>> {
    let mut probes = probes(declared);
    let compile = |probes: &[Probe]| {
        let functions = probes.iter().enumerate();
        let functions: String =
            functions.map(|(at, probe)| format!("void probe{at}({PARAMETERS}) {{ {} }}\n", probe.statement)).collect();
        let mut gcc = reference::gcc_15()?;
        gcc.args(flags).args(["-fsyntax-only", "-ftrack-macro-expansion=0", "-fdiagnostics-plain-output"]);
        gcc.arg("-Wno-deprecated-declarations").arg(scratch(&format!("{prelude}#line 0 \"probe\"\n{functions}"))?);
        Ok::<_, anyhow::Error>(gcc)
    };
    // Not every macro is an expression. GCC says which probes make no sense.
    loop {
        let report = String::from_utf8_lossy(&compile(&probes)?.output()?.stderr).into_owned();
        let line_of = |line: &str| line.strip_prefix("probe:")?.split(':').next()?.parse::<usize>().ok();
        let refused: BTreeSet<usize> = report.lines().filter_map(line_of).collect();
        if refused.is_empty() {
            break;
        }
        let kept = probes.into_iter().enumerate().filter(|(at, _)| !refused.contains(at));
        probes = kept.map(|(_, probe)| probe).collect();
    }
    let dump = compile(&probes)?.arg("-fdump-tree-original=stdout").read()?;
    let bodies = dump.split(";; Function probe").skip(1).map(on_one_line);
    let questions = probes.iter().map(|probe| format!("{}\t{}", probe.subject, probe.statement));
    let mut facts: BTreeMap<String, String> = questions.zip(bodies).collect();
    for (name, attributes) in declared.functions.iter().filter(|(name, _)| is_probed(name)) {
        facts.insert(format!("{name}\tattributes"), Vec::from_iter(attributes.iter().cloned()).join(" "));
    }
    Ok(facts)
}

/// The statements of a function of the dump. They follow its list of variables and a blank line.
fn on_one_line(function: &str) -> String {
    let statements = function.trim_end().rsplit("\n\n").next().unwrap_or_default();
    statements.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Gimplet has none of the functions for `_Float32` and its kin, which are half of `<math.h>`.
fn is_probed(name: &str) -> bool {
    is_public(name) && !["f32", "f64", "f128"].iter().any(|format| name.contains(format))
}

fn probes(declared: &Declarations) -> Vec<Probe> {
    let mut probes = Vec::new();
    let mut add = |subject: &str, statement: String| probes.push(Probe { subject: subject.to_owned(), statement });
    for name in declared.functions.keys().chain(&declared.variables).filter(|name| is_probed(name)) {
        add(name, format!("__typeof__({name}) *v;"));
    }
    for name in declared.enumerators.iter().filter(|name| is_probed(name) && !declared.macros.contains_key(*name)) {
        add(name, format!("__auto_type v = {name};"));
    }
    for (name, &parameters) in declared.macros.iter().filter(|(name, _)| is_probed(name)) {
        let subject = format!("#{name}");
        match parameters {
            None => add(&subject, format!("__auto_type v = {name};")),
            Some(count) => {
                let lists: BTreeSet<String> = [&["a", "b", "c"][..], &["x", "y"], &["p"]]
                    .iter()
                    .filter_map(|arguments| Some(arguments.get(..count)?.join(", ")))
                    .collect();
                lists.iter().for_each(|list| add(&subject, format!("__auto_type v = {name}({list});")));
            }
        }
    }
    for (name, ty) in declared.typedefs.iter().filter(|(name, _)| is_probed(name)) {
        add(name, format!("a = __builtin_types_compatible_p({name}, {ty});"));
        add(name, format!("a = sizeof({name}); b = _Alignof({name});"));
    }
    for (ty, members) in &declared.records {
        let subject = ty.replace(' ', ":");
        if !declared.names.contains(&subject) {
            continue;
        }
        add(&subject, format!("a = sizeof({ty}); b = _Alignof({ty});"));
        for member in members {
            let path = &member.path;
            match member.is_bit_field {
                true => add(&subject, format!("(({ty} *)p)->{path} = -1;")),
                false => add(&subject, format!("a = offsetof({ty}, {path}); __typeof__((({ty} *)p)->{path}) *v;")),
            }
        }
    }
    probes
}

//! `cargo xtask headers`: records what the reference's headers declare, so that a test can hold ours against them.
//!
//! It records no text of theirs: only which names each header makes visible, and what GCC says about each name.

mod declarations;
mod probes;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::project::{self, Run, announce};
use crate::reference;
use declarations::Declarations;

/// The flags under which each header is read. The last two are also those of the probes.
const MODES: [&[&str]; 11] = [
    &["-std=c89"],
    &["-std=c99"],
    &["-std=c11"],
    &["-std=c23"],
    &["-std=c99", "-D_POSIX_C_SOURCE=200112L"],
    &["-std=c99", "-D_POSIX_C_SOURCE=200809L"],
    &["-std=c99", "-D_XOPEN_SOURCE=600"],
    &["-std=c99", "-D_XOPEN_SOURCE=700"],
    &["-std=gnu17"],
    &["-std=gnu23"],
    &["-std=gnu23", "-D_GNU_SOURCE"],
];

/// These define the same names as others do, so they are probed apart.
const RIVALS: [&str; 5] = ["linux/if_packet.h", "linux/ip.h", "linux/tcp.h", "linux/udp.h", "values.h"];

pub fn run() -> Result<()> {
    let include = project::root().join("crates/pp/include");
    let records = project::root().join("crates/gimplet/tests/headers");
    let is_public = |name: &String| !name.starts_with("internal/") && !name.starts_with("builtin/");
    // The reference's glibc is older than `<stdbit.h>`.
    let is_public = |name: &String| is_public(name) && name != "stdbit.h";
    let bundled: Vec<String> = headers_under(&include)?.into_iter().filter(is_public).collect();
    announce(format_args!("Reading {} headers in {} modes", bundled.len(), MODES.len()));
    let (kernel, others): (Vec<_>, Vec<_>) = bundled.iter().cloned().partition(|name| RIVALS.contains(&name.as_str()));
    fs::write(records.join("facts.txt"), facts(&others)?)?;
    fs::write(records.join("kernel-facts.txt"), facts(&[vec!["stddef.h".to_owned()], kernel].concat())?)?;
    fs::write(records.join("names.txt"), names(&bundled)?)?;
    fs::write(include.join("lists/unbundled.txt"), unbundled(&bundled)?)?;
    announce("Listing the names that the bundled headers lack");
    let mut test = project::command("cargo");
    test.args(["test", "--package", "gimplet", "--test", "headers"]).env("GIMPLET_BLESS", "1").run()
}

/// Their names as an `#include` gives them.
fn headers_under(folder: &Path) -> Result<Vec<String>> {
    let files = project::files_under(folder)?;
    let names = files.iter().filter_map(|file| file.strip_prefix(folder).ok()?.to_str());
    Ok(names.filter(|name| name.ends_with(".h")).map(str::to_owned).collect())
}

/// Groups of names, each after the headers that declare it. A header has a `+` or a `-` for each mode.
fn names(headers: &[String]) -> Result<String> {
    let mut predefined = BTreeSet::new();
    for mode in MODES {
        predefined.extend(Declarations::of("", mode)?.names);
    }
    let mut places: BTreeMap<String, BTreeMap<&str, [char; MODES.len()]>> = BTreeMap::new();
    for header in headers {
        for (at, mode) in MODES.iter().enumerate() {
            for name in Declarations::of(&format!("#include <{header}>\n"), mode)?.names.difference(&predefined) {
                places.entry(name.clone()).or_default().entry(header).or_insert(['-'; MODES.len()])[at] = '+';
            }
        }
    }
    let mut groups: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, headers) in places {
        let headers: Vec<_> =
            headers.iter().map(|(header, modes)| format!("{header}={}", String::from_iter(modes))).collect();
        groups.entry(headers.join(" ")).or_default().push(name);
    }
    let modes = MODES.iter().map(|mode| format!("mode {}\n", mode.join(" ")));
    Ok(modes.chain(groups.iter().map(|(headers, names)| format!("in {headers}\n  {}\n", names.join(" ")))).collect())
}

/// What GCC says with all the headers included: by default, and then what differs with `_GNU_SOURCE`.
fn facts(headers: &[String]) -> Result<String> {
    // These two define everyday names as macros, which would hide the functions from the probes.
    let plain = headers.iter().filter(|header| !matches!(header.as_str(), "tgmath.h" | "stdnoreturn.h"));
    let prelude: String = plain.map(|header| format!("#include <{header}>\n")).collect();
    let mut text = prelude.clone();
    let mut known = BTreeMap::new();
    for mode in &MODES[MODES.len() - 2..] {
        text += &format!("mode {}\n", mode.join(" "));
        let facts = probes::facts(&prelude, mode, &Declarations::of(&prelude, mode)?)?;
        let gone = known.keys().filter(|probe| !facts.contains_key(*probe));
        text.extend(gone.map(|probe| format!("{probe}\tgone\n")));
        let changed = facts.iter().filter(|&(probe, answer)| known.get(probe) != Some(answer));
        text.extend(changed.map(|(probe, answer)| format!("{probe}\t{answer}\n")));
        known = facts;
    }
    Ok(text)
}

/// The other headers of glibc and of GCC.
fn unbundled(bundled: &[String]) -> Result<String> {
    let ask = |question: &str| Ok::<_, anyhow::Error>(reference::gcc_15()?.arg(question).read()?.trim().to_owned());
    let mut names = BTreeSet::from_iter(headers_under(&Path::new(&ask("-print-sysroot")?).join("usr/include"))?);
    names.extend(headers_under(Path::new(&ask("-print-file-name=include")?)).context("GCC has no headers")?);
    let is_for_users = |name: &str| match name.split_once('/') {
        Some((folder, _)) => ["arpa", "net", "netinet", "netpacket", "sys"].contains(&folder),
        // Only `<immintrin.h>` may include these.
        None => !name.starts_with("avx") && !name.starts_with("amx"),
    };
    Ok(names
        .iter()
        .filter(|name| is_for_users(name) && !bundled.contains(name))
        .flat_map(|name| [name, "\n"])
        .collect())
}

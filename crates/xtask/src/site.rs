//! Builds the static site with Trunk.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;

use crate::licences;
use crate::project::{self, Profile, Run, announce};
use crate::tools::{self, WasmTools};

/// Writes `dist/`, and says where that is.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let tools = WasmTools::all()?;
    tools::npm()?;
    announce("Building the site");
    let mut trunk = tools.command("trunk")?;
    trunk.args(["build", "--skip-version-check"]).env("GIMPLET_BUILD_ID", build_id()?);
    // Only where nothing else could install wasm-opt is Trunk left to download it.
    if tools.has("wasm-opt")? {
        trunk.arg("--offline");
    }
    if profile == Profile::Release {
        trunk.args(["--release", "--cargo-profile", "web"]);
    }
    trunk.run()?;
    let site = project::root().join("dist");
    if profile == Profile::Release {
        fs::write(site.join(licences::FILE_NAME), licences::collect()?)?;
    }
    Ok(site)
}

/// A hash of the protocol's source: a page and a worker that agree on it understand each other.
fn build_id() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in project::files_under(&project::root().join("crates/proto/src"))? {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

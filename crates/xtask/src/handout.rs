//! What can be handed to someone who has no build tools: an archive with the command and the site, and one HTML file.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::project::{self, Profile, Run, announce};
use crate::{licences, tools};

fn place(name: &str) -> Result<PathBuf> {
    let folder = project::target_folder().join("handout");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

/// `gimplet serve` finds the site beside itself, wherever the archive is unpacked.
pub fn archive(site: &Path) -> Result<PathBuf> {
    let command = project::build_command(Profile::Release)?;
    announce("Packing the release archive");
    let name = format!("gimplet-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = place(&format!("{name}.tar.gz"))?;
    let top = Path::new(&name);
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(top.join("site"), site)?;
    archive.append_dir_all(top.join("docs"), project::root().join("docs"))?;
    let own = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].map(|name| project::root().join(name));
    for file in own.into_iter().chain([command, site.join(licences::FILE_NAME)]) {
        let name = file.file_name().context("a file has a name")?;
        archive
            .append_path_with_name(&file, top.join(name))
            .with_context(|| format!("cannot pack {}", file.display()))?;
    }
    archive.into_inner()?.finish()?;
    Ok(path)
}

/// The whole site in a file that works with no server.
pub fn single_file(site: &Path) -> Result<PathBuf> {
    let path = place("gimplet.html")?;
    tools::npm()?.args(["exec", "--", "tsx", "build/single-file.ts"]).args([site, &path]).run()?;
    Ok(path)
}

//! The checkout: where things are, and how to run a program in it.

use std::env;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn root() -> PathBuf {
    // Cargo's value at run time is still right when the checkout has moved since the build.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("this crate is in crates/xtask").to_owned()
}

pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Says what starts now, since it may take minutes.
pub fn announce(step: impl Display) {
    eprintln!("==> {step}");
}

/// A program that runs at the top of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

/// Builds the `gimplet` command, and says where it is.
pub fn build_command(profile: Profile) -> Result<PathBuf> {
    announce("Building the gimplet command");
    let (name, folder) = if profile == Profile::Release { ("release", "release") } else { ("dev", "debug") };
    command("cargo").args(["build", "--package", "gimplet", "--profile", name]).run()?;
    Ok(target_folder().join(folder).join(format!("gimplet{}", env::consts::EXE_SUFFIX)))
}

/// Every file at or below `path`, in the order of their names.
pub fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path).with_context(|| format!("cannot read {}", path.display()))? {
        files.extend(files_under(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

/// Running a program to its end, where any exit status but 0 is an error.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Gives what it printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdin(Stdio::inherit()).stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let program = self.get_program().to_string_lossy().into_owned();
        let output = self.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {program}"))?;
        let arguments: Vec<_> = self.get_args().map(OsStr::to_string_lossy).collect();
        ensure!(output.status.success(), "`{program} {}` failed ({})", arguments.join(" "), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

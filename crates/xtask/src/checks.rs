//! `cargo xtask test`: every check of the project, the quickest first.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::project::{self, Profile, Run, announce};
use crate::site::{self, Build};
use crate::tools;
use crate::wasm_tools::{WASM_TARGET, WasmTools};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Check {
    /// rustfmt
    Format,
    /// The TypeScript linter and type checker
    Web,
    /// Clippy, on native code and tests
    Clippy,
    /// The Rust tests
    Rust,
    /// Clippy, on what runs in the browser
    ClippyWasm,
    /// Playwright, on the built site in Chromium, and its main path in Firefox
    Browser,
}

/// Runs `chosen`, or else all. A failure does not hide the checks after it.
pub fn run(chosen: &[Check], playwright: &[String]) -> Result<()> {
    let mut failed = Vec::new();
    for &check in Check::value_variants().iter().filter(|check| chosen.is_empty() || chosen.contains(check)) {
        let name = check.to_possible_value().expect("no check is hidden").get_name().to_owned();
        announce(format_args!("Checking: {name}"));
        if let Err(error) = run_one(check, playwright) {
            eprintln!("error: {error:#}");
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "to repeat what failed: cargo xtask test {}", failed.join(" "));
    announce("All checks passed");
    Ok(())
}

fn run_one(check: Check, playwright: &[String]) -> Result<()> {
    const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];
    let cargo = || project::command("cargo");
    match check {
        Check::Format => cargo().args(["fmt", "--all", "--check"]).run(),
        Check::Web => tools::npm()?.args(["run", "lint"]).run(),
        Check::Clippy => cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY_WARNINGS).run(),
        Check::Rust => cargo().args(["test", "--workspace", "--no-fail-fast"]).run(),
        Check::ClippyWasm => {
            let mut clippy = WasmTools::compiler()?.command("cargo")?;
            clippy.args(["clippy", "--target", WASM_TARGET, "--package", "gimplet-ui", "--package", "gimplet-worker"]);
            clippy.args(DENY_WARNINGS).run()
        }
        Check::Browser => {
            let mut tests = tools::npm()?;
            tests.env("GIMPLET_SITE", site::build(Build::Smallest)?);
            tests.env("GIMPLET_BIN", project::build_command(Profile::Dev)?);
            tests.envs(tools::browser()?.map(|browser| ("GIMPLET_BROWSER", browser)));
            tests.env("GIMPLET_FIREFOX", tools::firefox()?);
            tests.args(["test", "--"]).args(playwright).run()
        }
    }
}

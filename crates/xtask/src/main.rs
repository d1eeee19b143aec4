//! `cargo xtask`: builds, serves, tests and measures Gimplet, and installs the tools that this takes.
//!
//! It runs programs, and links none of the engine. Internal to Gimplet: no stable API.
#![allow(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod bless;
mod checks;
mod fuzz;
mod handout;
mod headers;
mod lanes;
mod licences;
mod plugins;
mod project;
mod reference;
mod site;
mod tools;
mod wasm_tools;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::project::Run;
use crate::site::Build;

/// Builds, serves, tests and measures Gimplet. Tools that are missing are installed on first use.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the playground and serve it on 127.0.0.1
    Serve {
        /// Optimise nothing, and rebuild only what an edit changes
        #[arg(long)]
        dev: bool,
        /// Listen on this port; 0 takes any free one
        #[arg(long)]
        port: Option<u16>,
    },
    /// Write the site to dist/, and the release archive and the single HTML file to target/handout/
    Dist {
        /// Build the site alone, quickly and without optimisation
        #[arg(long)]
        dev: bool,
        /// Build the site alone
        #[arg(long)]
        site_only: bool,
    },
    /// Run every check, or only the named ones
    Test {
        checks: Vec<checks::Check>,
        /// Passed on to Playwright
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Record what GCC and Clang print for the test cases
    Bless {
        /// Files or folders, as paths or as names under crates/gimplet/tests/cases [default: all]
        cases: Vec<PathBuf>,
    },
    /// Record what glibc declares, for the test of the bundled headers
    Headers,
    /// Hold scripted passes and their exported skeletons against plugins in GCC 15
    Plugins {
        /// Also renew what the tests have recorded of the real plugin
        #[arg(long)]
        bless: bool,
    },
    /// Measure speed and size against GCC 15
    Bench(bench::Arguments),
    /// Search for input that breaks a parser or the pipeline, with libFuzzer
    Fuzz(fuzz::Arguments),
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Serve { dev, port } => {
            let site = site::build(if dev { Build::Dev } else { Build::Quick })?;
            let mut server = tools::npm()?;
            server.args(["exec", "--", "tsx", "build/serve.ts"]).arg(site).args(port.map(|port| port.to_string())).run()
        }
        Task::Dist { dev, site_only } => {
            let mut made = vec![site::build(if dev { Build::Dev } else { Build::Smallest })?];
            if !dev && !site_only {
                made.extend([handout::archive(&made[0])?, handout::single_file(&made[0])?]);
            }
            made.iter().for_each(|path| println!("{}", path.display()));
            Ok(())
        }
        Task::Test { checks, playwright } => checks::run(&checks, &playwright),
        Task::Bless { cases } => bless::run(&cases),
        Task::Headers => headers::run(),
        Task::Plugins { bless } => plugins::run(bless),
        Task::Bench(arguments) => bench::run(&arguments),
        Task::Fuzz(arguments) => fuzz::run(&arguments),
    }
}

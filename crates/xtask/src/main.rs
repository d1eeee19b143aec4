//! `cargo xtask`: builds, serves, tests and measures Gimplet, and installs the tools that this takes.
//!
//! It runs programs, and links none of the engine. Internal to Gimplet: no stable API.
#![allow(clippy::print_stdout, clippy::print_stderr)]

mod bless;
mod checks;
mod project;
mod reference;
mod site;
mod tools;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::project::{Profile, Run};

/// Builds, serves, tests and measures Gimplet. Tools that are missing are installed on first use.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the playground and serve it on 127.0.0.1
    Serve {
        /// Build quickly, without optimisation
        #[arg(long)]
        dev: bool,
        /// Listen on this port; 0 takes any free one
        #[arg(long)]
        port: Option<u16>,
    },
    /// Write the site to dist/
    Dist {
        /// Build quickly, without optimisation
        #[arg(long)]
        dev: bool,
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
    let profile = |dev| if dev { Profile::Dev } else { Profile::Release };
    match task {
        Task::Serve { dev, port } => {
            let site = site::build(profile(dev))?;
            let mut server = Command::new(project::build_command(Profile::Dev)?);
            server.arg("serve").arg(site).args(port.map(|port| format!("--port={port}"))).run()
        }
        Task::Dist { dev } => site::build(profile(dev)).map(|site| println!("{}", site.display())),
        Task::Test { checks, playwright } => checks::run(&checks, &playwright),
        Task::Bless { cases } => bless::run(&cases),
    }
}

//! Finds the tools that the build needs, and installs the missing ones in a cache that all checkouts share.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::{self, Run, announce};

/// The user's cache folder for Gimplet.
pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("no home folder: set XDG_CACHE_HOME")?.join("gimplet"))
}

pub fn tool_folder(name: &str) -> Result<PathBuf> {
    Ok(match env::var_os("GIMPLET_TOOLS") {
        Some(folder) => std::path::absolute(folder)?.join(name),
        None => cache()?.join("tools").join(name),
    })
}

pub fn on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Runs `install` unless it has once run to its end, and gives the folder of programs. Other checkouts wait meanwhile.
pub fn install_once(folder: &Path, what: &str, install: impl FnOnce() -> Result<()>) -> Result<PathBuf> {
    let done = folder.join(".installed");
    if !done.exists() {
        announce(format_args!("Installing {what} in {}", folder.display()));
        fs::create_dir_all(folder.parent().context("a tool's folder has a parent")?)?;
        let lock = File::create(folder.with_added_extension("lock"))?;
        lock.lock()?;
        if !done.exists() {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
            install()?;
            File::create(done)?;
        }
    }
    Ok(folder.join("bin"))
}

pub fn micromamba_create(prefix: &Path, packages: &[&str]) -> Result<()> {
    ensure!(on_path("micromamba"), "micromamba is needed on PATH to install {}", packages.join(" "));
    let mut create = Command::new("micromamba");
    create.args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"]).arg(prefix);
    create.args(packages).stdout(std::io::stderr()).read().map(drop)
}

pub fn conda_tool(name: &str, packages: &[&str]) -> Result<PathBuf> {
    let folder = tool_folder(name)?;
    let programs = install_once(&folder, &packages.join(" "), || micromamba_create(&folder, packages))?;
    Ok(if cfg!(windows) { folder.join("Library/bin") } else { programs })
}

pub fn npm_program() -> Result<PathBuf> {
    which::which("npm").context("Node.js 20 or later, with npm, is needed on PATH")
}

/// `npm`, to run in `web/`, once the packages there are those of the lock file.
pub fn npm() -> Result<Command> {
    let web = project::root().join("web");
    let program = npm_program()?;
    let npm = || {
        let mut command = Command::new(&program);
        command.current_dir(&web);
        command
    };
    let wanted = fs::read(web.join("package-lock.json"))?;
    let installed = web.join("node_modules/.installed");
    if !fs::read(&installed).is_ok_and(|lock_file| lock_file == wanted) {
        announce("Installing the npm packages");
        npm().args(["ci", "--no-audit", "--no-fund"]).run()?;
        fs::write(installed, wanted)?;
    }
    Ok(npm())
}

/// A Chromium for the browser tests. `None` stands for Playwright's own.
pub fn browser() -> Result<Option<PathBuf>> {
    let search = || find_browser("GIMPLET_BROWSER", &["chromium", "chromium-browser", "google-chrome"]);
    if search().is_none() {
        announce("Installing Chromium");
        if can_use_apt()? {
            apt_install("chromium")?;
        } else {
            npm()?.args(["exec", "--", "playwright", "install", "chromium"]).run()?;
        }
    }
    Ok(search())
}

/// A stock Firefox for the browser tests.
pub fn firefox() -> Result<PathBuf> {
    let search = || find_browser("GIMPLET_FIREFOX", &["firefox", "firefox-esr"]);
    if let Some(firefox) = search() {
        return Ok(firefox);
    }
    announce("Installing Firefox");
    if can_use_apt()? {
        apt_install("firefox-esr")?;
        return search().context("firefox-esr is installed, but is not on PATH");
    }
    let mut download = npm()?;
    download.args(["exec", "--no", "--", "browsers", "install", "firefox@stable", "--format", "{{path}}", "--path"]);
    let printed = download.arg(tool_folder("firefox")?).read()?;
    Ok(printed.lines().last().context("Puppeteer did not say where it put Firefox")?.into())
}

/// What `variable` names, or else the first of `names` that is on PATH.
fn find_browser(variable: &str, names: &[&str]) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).or_else(|| names.iter().find_map(|name| which::which(name).ok()))
}

/// Whether this is root on Debian.
fn can_use_apt() -> Result<bool> {
    let system = fs::read_to_string("/etc/os-release").unwrap_or_default();
    Ok(system.lines().any(|line| line == "ID=debian") && Command::new("id").arg("-u").read()?.trim_end() == "0")
}

fn apt_install(package: &str) -> Result<()> {
    Command::new("apt-get").arg("update").run()?;
    let mut install = Command::new("apt-get");
    install.env("DEBIAN_FRONTEND", "noninteractive");
    install.args(["install", "--yes", "--no-install-recommends", package]).run()
}

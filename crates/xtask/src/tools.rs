//! Finds the tools that the build needs, and installs the missing ones in a cache that all checkouts share.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::{self, Run, announce};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's standard library works with the compiler of the same version only.
const CONDA_RUST: &[&str] = &["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
const TRUNK_VERSION: &str = "0.21.14";

/// The user's cache folder for Gimplet.
pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("no home folder: set XDG_CACHE_HOME")?.join("gimplet"))
}

fn tool_folder(name: &str) -> Result<PathBuf> {
    Ok(match env::var_os("GIMPLET_TOOLS") {
        Some(folder) => std::path::absolute(folder)?.join(name),
        None => cache()?.join("tools").join(name),
    })
}

/// Whether to pass over the wasm library and the Trunk that the machine has, and take conda-forge's.
fn micromamba_is_forced() -> bool {
    env::var_os("GIMPLET_FORCE_MICROMAMBA").is_some_and(|value| !value.is_empty() && value != "0")
}

fn on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Runs `install` unless it has once run to its end, and gives the folder of programs. Other checkouts wait meanwhile.
fn install_once(folder: &Path, what: &str, install: impl FnOnce() -> Result<()>) -> Result<PathBuf> {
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

fn conda_tool(name: &str, packages: &[&str]) -> Result<PathBuf> {
    let folder = tool_folder(name)?;
    install_once(&folder, &packages.join(" "), || micromamba_create(&folder, packages))
}

fn cargo_tool(package: &str, version: &str, options: &[&str]) -> Result<PathBuf> {
    let folder = tool_folder(&format!("{package}-{version}"))?;
    install_once(&folder, &format!("{package} {version} (a few minutes, once)"), || {
        let mut install = project::command("cargo");
        install.args(["install", package, "--version", version]).args(options).arg("--root").arg(&folder).run()
    })
}

/// The programs that build for the browser.
pub struct WasmTools {
    /// Searched before the user's `PATH`.
    folders: Vec<PathBuf>,
}

impl WasmTools {
    /// A Rust that has the WebAssembly standard library.
    pub fn compiler() -> Result<WasmTools> {
        let library = project::command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).read()?;
        let present = Path::new(library.trim_end()).is_dir();
        let mut folders = Vec::new();
        if micromamba_is_forced() || !present && on_path("micromamba") {
            folders.push(conda_tool("rust-1.96", CONDA_RUST)?);
        } else if !present {
            announce("Installing Rust's WebAssembly library");
            project::command("rustup").args(["target", "add", WASM_TARGET]).run()?;
        }
        Ok(WasmTools { folders })
    }

    /// The compiler, Trunk, wasm-opt and wasm-bindgen.
    pub fn all() -> Result<WasmTools> {
        let mut tools = WasmTools::compiler()?;
        let present = on_path("trunk") && on_path("wasm-opt");
        if micromamba_is_forced() || !present && on_path("micromamba") {
            let trunk = format!("trunk={TRUNK_VERSION}");
            tools.folders.push(conda_tool(&format!("trunk-{TRUNK_VERSION}-conda"), &[&trunk, "binaryen"])?);
        } else if !on_path("trunk") {
            tools.folders.push(cargo_tool("trunk", TRUNK_VERSION, &["--locked"])?);
        }
        // The program must be of exactly the library's version.
        let version = locked_version(&fs::read_to_string(project::root().join("Cargo.lock"))?, "wasm-bindgen")?;
        let found = Command::new("wasm-bindgen").arg("--version").read();
        if !found.is_ok_and(|found| found.split_whitespace().nth(1) == Some(&version)) {
            tools.folders.push(cargo_tool("wasm-bindgen-cli", &version, &["--bin", "wasm-bindgen", "--debug"])?);
        }
        Ok(tools)
    }

    fn path(&self) -> Result<OsString> {
        let users = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(self.folders.iter().cloned().chain(env::split_paths(&users)))?)
    }

    pub fn has(&self, program: &str) -> Result<bool> {
        Ok(which::which_in(program, Some(self.path()?), project::root()).is_ok())
    }

    /// Runs `program` with these tools, and with a target folder of their own: theirs may be another Rust.
    pub fn command(&self, program: &str) -> Result<Command> {
        let mut command = project::command(program);
        command.env("PATH", self.path()?).env("CARGO_TARGET_DIR", project::target_folder().join("wasm"));
        // Trunk would run the Cargo that started us, and it refuses `NO_COLOR=1`.
        command.env_remove("CARGO").env_remove("NO_COLOR");
        Ok(command)
    }
}

fn locked_version(lock_file: &str, package: &str) -> Result<String> {
    let name = format!("name = \"{package}\"");
    let line = lock_file.lines().skip_while(|&line| line != name).nth(1);
    let version = line.and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("Cargo.lock has no {package}"))?.to_owned())
}

/// `npm`, to run in `web/`, once the packages there are those of the lock file.
pub fn npm() -> Result<Command> {
    let web = project::root().join("web");
    let program = which::which("npm").context("Node.js 20 or later, with npm, is needed on PATH")?;
    let npm = || {
        let mut command = Command::new(&program);
        command.current_dir(&web);
        command
    };
    let (wanted, installed) = (fs::read(web.join("package-lock.json"))?, web.join("node_modules/.installed"));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_file_gives_the_version_of_the_exact_package() {
        let lock_file = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"0.2.7\"\n";
        assert_eq!(locked_version(lock_file, "a").unwrap(), "0.2.7");
        assert!(locked_version(lock_file, "b").is_err());
    }
}

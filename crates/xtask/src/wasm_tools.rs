//! The programs that build for the browser: Rust's WebAssembly library, wasm-bindgen and wasm-opt.

use std::env::{self, consts};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use crate::project::{self, Run, announce};
use crate::tools::{conda_tool, install_once, npm_program, on_path, tool_folder};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's standard library works with the compiler of the same version only.
const CONDA_RUST: &[&str] = &["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
const WASM_BINDGEN_RELEASES: &str = "https://github.com/wasm-bindgen/wasm-bindgen/releases/download";
/// An older wasm-opt does not read all that Rust emits.
const BINARYEN: u32 = 121;

/// Whether to pass over the wasm library and the wasm-opt that the machine has, and take conda-forge's.
fn micromamba_is_forced() -> bool {
    env::var_os("GIMPLET_FORCE_MICROMAMBA").is_some_and(|value| !value.is_empty() && value != "0")
}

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

    /// The program must be of exactly the library's version.
    pub fn with_wasm_bindgen(mut self) -> Result<WasmTools> {
        let version = locked_version(&fs::read_to_string(project::root().join("Cargo.lock"))?, "wasm-bindgen")?;
        if version_on_path("wasm-bindgen").is_some_and(|found| found.split_whitespace().nth(1) == Some(&version)) {
            return Ok(self);
        }
        let folder = tool_folder(&format!("wasm-bindgen-cli-{version}"))?;
        let install = || {
            download_wasm_bindgen(WASM_BINDGEN_RELEASES, &version, &folder.join("bin")).or_else(|error| {
                announce(format_args!("Compiling it, which takes a few minutes: {error}"));
                let mut cargo = project::command("cargo");
                cargo.args(["install", "wasm-bindgen-cli", "--version", &version, "--bin", "wasm-bindgen", "--debug"]);
                cargo.arg("--root").arg(&folder).run()
            })
        };
        self.folders.push(install_once(&folder, &format!("wasm-bindgen {version}"), install)?);
        Ok(self)
    }

    pub fn with_wasm_opt(mut self) -> Result<WasmTools> {
        let is_recent = version_on_path("wasm-opt").and_then(|found| binaryen_version(&found)) >= Some(BINARYEN);
        if micromamba_is_forced() || !is_recent && on_path("micromamba") {
            self.folders.push(conda_tool(&format!("binaryen-{BINARYEN}"), &[&format!("binaryen={BINARYEN}")])?);
        } else if !is_recent {
            // Its makers' npm package is the same program as WebAssembly, so it runs wherever Node.js does.
            let folder = tool_folder(&format!("binaryen-{BINARYEN}-npm"))?;
            install_once(&folder, &format!("binaryen {BINARYEN}"), || {
                let mut npm = Command::new(npm_program()?);
                npm.args(["install", "--no-audit", "--no-fund", &format!("binaryen@{BINARYEN}.0.0")]);
                npm.arg("--prefix").arg(&folder).run()
            })?;
            self.folders.push(folder.join("node_modules/.bin"));
        }
        Ok(self)
    }

    /// It is apart from the native one, since these tools may have another Rust.
    pub fn target_folder() -> PathBuf {
        project::target_folder().join("wasm")
    }

    fn path(&self) -> Result<OsString> {
        let users = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(self.folders.iter().cloned().chain(env::split_paths(&users)))?)
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let found = which::which_in(program, Some(self.path()?), project::root());
        let mut command = project::command(found.with_context(|| format!("cannot find {program}"))?);
        command.env("PATH", self.path()?).env("CARGO_TARGET_DIR", WasmTools::target_folder());
        Ok(command)
    }
}

/// What `program --version` prints.
fn version_on_path(program: &str) -> Option<String> {
    Command::new(which::which(program).ok()?).arg("--version").read().ok()
}

/// The 108 of `wasm-opt version 108 (version_108)`.
fn binaryen_version(printed: &str) -> Option<u32> {
    printed.split_whitespace().nth(2)?.parse().ok()
}

fn locked_version(lock_file: &str, package: &str) -> Result<String> {
    let name = format!("name = \"{package}\"");
    let line = lock_file.lines().skip_while(|&line| line != name).nth(1);
    let version = line.and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("Cargo.lock has no {package}"))?.to_owned())
}

/// The name of wasm-bindgen's release for this machine, and of the folder inside it.
fn release_name(version: &str) -> Result<String> {
    let system = match (consts::OS, consts::ARCH) {
        ("linux", "x86_64") => "unknown-linux-musl",
        ("linux", "aarch64") => "unknown-linux-gnu",
        ("macos", _) => "apple-darwin",
        ("windows", "x86_64") => "pc-windows-msvc",
        _ => anyhow::bail!("its makers have no build for this machine"),
    };
    Ok(format!("wasm-bindgen-{version}-{}-{system}", consts::ARCH))
}

/// Unpacks the makers' own build into `bin`.
fn download_wasm_bindgen(releases: &str, version: &str, bin: &Path) -> Result<()> {
    let name = release_name(version)?;
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--silent", "--location", "--connect-timeout", "10", "--max-time", "300"]);
    let download = curl.arg(format!("{releases}/{version}/{name}.tar.gz")).output().context("there is no curl")?;
    ensure!(download.status.success(), "its makers' build cannot be downloaded");

    let program = format!("wasm-bindgen{}", consts::EXE_SUFFIX);
    let mut archive = tar::Archive::new(GzDecoder::new(&download.stdout[..]));
    let is_it = |entry: &tar::Entry<_>| entry.path().is_ok_and(|path| path == Path::new(&name).join(&program));
    let mut entry = archive.entries()?.flatten().find(is_it).context("the download lacks the program")?;
    fs::create_dir_all(bin)?;
    entry.unpack(bin.join(program))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::write::GzEncoder;

    use super::*;

    #[test]
    fn the_lock_file_gives_the_version_of_the_exact_package() {
        let lock_file = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"0.2.7\"\n";
        assert_eq!(locked_version(lock_file, "a").unwrap(), "0.2.7");
        assert!(locked_version(lock_file, "b").is_err());
    }

    #[test]
    fn an_old_wasm_opt_is_known_by_its_version() {
        assert_eq!(binaryen_version("wasm-opt version 108\n"), Some(108));
        assert_eq!(binaryen_version("wasm-opt version 123 (version_123)\n"), Some(123));
        assert_eq!(binaryen_version("wasm-opt"), None);
    }

    #[cfg(unix)]
    #[test]
    fn the_program_is_taken_out_of_a_release_and_a_missing_release_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let name = release_name("1.2.3").unwrap();
        fs::create_dir(folder.path().join("1.2.3")).unwrap();
        let file = fs::File::create(folder.path().join(format!("1.2.3/{name}.tar.gz"))).unwrap();
        let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        for program in ["wasm-bindgen-test-runner", "wasm-bindgen"] {
            let mut header = tar::Header::new_gnu();
            header.set_size(program.len() as u64);
            header.set_mode(0o755);
            archive.append_data(&mut header, format!("{name}/{program}"), program.as_bytes()).unwrap();
        }
        archive.into_inner().unwrap().finish().unwrap();

        let releases = format!("file://{}", folder.path().display());
        let bin = folder.path().join("bin");
        assert!(download_wasm_bindgen(&releases, "9.9.9", &bin).is_err());
        download_wasm_bindgen(&releases, "1.2.3", &bin).unwrap();
        assert_eq!(fs::read_to_string(bin.join("wasm-bindgen")).unwrap(), "wasm-bindgen");
    }
}

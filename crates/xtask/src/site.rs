//! Builds the static site: the WebAssembly here, and the rest with `web/build/site.ts`.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;
use liblzma::stream::{Check, Filters, LzmaOptions, PRESET_EXTREME, Stream};
use liblzma::write::XzEncoder;

use crate::project::{self, Run, announce};
use crate::wasm_tools::{WASM_TARGET, WasmTools};
use crate::{licences, tools};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// Nothing is optimised: for working on Gimplet.
    Dev,
    /// The engine is optimised a little: for using it at once.
    Quick,
    /// For publishing.
    Smallest,
}

impl Build {
    /// Cargo's profile, and the folder that it writes to.
    fn profile(self) -> (&'static str, &'static str) {
        match self {
            Build::Dev => ("dev", "debug"),
            Build::Quick => ("quick", "quick"),
            Build::Smallest => ("web", "web"),
        }
    }
}

/// The engine's small recursive functions must not be merged into large frames: a worker's stack is 500 KB.
const FOR_THE_ENGINE: &[&str] = &["-Os", "--one-caller-inline-max-function-size=30"];

/// Each WebAssembly module, with its options for wasm-opt.
const MODULES: &[(&str, &[&str])] =
    &[("ui", &["-Oz"]), ("worker", FOR_THE_ENGINE), ("runner", FOR_THE_ENGINE), ("decoder", &["-Oz"])];

/// Writes `dist/`, and says where that is.
pub fn build(build: Build) -> Result<PathBuf> {
    let mut wasm_tools = WasmTools::compiler()?.with_wasm_bindgen()?;
    if build == Build::Smallest {
        wasm_tools = wasm_tools.with_wasm_opt()?;
    }
    let mut npm = tools::npm()?;
    announce("Building the site");
    let (profile, folder) = build.profile();
    let mut cargo = wasm_tools.command("cargo")?;
    cargo.args(["build", "--target", WASM_TARGET, "--profile", profile]);
    cargo.args(["--package", "gimplet-ui", "--package", "gimplet-worker"]);
    cargo.env("GIMPLET_BUILD_ID", build_id()?).run()?;

    let compiled = WasmTools::target_folder().join(WASM_TARGET).join(folder);
    let packed = compiled.join("packed");
    thread::scope(|scope| {
        let wasm_tools = &wasm_tools;
        let compiled = &compiled;
        let packed = &packed;
        let start = |&(name, options)| scope.spawn(move || pack(wasm_tools, build, name, options, compiled, packed));
        let workers: Vec<_> = MODULES.iter().map(start).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("packing does not panic"))
    })?;

    let site = project::root().join("dist");
    npm.args(["exec", "--", "tsx", "build/site.ts"]).args([&packed, &site]).run()?;
    if build != Build::Dev {
        fs::write(site.join(licences::FILE_NAME), licences::collect()?)?;
    }
    Ok(site)
}

/// Makes `NAME.js` and `NAME.wasm.xz` in `packed`, unless they are newer than the module that Cargo has compiled.
fn pack(tools: &WasmTools, build: Build, name: &str, options: &[&str], compiled: &Path, packed: &Path) -> Result<()> {
    let source = compiled.join(format!("{name}.wasm"));
    let result = packed.join(format!("{name}.wasm.xz"));
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&result) > modified(&source) {
        return Ok(());
    }
    let mut bindgen = tools.command("wasm-bindgen")?;
    bindgen.args(["--target", "no-modules", "--no-typescript", "--no-demangle", "--out-name", name]);
    bindgen.args((build == Build::Quick).then_some("--remove-name-section"));
    bindgen.arg("--out-dir").args([packed, &source]).run()?;

    let module = packed.join(format!("{name}_bg.wasm"));
    if build == Build::Smallest {
        let mut optimiser = tools.command("wasm-opt")?;
        // Functions in the order of their names compress better.
        optimiser.args(options).args(["--reorder-functions-by-name", "--output"]).args([&module, &module]).run()?;
    }
    let compressed = compress(&fs::read(&module)?, build)?;
    File::create(result)?.write_all(&compressed)?;
    Ok(fs::remove_file(module)?)
}

fn compress(bytes: &[u8], build: Build) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::new_preset(if build == Build::Smallest { 6 | PRESET_EXTREME } else { 0 })?;
    // WebAssembly's instructions are not aligned, so a byte's position tells nothing about it.
    options.position_bits(0);
    let stream = Stream::new_stream_encoder(Filters::new().lzma2(&options), Check::Crc32)?;
    let mut encoder = XzEncoder::new_stream(Vec::new(), stream);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// A hash of the protocol's source: a page and a worker that agree on it understand each other.
fn build_id() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in project::files_under(&project::root().join("crates/proto/src"))? {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

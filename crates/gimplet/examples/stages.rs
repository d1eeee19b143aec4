//! Prints one function at every stage of GCC's pipeline, and then as LLVM IR.

use std::error::Error;
use std::io::{self, Write};

use gimplet::{Compilation, Options, Stage};

const SOURCE: &str = "int sum(int n) { int s = 0; while (n > LIMIT) s += n--; return s; }";

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::default().standard("gnu17")?.define("LIMIT=0");
    let compilation = Compilation::new("sum.c", SOURCE, &options);
    let mut out = io::stdout();
    for &stage in Stage::ALL {
        writeln!(out, "==== {}\n{}", stage.name(), compilation.dump(stage).trim())?;
    }
    writeln!(out, "==== llvm\n{}", compilation.llvm())?;
    for diagnostic in compilation.diagnostics() {
        writeln!(io::stderr(), "{diagnostic}")?;
    }
    Ok(())
}

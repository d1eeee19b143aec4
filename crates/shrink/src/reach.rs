//! Finds the functions of a WebAssembly module that can wait for a second file.
//!
//! The linker's relocations say which functions and data each function or datum refers to, through pointers and
//! vtables too. So whatever is not reached from the exports cannot run until a door is passed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef};

/// In the name of each function that is called only once the second file is there.
const DOOR: &str = "in_second_file";

/// The names of the doors, and of the functions that are reached only through them.
pub fn later_functions(module: &[u8]) -> Result<BTreeSet<&str>> {
    let module = Module::read(module)?;
    ensure!(!module.references.is_empty(), "the module was linked without --emit-relocs");
    let mut reached = BTreeSet::new();
    let mut due: Vec<&Symbol> = module.symbols.iter().filter(|symbol| symbol.is_exported).collect();
    while let Some(symbol) = due.pop() {
        let is_door = symbol.is_function && symbol.name.contains(DOOR);
        if !is_door && reached.insert((symbol.bytes.start, symbol.bytes.end)) {
            due.extend(module.references.range(symbol.bytes.clone()).map(|(_, &index)| &module.symbols[index]));
        }
    }
    // Several names can stand for one function, and one name for several.
    let functions = module.symbols.iter().filter(|symbol| symbol.is_function);
    let (first, later): (Vec<_>, Vec<_>) = functions.partition(|it| reached.contains(&(it.bytes.start, it.bytes.end)));
    let first: BTreeSet<&str> = first.iter().map(|symbol| symbol.name).collect();
    Ok(later.iter().map(|symbol| symbol.name).filter(|name| !first.contains(name)).collect())
}

/// A function or a datum that the module defines. Any other symbol is the default.
#[derive(Default)]
struct Symbol<'a> {
    name: &'a str,
    /// Its place in the file.
    bytes: Range<usize>,
    is_function: bool,
    is_exported: bool,
}

#[derive(Default)]
struct Module<'a> {
    symbols: Vec<Symbol<'a>>,
    /// For each place in the file that refers to a symbol, that symbol's index.
    references: BTreeMap<usize, usize>,
    /// Where each section's contents start.
    sections: Vec<usize>,
    /// Each function's place, or `None` for an imported one.
    functions: Vec<Option<Range<usize>>>,
    exported: BTreeSet<u32>,
    /// Where each data segment's contents start.
    segments: Vec<usize>,
}

impl<'a> Module<'a> {
    /// The linker's own sections come last, so all that they point into has been read by then.
    fn read(bytes: &'a [u8]) -> Result<Module<'a>> {
        let mut module = Module::default();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            module.sections.extend(payload.as_section().map(|(_, contents)| contents.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if matches!(import?.ty, TypeRef::Func(_)) {
                            module.functions.push(None);
                        }
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            module.exported.insert(export.index);
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    module.functions.push(Some(body.range()));
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        module.segments.push(segment.range.end - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => module.read_linkers_section(section.as_known())?,
                _ => {}
            }
        }
        Ok(module)
    }

    fn read_linkers_section(&mut self, section: KnownCustom<'a>) -> Result<()> {
        match section {
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    let Linking::SymbolTable(table) = subsection? else { continue };
                    for info in table {
                        self.symbols.push(self.symbol(info?).unwrap_or_default());
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = self.sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    // This kind has the index of a type, not of a symbol.
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references.insert(start + entry.offset as usize, entry.index as usize);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn symbol(&self, info: SymbolInfo<'a>) -> Option<Symbol<'a>> {
        match info {
            SymbolInfo::Func { index, name, .. } => Some(Symbol {
                name: name?,
                bytes: self.functions[index as usize].clone()?,
                is_function: true,
                is_exported: self.exported.contains(&index),
            }),
            SymbolInfo::Data { name, symbol: Some(place), .. } => {
                let start = self.segments.get(place.index as usize)? + place.offset as usize;
                Some(Symbol { name, bytes: start..start + place.size as usize, ..Symbol::default() })
            }
            _ => None,
        }
    }
}

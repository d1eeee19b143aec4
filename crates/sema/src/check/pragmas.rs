//! The pragmas that bear on declarations. Each is obeyed, or refused along with all that it would change.

use base::{Diagnostic, Name, Span};
use pp::Pragma;

use super::Checker;
use super::decl::attribute_table::are_harmless_options;
use crate::typed::{Attribute, AttributeArg, Definition};

#[derive(Default)]
pub(super) struct Pragmas {
    /// How many have been read.
    read: usize,
    options: Options,
    /// From `#pragma GCC push_options`.
    saved: Vec<Options>,
    /// `#pragma scalar_storage_order big-endian` is in force.
    big_endian: bool,
    /// `#pragma ms_struct on` is in force, which Clang obeys and GCC does not.
    microsoft_layout: bool,
    /// The pragma that changes layouts somewhere in the item at hand.
    foreign_layout: Option<&'static str>,
}

/// What `#pragma GCC optimize` and `target` have set.
#[derive(Clone, Default)]
struct Options {
    /// The arguments of `optimize` that change nothing.
    harmless: Vec<AttributeArg>,
    refused: bool,
}

/// The arguments of `#pragma GCC optimize` that one function can have.
const MAX_OPTIONS: usize = 64;

impl Pragmas {
    /// The attribute that `#pragma GCC optimize` gives each function after it.
    pub fn optimize_attribute(&self) -> Option<Attribute> {
        let args = &self.options.harmless;
        (!args.is_empty()).then(|| Attribute { name: "optimize".into(), args: args.clone() })
    }

    fn layout_in_force(&self) -> Option<&'static str> {
        self.big_endian.then_some("scalar_storage_order").or(self.microsoft_layout.then_some("ms_struct"))
    }
}

impl Checker<'_> {
    /// Reads the pragmas before and inside the item that is about to be checked.
    pub(super) fn obey_pragmas(&mut self) {
        let input = self.input;
        let mut inside = None;
        let end = self.parser.tokens_read();
        while let Some(pragma) = input.pragmas.get(self.pragmas.read).filter(|pragma| pragma.from_token < end) {
            if pragma.from_token > self.parser.item_start() {
                inside = inside.or(self.pragmas.layout_in_force());
            }
            self.pragmas.read += 1;
            self.obey(pragma);
        }
        self.pragmas.foreign_layout = inside.or(self.pragmas.layout_in_force());
    }

    fn obey(&mut self, pragma: &Pragma) {
        let words: Vec<&str> = pragma.words.iter().map(|word| &**word).collect();
        let pragmas = &mut self.pragmas;
        match words[..] {
            ["scalar_storage_order", order, ..] => pragmas.big_endian = order == "big",
            ["ms_struct", switch] => pragmas.microsoft_layout = switch == "on",
            ["GCC", "push_options"] => pragmas.saved.push(pragmas.options.clone()),
            ["GCC", "pop_options"] => pragmas.options = pragmas.saved.pop().unwrap_or(pragmas.options.clone()),
            ["GCC", "reset_options"] => pragmas.options = Options::default(),
            ["GCC", "optimize", ref operands @ ..] => self.optimize(operands, pragma.span),
            ["GCC", "target", ..] => self.refuse_options("GCC target", pragma.span),
            ["STDC", "FLOAT_CONST_DECIMAL64", "ON"] => self.refuse_options("STDC FLOAT_CONST_DECIMAL64", pragma.span),
            _ => {}
        }
    }

    fn optimize(&mut self, operands: &[&str], span: Span) {
        for operand in operands.iter().filter(|word| !matches!(**word, "(" | "," | ")")) {
            let options = operand.trim_matches('"');
            let is_harmless = !self.unit.level.optimises() && are_harmless_options(options);
            if !is_harmless || self.pragmas.options.harmless.len() == MAX_OPTIONS {
                return self.refuse_options("GCC optimize", span);
            }
            let arg = operand.parse().map_or_else(|_| AttributeArg::String(options.into()), AttributeArg::Int);
            self.pragmas.options.harmless.push(arg);
        }
    }

    fn refuse_options(&mut self, pragma: &str, span: Span) {
        self.pragmas.options.refused = true;
        let error = Diagnostic::unsupported(span, format_args!("'#pragma {pragma}'"));
        self.report(error.with_note(None, "it changes how GCC compiles the functions after it; remove it to see them"));
    }

    /// Spoils a function that is defined under a refused pragma.
    pub(super) fn refuse_under_pragma(&mut self) {
        if self.pragmas.options.refused {
            self.spoiled();
        }
    }

    pub(super) fn refuse_foreign_layout(&mut self, record: Span) {
        // A bundled header's record is checked where it is first needed, but was defined under no pragma.
        if let Some(pragma) = self.pragmas.foreign_layout.filter(|_| !self.input.sources.is_bundled(record.file)) {
            self.unsupported(record, &format!("a struct or union under '#pragma {pragma}'"));
        }
    }

    /// A pragma that names a symbol may stand before or after its declarations, so these wait for the end.
    pub(super) fn finish_pragmas(&mut self) {
        let input = self.input;
        for Pragma { words, span, .. } in &input.pragmas {
            match &words[..] {
                [pragma, name] if &**pragma == "weak" => self.make_weak(name),
                [pragma, name, _, target] if &**pragma == "weak" => {
                    self.make_weak(name);
                    let args = vec![AttributeArg::String(target.to_string())];
                    self.add_late_attribute(name, Attribute { name: "alias".into(), args });
                }
                [pragma, name, symbol] if &**pragma == "redefine_extname" => self.rename(name, symbol, *span),
                _ => {}
            }
        }
    }

    fn make_weak(&mut self, name: &Name) {
        self.add_late_attribute(name, Attribute::plain("weak"));
    }

    fn add_late_attribute(&mut self, name: &Name, attribute: Attribute) {
        let Some(&id) = self.linked.get(name) else { return };
        let attributes = &mut self.unit.decls[id].attributes;
        if !attributes.has(&attribute.name) {
            attributes.written.push(attribute);
        }
    }

    fn rename(&mut self, name: &Name, symbol: &Name, span: Span) {
        let Some(&id) = self.linked.get(name) else { return };
        if self.unit.decls[id].definition == Definition::Declared {
            self.unit.decls[id].asm_label.get_or_insert_with(|| symbol.clone());
            return;
        }
        self.unsupported(span, "'#pragma redefine_extname' of a name that this file defines");
        if let Some(&position) = self.definitions.get(&id) {
            self.unit.functions[position].body = None;
        }
    }
}

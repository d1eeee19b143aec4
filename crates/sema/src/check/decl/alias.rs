//! The `alias` attribute, which gives a definition a second name.

use base::{Map, Name, Set};

use crate::check::Checker;
use crate::typed::{AttributeArg, Decl, DeclId, DeclKind, Definition};

/// The linker's name for what `decl` is an alias of.
fn target_name(decl: &Decl) -> Option<&str> {
    match &decl.attributes.get("alias").filter(|_| decl.definition == Definition::Declared)?.args[..] {
        [AttributeArg::String(name)] => Some(name),
        _ => None,
    }
}

impl Checker<'_> {
    /// An alias may come before its target, so this waits for the end of the unit.
    pub(super) fn resolve_aliases(&mut self) {
        let decls = &self.unit.decls;
        let globals = self.unit.globals.iter().copied();
        let aliases: Vec<_> = globals.clone().filter(|&id| target_name(&decls[id]).is_some()).collect();
        if aliases.is_empty() {
            return;
        }
        let symbol = |id: DeclId| decls[id].asm_label.as_ref().unwrap_or(&decls[id].name).clone();
        let by_symbol: Map<Name, DeclId> = globals.map(|id| (symbol(id), id)).collect();
        for id in aliases {
            match self.final_target(id, &by_symbol) {
                Ok(target) => {
                    self.unit.decls[id].attributes.alias = Some(target);
                    self.mark_used(target);
                }
                Err(fault) => drop(self.error(self.unit.decls[id].span, fault)),
            }
        }
    }

    fn final_target(&self, alias: DeclId, by_symbol: &Map<Name, DeclId>) -> Result<DeclId, String> {
        let decls = &self.unit.decls;
        let name = &decls[alias].name;
        let mut target = alias;
        let mut passed = Set::default();
        while let Some(symbol) = target_name(&decls[target]) {
            if !passed.insert(target) {
                return Err(format!("'{name}' is part of an alias cycle"));
            }
            let is_defined =
                |&&id: &&DeclId| decls[id].definition != Definition::Declared || decls[id].attributes.has("alias");
            let next = by_symbol.get(symbol).filter(is_defined);
            target = *next.ok_or_else(|| format!("'{name}' aliased to undefined symbol '{symbol}'"))?;
            if let Some(known) = decls[target].attributes.alias {
                target = known;
            }
        }
        if (decls[alias].kind == DeclKind::Function) != (decls[target].kind == DeclKind::Function) {
            return Err(format!("'{name}' alias between function and variable is not supported"));
        }
        Ok(target)
    }
}

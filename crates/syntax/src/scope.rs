//! Which names are types at each point. C can't be parsed without it: `T * p;` declares `p` or multiplies.

use base::Map;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Type,
    /// A variable, function or enumerator.
    Value,
}

pub struct Scopes<'a> {
    visible: Map<&'a str, Meaning>,
    /// Each name declared in an inner scope, with the meaning that it hides.
    hidden: Vec<(&'a str, Option<Meaning>)>,
    /// Where each open scope begins in `hidden`.
    starts: Vec<usize>,
    /// The keyword of every tag seen so far, in any scope. It only serves hints.
    tags: Map<&'a str, &'a str>,
}

impl Default for Scopes<'_> {
    fn default() -> Self {
        Scopes::new()
    }
}

impl<'a> Scopes<'a> {
    pub fn new() -> Scopes<'a> {
        let predeclared = ["__builtin_va_list", "__int128_t", "__uint128_t"];
        let visible = predeclared.into_iter().map(|name| (name, Meaning::Type)).collect();
        Scopes { visible, hidden: Vec::new(), starts: Vec::new(), tags: Map::default() }
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        self.visible.get(name).copied()
    }

    pub fn declare(&mut self, name: &'a str, meaning: Meaning) {
        let hidden = self.visible.insert(name, meaning);
        if !self.at_file_scope() {
            self.hidden.push((name, hidden));
        }
    }

    pub fn at_file_scope(&self) -> bool {
        self.starts.is_empty()
    }

    pub fn enter(&mut self) {
        self.starts.push(self.hidden.len());
    }

    /// The names declared in the innermost scope.
    pub fn innermost(&self) -> Vec<&'a str> {
        let start = self.starts.last().copied().unwrap_or_default();
        self.hidden[start..].iter().map(|&(name, _)| name).collect()
    }

    pub fn leave(&mut self) {
        let start = self.starts.pop().unwrap_or_default();
        for (name, hidden) in self.hidden.drain(start..).rev() {
            match hidden {
                Some(meaning) => self.visible.insert(name, meaning),
                None => self.visible.remove(name),
            };
        }
    }

    /// Leaves the scopes that a syntax error left open.
    pub fn return_to_file_scope(&mut self) {
        while !self.at_file_scope() {
            self.leave();
        }
    }

    pub fn note_tag(&mut self, tag: &'a str, keyword: &'a str) {
        self.tags.insert(tag, keyword);
    }

    /// `struct`, `union` or `enum`, if `name` has been seen as a tag.
    pub fn tag_keyword(&self, name: &str) -> Option<&'a str> {
        self.tags.get(name).copied()
    }

    /// The visible typedef names, sorted.
    pub fn type_names(&self) -> Vec<&'a str> {
        let types = self.visible.iter().filter(|(_, meaning)| **meaning == Meaning::Type);
        let mut names: Vec<_> = types.map(|(name, _)| *name).collect();
        names.sort();
        names
    }
}

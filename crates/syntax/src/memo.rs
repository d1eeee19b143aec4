//! Remembers lang-c's trees from one compilation to the next, so that an edit has only its own item, or its own run
//! of a long block, parsed again.
//!
//! A tree depends on nothing but the respelled text, which is its key. So a remembered one is never out of date.

use std::cell::RefCell;
use std::rc::Rc;

use base::Map;
use lang_c::ast::TranslationUnit;
use lang_c::driver::{Config, Flavor, parse_preprocessed};

/// The most respelled text to remember, in bytes. Its trees take about a hundred times as much.
const CAPACITY: usize = 1 << 18;

/// A tree, or the offset of the error.
pub(super) type Parsed = Result<Rc<TranslationUnit>, usize>;

#[derive(Default)]
pub struct ParseMemo {
    /// The items met since the last sweep, and those met only before it.
    recent: RefCell<Generation>,
    older: RefCell<Generation>,
    /// Those of the last compilation that skipped no body. The next such one will want most of them.
    whole_file: RefCell<Generation>,
}

#[derive(Clone, Default)]
struct Generation {
    trees: Map<String, Parsed>,
    bytes: usize,
}

impl ParseMemo {
    /// Forgets the items that have not been met since the last sweep.
    pub fn sweep(&self) {
        self.older.replace(self.recent.take());
    }

    /// Keeps the items met since the last sweep through all sweeps, until the next call.
    pub fn keep(&self) {
        self.whole_file.replace(self.recent.borrow().clone());
    }

    pub(super) fn parse(&self, text: String) -> Parsed {
        let mut recent = self.recent.borrow_mut();
        if let Some(known) = recent.trees.get(&text) {
            return known.clone();
        }
        let older = self.older.borrow_mut().trees.remove(&text);
        let known = older.or_else(|| self.whole_file.borrow().trees.get(&text).cloned());
        let parsed = known.unwrap_or_else(|| parse(text.clone()));
        if recent.bytes + text.len() <= CAPACITY {
            recent.bytes += text.len();
            recent.trees.insert(text, parsed.clone());
        }
        parsed
    }
}

pub(super) fn parse(text: String) -> Parsed {
    let config = Config { cpp_command: String::new(), cpp_options: Vec::new(), flavor: Flavor::GnuC11 };
    parse_preprocessed(&config, text).map(|parse| Rc::new(parse.unit)).map_err(|error| error.offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_is_kept_while_its_text_is_met_between_every_two_sweeps() {
        let memo = ParseMemo::default();
        let parse = |text: &str| memo.parse(text.into()).unwrap();
        let (kept, dropped) = (parse("int x ;"), parse("int * x ;"));
        for _ in 0..2 {
            memo.sweep();
            assert!(Rc::ptr_eq(&parse("int x ;"), &kept));
        }
        assert_eq!(Rc::strong_count(&dropped), 1);
    }
}

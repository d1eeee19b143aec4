//! Makes names unique as LLVM does: one counter for all clashes, which gives `%add`, `%conv1`, `%add2`.

use base::{Name, Set};

pub(crate) struct Names {
    taken: Set<Name>,
    separator: &'static str,
    next_suffix: u32,
}

impl Names {
    pub fn for_locals() -> Names {
        Names { taken: Set::default(), separator: "", next_suffix: 1 }
    }

    /// `@.str`, `@.str.1`
    pub fn for_globals() -> Names {
        Names { separator: ".", ..Names::for_locals() }
    }

    /// `%struct.anon`, `%struct.anon.0`
    pub fn for_types() -> Names {
        Names { next_suffix: 0, ..Names::for_globals() }
    }

    pub fn claim(&mut self, wanted: &str) -> Name {
        let mut name = Name::from(wanted);
        while !self.taken.insert(name.clone()) {
            name = format!("{wanted}{}{}", self.separator, self.next_suffix).into();
            self.next_suffix += 1;
        }
        name
    }

    pub fn release(&mut self, name: &str) {
        self.taken.remove(name);
    }
}

//! What is known to hold of a function's IR. Passes require, provide and destroy these; the verifier checks them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// The body is GIMPLE.
    Gimple,
    /// No bind is left, and returns are merged.
    Flat,
    /// No try is left.
    NoTry,
    Cfg,
    Ssa,
}

impl Property {
    pub const ALL: [Property; 5] = [Property::Gimple, Property::Flat, Property::NoTry, Property::Cfg, Property::Ssa];

    /// GCC's name for it, without `PROP_`.
    pub fn name(self) -> &'static str {
        match self {
            Property::Gimple => "gimple_any",
            Property::Flat => "gimple_lcf",
            Property::NoTry => "gimple_leh",
            Property::Cfg => "cfg",
            Property::Ssa => "ssa",
        }
    }

    /// A noun phrase that can follow "needs".
    pub fn description(self) -> &'static str {
        match self {
            Property::Gimple => "GIMPLE",
            Property::Flat => "GIMPLE without binds",
            Property::NoTry => "GIMPLE without try/finally",
            Property::Cfg => "a CFG",
            Property::Ssa => "SSA form",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Properties(u8);

impl Properties {
    pub const NONE: Properties = Properties(0);

    pub const fn of(properties: &[Property]) -> Properties {
        match properties {
            [] => Properties::NONE,
            [first, rest @ ..] => Properties(1 << *first as u8 | Properties::of(rest).0),
        }
    }

    pub fn contains(self, property: Property) -> bool {
        self.0 >> property as u8 & 1 == 1
    }

    #[must_use]
    pub fn with(self, other: Properties) -> Properties {
        Properties(self.0 | other.0)
    }

    #[must_use]
    pub fn without(self, other: Properties) -> Properties {
        Properties(self.0 & !other.0)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Property> {
        Property::ALL.into_iter().filter(move |&property| self.contains(property))
    }
}

//! What is known to hold of a function's IR. Passes require, provide and destroy these; the verifier checks them.

use enumset::{EnumSet, EnumSetType};

#[derive(Debug, EnumSetType)]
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

pub type Properties = EnumSet<Property>;

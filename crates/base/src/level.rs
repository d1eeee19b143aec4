//! How hard GCC is asked to optimise.

/// `-O0` and its kin, from the least work to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    #[default]
    O0,
    Og,
    O1,
    O2,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::O0, Level::Og, Level::O1, Level::O2];

    /// What follows `-O`.
    pub fn name(self) -> &'static str {
        match self {
            Level::O0 => "0",
            Level::Og => "g",
            Level::O1 => "1",
            Level::O2 => "2",
        }
    }

    pub fn from_name(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    pub fn optimises(self) -> bool {
        self != Level::O0
    }
}

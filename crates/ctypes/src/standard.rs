//! The editions of C that `-std` selects.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    C89,
    C99,
    C11,
    C17,
    C23,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standard {
    pub edition: Edition,
    /// `gnu17` rather than `c17`.
    pub gnu: bool,
}

impl Default for Standard {
    fn default() -> Standard {
        Standard { edition: Edition::C23, gnu: true }
    }
}

impl Standard {
    /// Reads GCC's spellings: `gnu23`, `c99`, `iso9899:2011`.
    pub fn from_name(name: &str) -> Option<Standard> {
        let (gnu, year) = match name.strip_prefix("gnu") {
            Some(year) => (true, year),
            None => (false, name.strip_prefix("iso9899:").or_else(|| name.strip_prefix('c'))?),
        };
        let edition = match year {
            "89" | "90" | "1990" | "199409" => Edition::C89,
            "99" | "9x" | "1999" => Edition::C99,
            "11" | "1x" | "2011" => Edition::C11,
            "17" | "18" | "2017" | "2018" => Edition::C17,
            "23" | "2x" | "2024" => Edition::C23,
            _ => return None,
        };
        Some(Standard { edition, gnu })
    }

    pub fn at_least(self, edition: Edition) -> bool {
        self.edition >= edition
    }
}

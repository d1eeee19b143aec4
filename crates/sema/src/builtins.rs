//! The functions that GCC knows without a declaration.

/// One row of the table. The declaration that points here has the type.
#[derive(Debug, PartialEq, Eq)]
pub struct Builtin {
    /// Without `__builtin_`: `printf`, `expect`.
    pub name: &'static str,
    /// The header that declares it under its plain name. `None` if there is only the `__builtin_` spelling.
    pub header: Option<&'static str>,
    pub flags: Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u8);

impl Flags {
    pub const NONE: Flags = Flags(0);
    /// The result depends on the arguments alone.
    pub const CONST: Flags = Flags(1);
    /// It reads memory and writes none.
    pub const PURE: Flags = Flags(2);
    pub const NORETURN: Flags = Flags(4);
    pub const NOTHROW: Flags = Flags(8);
    /// It returns fresh memory.
    pub const MALLOC: Flags = Flags(16);
    /// It takes arguments of several types, unconverted: `__builtin_isnan`.
    pub const TYPE_GENERIC: Flags = Flags(32);
    /// It never calls back into this unit.
    pub const LEAF: Flags = Flags(64);
}

impl Builtin {
    pub fn is(&self, flag: Flags) -> bool {
        self.flags.0 & flag.0 == flag.0
    }
}

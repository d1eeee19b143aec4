//! The attributes of an entity.

use base::Name;

use super::DeclId;

/// These describe a function's type rather than the function. GCC keeps them in a list of their own.
const OF_THE_TYPE: &str = "access alloc_align alloc_size assume_aligned fd_arg fd_arg_read fd_arg_write \
    force_align_arg_pointer format format_arg indirect_return ms_abi no_callee_saved_registers nonnull \
    nonnull_if_nonzero null_terminated_string_arg regparm returns_nonnull sentinel sysv_abi transaction_safe \
    warn_unused_result";

/// The attributes of all of an entity's declarations.
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    /// Those that take effect, each once, in the order in which GCC applies them.
    pub written: Vec<Attribute>,
    /// The function that is called with the variable's address when its scope ends.
    pub cleanup: Option<DeclId>,
    /// From `_Alignas` or `aligned`, in bytes.
    pub align: Option<u64>,
    /// From the attribute or from `_Noreturn`.
    pub noreturn: bool,
    /// The definition that an `alias` leads to, through any other aliases.
    pub alias: Option<DeclId>,
    /// The parameters of a function's first declaration. GCC makes attributes of the arrays among them.
    pub first_parameters: Vec<DeclId>,
}

impl Attributes {
    /// Asks for `const`, `pure`, `nothrow`, `weak`, `used`, `always_inline` and so on.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.written.iter().find(|attribute| &*attribute.name == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    /// Without `gnu::` or the underscores of `__const__`.
    pub name: Name,
    pub args: Vec<AttributeArg>,
}

impl Attribute {
    pub fn plain(name: &str) -> Attribute {
        Attribute { name: name.into(), args: Vec::new() }
    }

    pub fn is_of_the_type(&self) -> bool {
        OF_THE_TYPE.split(' ').any(|name| name == &*self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttributeArg {
    Name(Name),
    Int(i128),
    String(String),
}

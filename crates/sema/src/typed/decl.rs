//! Declarations, function definitions and initializers.

use base::{Idx, Name, Span};
use ctypes::{Int, Type, VlaId};

use super::{Attributes, ExprId, LabelId, StmtId};
use crate::builtins::Builtin;

pub type DeclId = Idx<Decl>;

/// One entity. Every declaration of a name with linkage, in a block too, is the same `Decl`.
#[derive(Clone, Debug)]
pub struct Decl {
    pub kind: DeclKind,
    /// Empty for a compound literal, an unnamed parameter and a missing tag.
    pub name: Name,
    /// The composite of all the declarations, completed by the initializer. For a typedef, what its name stands for.
    pub ty: Type,
    /// The name in the definition, or else in the latest declaration.
    pub span: Span,
    pub storage: Storage,
    pub linkage: Linkage,
    pub definition: Definition,
    pub init: Option<Init>,
    /// The function in whose body or parameter list an entity with no linkage is declared.
    pub owner: Option<DeclId>,
    /// Some declaration says `inline`.
    pub inline: bool,
    pub constexpr: bool,
    /// A function that was called with no declaration, and has had none since.
    pub implicit: bool,
    /// Named by an expression that is evaluated.
    pub used: bool,
    /// The operand of `&`, whole or in part.
    pub address_taken: bool,
    /// Its declaration has an error, so its type or initializer is not to be trusted. No body names it.
    pub broken: bool,
    /// `asm("name")`: what the linker calls it.
    pub asm_label: Option<Name>,
    pub attributes: Attributes,
    /// What GCC knows of a function with this name and type. Its flags are not copied to `attributes`.
    pub builtin: Option<&'static Builtin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeclKind {
    Variable,
    /// `written` is the type before an array or function became a pointer. `passed_as` is the type that the caller
    /// passes, which differs from the declared one only in a K&R definition. `promised` is for `a[static 3]`.
    Parameter {
        written: Type,
        passed_as: Type,
        promised: bool,
    },
    CompoundLiteral,
    /// `__func__`, `__FUNCTION__` or `__PRETTY_FUNCTION__`: a static array, initialised with a string.
    FunctionName,
    Function,
    Typedef,
    Enumerator(Int),
    /// A struct, union or enum.
    Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// Not an object.
    None,
    Automatic,
    Register,
    Static,
    Thread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    None,
    Internal,
    External,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    /// It is defined in another unit, if at all.
    Declared,
    /// `int x;` at file scope, with no initializer anywhere: zero.
    Tentative,
    /// A body that serves only for inlining, and gives no symbol: C99's `inline`, GNU's `extern inline`.
    InlineOnly,
    Defined,
}

impl Decl {
    pub fn new(kind: DeclKind, name: Name, ty: Type, span: Span) -> Decl {
        Decl {
            kind,
            name,
            ty,
            span,
            storage: Storage::None,
            linkage: Linkage::None,
            definition: Definition::Defined,
            init: None,
            owner: None,
            inline: false,
            constexpr: false,
            implicit: false,
            used: false,
            address_taken: false,
            broken: false,
            asm_label: None,
            attributes: Attributes::default(),
            builtin: None,
        }
    }

    /// Whether it is an object that lives as long as the program or a thread.
    pub fn is_static(&self) -> bool {
        matches!(self.storage, Storage::Static | Storage::Thread)
    }
}

/// A function definition.
#[derive(Clone, Debug)]
pub struct Function {
    pub decl: DeclId,
    pub params: Vec<DeclId>,
    /// The array bounds in the parameters as written, from left to right. They are evaluated on entry.
    pub bounds: Vec<VlaId>,
    /// A block. `None` if the function is broken: it has an error, or leans on a declaration that has one.
    pub body: Option<StmtId>,
    /// In order of first mention.
    pub labels: Vec<LabelId>,
    /// Those of `__func__` and its kin that the body names, in order of first mention.
    pub name_variables: Vec<DeclId>,

    /// From the first specifier to the closing brace.
    pub span: Span,
}

/// An initializer, with designators, elided braces and overrides resolved.
#[derive(Clone, Debug)]
pub enum Init {
    /// A value of the object's type: a scalar, or a whole struct or union. Braces around a scalar are dropped.
    Value(ExprId),
    /// A string literal for an array, which may be longer than the string, or too short for all of it.
    String(ExprId),
    List(InitList),
}

/// The parts of an array, struct or union that are given. The rest is zero.
#[derive(Clone, Debug)]
pub struct InitList {
    /// For a flexible array member, an array of the length that was given.
    pub ty: Type,
    /// In rising order of `index`; at most one for a union. The entries of `[1 ... 5] = x` share an expression.
    pub entries: Vec<InitEntry>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct InitEntry {
    /// An array index, or a position in the record's fields.
    pub index: u64,
    pub init: Init,
}

//! A call of an atomic builtin. No prototype can describe one, since it works on an object of any type.

use base::Name;
use ctypes::Type;

use super::ExprId;

#[derive(Clone, Debug)]
pub struct Atomic {
    pub op: AtomicOp,
    pub family: AtomicFamily,
    /// GCC's name for the operation, without `_n` or a size: `__atomic_load`.
    pub name: Name,
    /// The unqualified type that the first argument points to. A fence has `void`.
    pub object: Type,
    /// As written. A value has the object's type, but what is added to a pointer is a `ptrdiff_t`.
    pub args: Vec<ExprId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicFamily {
    /// `__sync_fetch_and_add (p, 1)`, which takes no memory order.
    Sync,
    /// `__atomic_store_n (p, value, order)`
    ByValue,
    /// `__atomic_store (p, &value, order)`
    ByPointer,
    /// The macros of `<stdatomic.h>`, which each compiler expands in its own way. They take values.
    Standard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicOp {
    Load,
    Store,
    /// `atomic_init`
    Init,
    Exchange,
    /// `(p, &expected, desired, weak, order, order_on_failure)`
    CompareExchange,
    /// `(p, expected, desired)`. It gives the old value, or else whether it swapped.
    CompareAndSwap {
        gives_old: bool,
    },
    Modify {
        how: Modification,
        gives_old: bool,
    },
    TestAndSet,
    Clear,
    ThreadFence,
    SignalFence,
    /// `(size, p)`, where only the library knows the answer.
    IsLockFree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modification {
    Add,
    Sub,
    And,
    Or,
    Xor,
    Nand,
}

impl Modification {
    const WORDS: [(Modification, &str); 6] = [
        (Modification::Add, "add"),
        (Modification::Sub, "sub"),
        (Modification::And, "and"),
        (Modification::Or, "or"),
        (Modification::Xor, "xor"),
        (Modification::Nand, "nand"),
    ];

    pub fn named(word: &str) -> Option<Modification> {
        Self::WORDS.iter().find(|(_, known)| *known == word).map(|&(how, _)| how)
    }

    /// As in the builtins' names.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    /// The one that `op=` on an atomic integer can use.
    pub fn of(op: super::BinaryOp) -> Option<Modification> {
        use super::BinaryOp;
        match op {
            BinaryOp::Add => Some(Modification::Add),
            BinaryOp::Sub => Some(Modification::Sub),
            BinaryOp::And => Some(Modification::And),
            BinaryOp::Or => Some(Modification::Or),
            BinaryOp::Xor => Some(Modification::Xor),
            _ => None,
        }
    }
}

//! The functions that the compiler calls of its own accord.

use ctypes::{Signature, Type};
use gimple::{Call, Callee, StmtKind};
use tree::{Builder, CallFlags, TreeId};

#[derive(Clone, Copy)]
pub enum Library {
    Putchar,
    Puts,
    Fputc,
    Fputs,
    Fwrite,
    Strlen,
    Strcpy,
    Strcat,
    Strcmp,
    Strchr,
    Memcpy,
    Memmove,
    Memset,
    Memcmp,
    Trunc,
    Truncf,
    Malloc,
    AllocaWithAlign,
    StackSave,
    StackRestore,
    UnreachableTrap,
}

/// What a function may do.
enum Conduct {
    /// It may wait for a device, so a thread may be cancelled in it: to GCC, an exception.
    Output,
    Writes,
    Reads,
    Computes,
    Stops,
}

impl Library {
    /// The name, the result, the parameters and the conduct. GIMPLE tells no two pointers to data apart.
    fn prototype(self) -> (&'static str, Type, &'static [Type], Conduct) {
        const INT: Type = Type::INT;
        const SIZE: Type = Type::ULONG;
        const TEXT: Type = Type::CHAR_POINTER;
        const DATA: Type = Type::VOID_POINTER;
        match self {
            Library::Putchar => ("putchar", INT, &[INT], Conduct::Output),
            Library::Puts => ("puts", INT, &[TEXT], Conduct::Output),
            Library::Fputc => ("fputc", INT, &[INT, DATA], Conduct::Output),
            Library::Fputs => ("fputs", INT, &[TEXT, DATA], Conduct::Output),
            Library::Fwrite => ("fwrite", SIZE, &[DATA, SIZE, SIZE, DATA], Conduct::Output),
            Library::Strlen => ("strlen", SIZE, &[TEXT], Conduct::Reads),
            Library::Strcpy => ("strcpy", TEXT, &[TEXT, TEXT], Conduct::Writes),
            Library::Strcat => ("strcat", TEXT, &[TEXT, TEXT], Conduct::Writes),
            Library::Strcmp => ("strcmp", INT, &[TEXT, TEXT], Conduct::Reads),
            Library::Strchr => ("strchr", TEXT, &[TEXT, INT], Conduct::Reads),
            Library::Memcpy => ("memcpy", DATA, &[DATA, DATA, SIZE], Conduct::Writes),
            Library::Memmove => ("memmove", DATA, &[DATA, DATA, SIZE], Conduct::Writes),
            Library::Memset => ("memset", DATA, &[DATA, INT, SIZE], Conduct::Writes),
            Library::Memcmp => ("memcmp", INT, &[DATA, DATA, SIZE], Conduct::Reads),
            Library::Trunc => ("trunc", Type::DOUBLE, &[Type::DOUBLE], Conduct::Computes),
            Library::Truncf => ("truncf", Type::FLOAT, &[Type::FLOAT], Conduct::Computes),
            Library::Malloc => ("malloc", DATA, &[SIZE], Conduct::Writes),
            Library::AllocaWithAlign => ("alloca_with_align", DATA, &[SIZE, SIZE], Conduct::Writes),
            Library::StackSave => ("stack_save", DATA, &[], Conduct::Writes),
            Library::StackRestore => ("stack_restore", Type::VOID, &[DATA], Conduct::Writes),
            Library::UnreachableTrap => ("unreachable trap", Type::VOID, &[], Conduct::Stops),
        }
    }

    pub fn name(self) -> &'static str {
        self.prototype().0
    }

    /// `lhs = __builtin_puts (args);`
    pub fn call(self, build: &mut Builder, lhs: Option<TreeId>, args: &[TreeId]) -> StmtKind {
        let (name, result, params, conduct) = self.prototype();
        let signature = Signature { result, params: params.to_vec(), variadic: false, prototyped: true };
        let contained = CallFlags { nothrow: true, leaf: true, ..CallFlags::default() };
        let flags = match conduct {
            Conduct::Output => CallFlags::default(),
            Conduct::Writes => contained,
            Conduct::Reads => CallFlags { pure: true, ..contained },
            Conduct::Computes => CallFlags { is_const: true, ..contained },
            Conduct::Stops => CallFlags { is_const: true, noreturn: true, ..contained },
        };
        let origin = build.origin;
        let function = build.builtin_function(name, signature, flags, origin);
        let function = build.decl(function);
        StmtKind::from(Call::new(lhs, Callee::Tree(build.plain_address(function)), args.to_vec()))
    }
}

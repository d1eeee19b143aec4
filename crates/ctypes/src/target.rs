//! The machines whose layouts Gimplet knows.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{FloatKind, IntKind, RealFormat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
pub enum Target {
    #[default]
    #[strum(serialize = "x86_64-linux-gnu")]
    X86_64Linux,
    #[strum(serialize = "i386-linux-gnu")]
    I386Linux,
    #[strum(serialize = "aarch64-linux-gnu")]
    Aarch64Linux,
    #[strum(serialize = "armv7m-none-eabi")]
    Armv7m,
    #[strum(serialize = "riscv64-linux-gnu")]
    Riscv64Linux,
    #[strum(serialize = "wasm32-unknown-unknown")]
    Wasm32,
    #[strum(serialize = "x86_64-windows-msvc")]
    X86_64Windows,
}

/// The scalar types of a target. Sizes and alignments are in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Abi {
    pub pointer: u64,
    pub long: u64,
    /// The alignment of `long long` and `double` as members.
    pub eight_byte_align: u64,
    pub long_double_size: u64,
    pub long_double_align: u64,
    pub long_double: RealFormat,
    pub char_signed: bool,
    pub size_t: IntKind,
    pub ptrdiff_t: IntKind,
    pub wchar_t: IntKind,
    pub has_int128: bool,
    /// What `aligned` with no argument means.
    pub biggest_align: u64,
    /// The largest `_Atomic` type that is aligned to its size.
    pub biggest_atomic: u64,
    /// A vector is aligned to its size, up to this.
    pub biggest_vector_align: u64,
}

const X86_64: Abi = Abi {
    pointer: 8,
    long: 8,
    eight_byte_align: 8,
    long_double_size: 16,
    long_double_align: 16,
    long_double: RealFormat::X87,
    char_signed: true,
    size_t: IntKind::ULong,
    ptrdiff_t: IntKind::Long,
    wchar_t: IntKind::Int,
    has_int128: true,
    biggest_align: 16,
    biggest_atomic: 16,
    biggest_vector_align: u64::MAX,
};
const ILP32: Abi = Abi {
    pointer: 4,
    long: 4,
    size_t: IntKind::UInt,
    ptrdiff_t: IntKind::Int,
    has_int128: false,
    biggest_atomic: 8,
    ..X86_64
};
const RISCV64: Abi = Abi { long_double: RealFormat::Quad, char_signed: false, ..X86_64 };

impl Target {
    pub const ALL: &[Target] = Target::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn from_name(name: &str) -> Option<Target> {
        name.parse().ok()
    }

    pub fn abi(self) -> &'static Abi {
        match self {
            Target::X86_64Linux => &X86_64,
            Target::I386Linux => &Abi { eight_byte_align: 4, long_double_size: 12, long_double_align: 4, ..ILP32 },
            Target::Aarch64Linux => &Abi { wchar_t: IntKind::UInt, biggest_vector_align: 16, ..RISCV64 },
            Target::Armv7m => &Abi {
                long_double_size: 8,
                long_double_align: 8,
                long_double: RealFormat::Double,
                char_signed: false,
                wchar_t: IntKind::UInt,
                biggest_align: 8,
                biggest_atomic: 4,
                biggest_vector_align: 8,
                ..ILP32
            },
            Target::Riscv64Linux => &RISCV64,
            Target::Wasm32 => &Abi {
                long_double: RealFormat::Quad,
                size_t: IntKind::ULong,
                ptrdiff_t: IntKind::Long,
                has_int128: true,
                ..ILP32
            },
            Target::X86_64Windows => &Abi {
                long: 4,
                long_double_size: 8,
                long_double_align: 8,
                long_double: RealFormat::Double,
                size_t: IntKind::ULongLong,
                ptrdiff_t: IntKind::LongLong,
                wchar_t: IntKind::UShort,
                ..X86_64
            },
        }
    }
}

impl Abi {
    /// The largest object that every processor of the target can access atomically.
    pub fn biggest_lock_free(&self) -> u64 {
        self.biggest_atomic.min(8)
    }

    pub fn int_size(&self, kind: IntKind) -> u64 {
        use IntKind::*;
        match kind {
            Bool | Char | SChar | UChar => 1,
            Short | UShort => 2,
            Int | UInt => 4,
            Long | ULong => self.long,
            LongLong | ULongLong => 8,
            Int128 | UInt128 | BitSize => 16,
            Size | SSize => self.pointer,
        }
    }

    pub fn int_signed(&self, kind: IntKind) -> bool {
        use IntKind::*;
        match kind {
            Char => self.char_signed,
            SChar | Short | Int | Long | LongLong | Int128 | SSize => true,
            Bool | UChar | UShort | UInt | ULong | ULongLong | UInt128 | Size | BitSize => false,
        }
    }

    pub fn real_format(&self, kind: FloatKind) -> RealFormat {
        match kind {
            FloatKind::Float => RealFormat::Single,
            FloatKind::Double => RealFormat::Double,
            FloatKind::LongDouble => self.long_double,
        }
    }
}

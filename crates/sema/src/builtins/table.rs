//! The builtins, by header.

use ctypes::Type;

use super::{Builtin, Flags};

/// It may throw or call back, as the stream functions do when a thread is cancelled.
const ANY: Flags = Flags::NONE;
const NOTHROW: Flags = Flags::NOTHROW;
const LEAF: Flags = NOTHROW.and(Flags::LEAF);
const CONST: Flags = LEAF.and(Flags::CONST);
const PURE: Flags = LEAF.and(Flags::PURE);
const NORETURN: Flags = LEAF.and(Flags::NORETURN);
const GENERIC: Flags = Flags::TYPE_GENERIC;
const GNU: Flags = Flags::GNU;

const fn row(header: Option<&'static str>, name: &'static str, signature: &'static str, flags: Flags) -> Builtin {
    Builtin { name, header, flags, signature, real: Type::DOUBLE }
}

/// Rows of the form `"name" "other": "signature" FLAG FLAG;`.
macro_rules! group {
    ($header:expr; $($($name:literal)+: $signature:literal $($flag:ident)+;)*) => {
        group!(@rows $header; $([$($name)+] $signature (ANY$(.and($flag))+))*)
    };
    (@rows $header:expr; $([$($name:literal)+] $signature:literal $flags:tt)*) => {
        &[$($(row($header, $name, $signature, $flags),)+)*]
    };
}

/// Each name stands for three functions, `sin`, `sinf` and `sinl`, with `T` for their floating type.
macro_rules! real_group {
    ($header:expr; $($($name:literal)+: $signature:literal $flags:ident;)*) => {
        &[$($(
            row($header, $name, $signature, $flags),
            Builtin { real: Type::FLOAT, ..row($header, concat!($name, "f"), $signature, $flags) },
            Builtin { real: Type::LONG_DOUBLE, ..row($header, concat!($name, "l"), $signature, $flags) },
        )+)*]
    };
}

pub(super) static GROUPS: &[&[Builtin]] = &[
    group! { Some("stdio.h");
        "printf" "scanf": "int(const char *, ...)" ANY;
        "fprintf" "fscanf": "int(void *, const char *, ...)" ANY;
        "sprintf": "int(char *, const char *, ...)" NOTHROW;
        "snprintf": "int(char *, size_t, const char *, ...)" NOTHROW;
        "sscanf": "int(const char *, const char *, ...)" NOTHROW;
        "vprintf" "vscanf": "int(const char *, va_list)" ANY;
        "vfprintf" "vfscanf": "int(void *, const char *, va_list)" ANY;
        "vsprintf": "int(char *, const char *, va_list)" NOTHROW;
        "vsnprintf": "int(char *, size_t, const char *, va_list)" NOTHROW;
        "vsscanf": "int(const char *, const char *, va_list)" NOTHROW;
        "putchar": "int(int)" ANY;
        "puts": "int(const char *)" ANY;
        "putc" "fputc": "int(int, void *)" ANY;
        "fputs": "int(const char *, void *)" ANY;
        "fwrite": "size_t(const void *, size_t, size_t, void *)" ANY;
    },
    group! { Some("stdlib.h");
        "malloc": "void *(size_t)" LEAF;
        "calloc" "aligned_alloc": "void *(size_t, size_t)" LEAF;
        "realloc": "void *(void *, size_t)" LEAF;
        "free": "void(void *)" LEAF;
        "alloca": "void *(size_t)" LEAF GNU;
        "posix_memalign": "int(void **, size_t, size_t)" NOTHROW GNU;
        "abort": "void()" NORETURN;
        "_Exit": "void(int)" NORETURN;
        "abs": "int(int)" CONST;
        "labs": "long(long)" CONST;
        "llabs": "long long(long long)" CONST;
    },
    // `exit` runs the functions that `atexit` was given, so it is no leaf.
    &[row(Some("stdlib.h"), "exit", "void(int)", NOTHROW.and(Flags::NORETURN))],
    group! { Some("string.h");
        "memcpy" "memmove": "void *(void *, const void *, size_t)" LEAF;
        "mempcpy": "void *(void *, const void *, size_t)" LEAF GNU;
        "memset": "void *(void *, int, size_t)" LEAF;
        "memcmp": "int(const void *, const void *, size_t)" PURE;
        "memchr": "void *(const void *, int, size_t)" PURE;
        "strlen": "size_t(const char *)" PURE;
        "strnlen": "size_t(const char *, size_t)" PURE GNU;
        "strcpy" "strcat": "char *(char *, const char *)" LEAF;
        "stpcpy": "char *(char *, const char *)" LEAF GNU;
        "strncpy" "strncat": "char *(char *, const char *, size_t)" LEAF;
        "stpncpy": "char *(char *, const char *, size_t)" LEAF GNU;
        "strcmp": "int(const char *, const char *)" PURE;
        "strncmp": "int(const char *, const char *, size_t)" PURE;
        "strchr" "strrchr": "char *(const char *, int)" PURE;
        "strstr" "strpbrk": "char *(const char *, const char *)" PURE;
        "strspn" "strcspn": "size_t(const char *, const char *)" PURE;
        "strdup": "char *(const char *)" LEAF GNU;
        "strndup": "char *(const char *, size_t)" LEAF GNU;
    },
    group! { Some("strings.h");
        "bzero": "void(void *, size_t)" LEAF GNU;
        "bcopy": "void(const void *, void *, size_t)" LEAF GNU;
        "bcmp": "int(const void *, const void *, size_t)" PURE GNU;
        "index" "rindex": "char *(const char *, int)" PURE GNU;
        "strcasecmp": "int(const char *, const char *)" PURE GNU;
        "strncasecmp": "int(const char *, const char *, size_t)" PURE GNU;
        "ffs": "int(int)" CONST GNU;
        "ffsl": "int(long)" CONST GNU;
        "ffsll": "int(long long)" CONST GNU;
    },
    group! { Some("ctype.h");
        "isalnum" "isalpha" "isblank" "iscntrl" "isgraph" "islower" "isprint": "int(int)" PURE;
        "ispunct" "isspace" "isupper" "tolower" "toupper": "int(int)" PURE;
        "isdigit" "isxdigit": "int(int)" CONST;
        "isascii" "toascii": "int(int)" CONST GNU;
    },
    group! { Some("wctype.h");
        "iswalnum" "iswalpha" "iswblank" "iswcntrl" "iswdigit" "iswgraph": "int(unsigned)" PURE;
        "iswlower" "iswprint" "iswpunct" "iswspace" "iswupper" "iswxdigit": "int(unsigned)" PURE;
        "towlower" "towupper": "unsigned(unsigned)" PURE;
    },
    group! { Some("inttypes.h"); "imaxabs": "intmax_t(intmax_t)" CONST; },
    group! { Some("time.h"); "strftime": "size_t(char *, size_t, const char *, const void *)" NOTHROW; },
    group! { Some("unistd.h");
        "_exit": "void(int)" NORETURN GNU;
        "fork": "int()" NOTHROW GNU;
    },
    // Those that may set `errno` are not `const`.
    real_group! { Some("math.h");
        "fabs" "ceil" "floor" "round" "trunc" "rint" "nearbyint" "cbrt" "erf": "T(T)" CONST;
        "sin" "cos" "tan" "atan" "tanh" "asinh": "T(T)" CONST;
        "sqrt" "exp" "exp2" "expm1" "log" "log2" "log10" "log1p" "logb": "T(T)" LEAF;
        "asin" "acos" "sinh" "cosh" "acosh" "atanh" "erfc" "tgamma" "lgamma": "T(T)" LEAF;
        "copysign" "fmax" "fmin": "T(T, T)" CONST;
        "pow" "atan2" "fmod" "hypot" "remainder" "fdim" "nextafter": "T(T, T)" LEAF;
        "fma": "T(T, T, T)" CONST;
        "nexttoward": "T(T, long double)" LEAF;
        "ldexp" "scalbn": "T(T, int)" LEAF;
        "scalbln": "T(T, long)" LEAF;
        "frexp": "T(T, int *)" LEAF;
        "modf": "T(T, T *)" LEAF;
        "remquo": "T(T, T, int *)" LEAF;
        "ilogb": "int(T)" LEAF;
        "lrint" "lround": "long(T)" LEAF;
        "llrint" "llround": "long long(T)" LEAF;
        "nan": "T(const char *)" PURE;
    },
    real_group! { Some("complex.h");
        "creal" "cimag" "carg" "cabs": "T(complex T)" CONST;
        "conj" "cproj": "complex T(complex T)" CONST;
        "cexp" "clog" "csqrt" "csin" "ccos" "ctan" "csinh" "ccosh" "ctanh": "complex T(complex T)" CONST;
        "casin" "cacos" "catan" "casinh" "cacosh" "catanh": "complex T(complex T)" CONST;
        "cpow": "complex T(complex T, complex T)" CONST;
    },
    real_group! { None;
        "inf" "huge_val": "T()" CONST;
        "nans": "T(const char *)" PURE;
        "powi": "T(T, int)" CONST;
    },
    group! { None;
        "expect": "long(long, long)" CONST;
        "expect_with_probability": "long(long, long, double)" CONST;
        "unreachable": "void()" CONST NORETURN;
        "trap": "void()" NORETURN;
        "clz" "ctz" "popcount" "parity": "int(unsigned)" CONST;
        "clzl" "ctzl" "popcountl" "parityl": "int(unsigned long)" CONST;
        "clzll" "ctzll" "popcountll" "parityll": "int(unsigned long long)" CONST;
        "clrsb": "int(int)" CONST;
        "clrsbl": "int(long)" CONST;
        "clrsbll": "int(long long)" CONST;
        "bswap16": "unsigned short(unsigned short)" CONST;
        "bswap32": "unsigned(unsigned)" CONST;
        "bswap64": "uint64_t(uint64_t)" CONST;
        "prefetch": "void(const void *, ...)" LEAF;
        "assume_aligned": "void *(const void *, size_t, ...)" CONST;
        "object_size": "size_t(const void *, int)" PURE;
        "return_address" "frame_address": "void *(unsigned)" LEAF;
        "constant_p": "int(anything)" CONST GENERIC;
        "isnan" "isinf" "isinf_sign" "isfinite" "isnormal" "issignaling" "signbit": "int(floating)" CONST GENERIC;
        "isgreater" "isgreaterequal" "isless" "islessequal": "int(number, number)" CONST GENERIC;
        "islessgreater" "isunordered": "int(number, number)" CONST GENERIC;
        "fpclassify": "int(int, int, int, int, int, floating)" CONST GENERIC;
        "add_overflow" "sub_overflow" "mul_overflow": "bool(integer, integer, integer *)" LEAF GENERIC;
        "sadd_overflow" "ssub_overflow" "smul_overflow": "bool(int, int, int *)" LEAF;
        "saddl_overflow" "ssubl_overflow" "smull_overflow": "bool(long, long, long *)" LEAF;
        "saddll_overflow" "ssubll_overflow" "smulll_overflow": "bool(long long, long long, long long *)" LEAF;
        "uadd_overflow" "usub_overflow" "umul_overflow": "bool(unsigned, unsigned, unsigned *)" LEAF;
        "uaddl_overflow" "usubl_overflow" "umull_overflow": "bool(unsigned long, unsigned long, unsigned long *)" LEAF;
        "uaddll_overflow" "usubll_overflow" "umulll_overflow":
            "bool(unsigned long long, unsigned long long, unsigned long long *)" LEAF;
    },
];

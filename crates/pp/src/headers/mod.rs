//! The bundled headers. Their texts are under `include/`.

mod declared;
mod missing;

pub use self::declared::header_declaring;
pub use self::missing::missing;

struct Bundled {
    name: &'static str,
    /// The header to suggest for what this one declares.
    public_name: &'static str,
    text: &'static str,
}

macro_rules! bundle {
    ($($name:literal)* ; $($part:literal of $owner:literal)*) => {
        &[$(bundle!($name, $name),)* $(bundle!($part, $owner),)*]
    };
    ($name:literal, $owner:literal) => {
        Bundled { name: $name, public_name: $owner, text: include_str!(concat!("../../include/", $name)) }
    };
}

/// Of two headers that declare a name, the earlier is the one suggested.
const BUNDLE: &[Bundled] = bundle! {
    "stdio.h" "stdlib.h" "string.h" "stddef.h" "stdint.h" "stdbool.h" "math.h" "ctype.h" "assert.h" "limits.h"
    "float.h" "stdarg.h" "time.h" "errno.h" "inttypes.h" "locale.h" "setjmp.h" "signal.h" "wchar.h" "wctype.h"
    "complex.h" "fenv.h" "iso646.h" "stdalign.h" "stdatomic.h" "stdbit.h" "stdckdint.h" "stdnoreturn.h" "tgmath.h"
    "threads.h" "uchar.h"
    "unistd.h" "strings.h" "fcntl.h" "pthread.h" "sched.h" "semaphore.h" "dirent.h" "utime.h" "alloca.h" "malloc.h"
    "memory.h" "sys/types.h" "sys/stat.h" "sys/time.h" "sys/select.h" "sys/wait.h" "sys/mman.h";
    "internal/arguments.h" of "stdarg.h"
    "internal/base.h" of "stddef.h"
    "internal/file.h" of "stdio.h"
    "internal/intptr.h" of "stdint.h"
    "internal/locks.h" of "pthread.h"
    "internal/mbstate.h" of "wchar.h"
    "internal/modes.h" of "sys/stat.h"
    "internal/moments.h" of "time.h"
    "internal/offset.h" of "sys/types.h"
    "internal/process.h" of "sys/types.h"
    "internal/seek.h" of "stdio.h"
    "internal/shift-state.h" of "wchar.h"
    "internal/signed.h" of "stdint.h"
    "internal/sigset.h" of "signal.h"
    "internal/size.h" of "stddef.h"
    "internal/status.h" of "sys/wait.h"
    "internal/timeval.h" of "sys/time.h"
    "internal/types.h" of "sys/types.h"
    "internal/va-list.h" of "stdarg.h"
    "internal/wide.h" of "stddef.h"
    "internal/wint.h" of "wchar.h"
};

pub fn text(name: &str) -> Option<&'static str> {
    BUNDLE.iter().find(|header| header.name == name).map(|header| header.text)
}

/// The headers that a program can include without supplying them.
pub fn bundled_headers() -> impl Iterator<Item = &'static str> {
    BUNDLE.iter().filter(|header| header.name == header.public_name).map(|header| header.name)
}

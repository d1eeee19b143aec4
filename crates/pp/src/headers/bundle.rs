//! Which files are bundled. They are statics, so that a program holds one copy of each.

use super::Bundled;

macro_rules! bundle {
    ($($name:literal)* ; $($part:literal of $owner:literal)*) => {
        &[$(bundle!($name, $name),)* $(bundle!($part, $owner),)*]
    };
    ($name:literal, $owner:literal) => {
        Bundled { name: $name, public_name: $owner, text: include_str!(concat!("../../include/", $name)) }
    };
}

/// At `-O0` these include no others.
pub(super) static COMMON: &[Bundled] = bundle! {
    "stdio.h" "stdlib.h" "string.h" "stddef.h" "stdint.h" "stdbool.h" "math.h" "ctype.h" "assert.h" "limits.h"
    "stdarg.h" "strings.h" "alloca.h" "endian.h" "sys/types.h" "sys/select.h";
    "internal/arguments.h" of "stdarg.h"
    "internal/base.h" of "stddef.h"
    "internal/file.h" of "stdio.h"
    "internal/locale.h" of "locale.h"
    "internal/locks.h" of "pthread.h"
    "internal/null.h" of "stddef.h"
    "internal/posix-limits.h" of "limits.h"
    "internal/seek.h" of "stdio.h"
    "internal/shift-state.h" of "wchar.h"
    "internal/signed.h" of "stdint.h"
    "internal/sigset.h" of "signal.h"
    "internal/size.h" of "stddef.h"
    "internal/stack-limit.h" of "pthread.h"
    "internal/status.h" of "sys/wait.h"
    "internal/swap.h" of "byteswap.h"
    "internal/thread-attributes.h" of "pthread.h"
    "internal/threads.h" of "pthread.h"
    "internal/timespec.h" of "time.h"
    "internal/timeval.h" of "sys/time.h"
    "internal/types.h" of "sys/types.h"
    "internal/unsigned.h" of "stdint.h"
    "internal/va-list.h" of "stdarg.h"
    "internal/wide.h" of "stddef.h"
};

pub(super) static OTHERS: &[Bundled] = bundle! {
    "float.h" "time.h" "errno.h" "inttypes.h" "locale.h" "setjmp.h" "signal.h" "wchar.h" "wctype.h" "complex.h" "fenv.h"
    "iso646.h" "stdalign.h" "stdatomic.h" "stdbit.h" "stdckdint.h" "stdnoreturn.h" "tgmath.h" "threads.h" "uchar.h"
    "unistd.h" "fcntl.h" "features.h" "sys/ucontext.h" "sched.h" "pthread.h" "semaphore.h" "dirent.h" "utime.h"
    "malloc.h" "memory.h" "sys/stat.h" "sys/time.h" "sys/wait.h" "sys/mman.h" "linux/limits.h" "byteswap.h" "sys/uio.h"
    "sys/socket.h" "sys/un.h" "netinet/in.h" "arpa/inet.h" "netdb.h" "netinet/tcp.h" "netinet/udp.h" "netinet/ip.h"
    "netinet/ip_icmp.h" "netinet/ip6.h" "linux/if_ether.h" "net/ethernet.h" "net/if_arp.h" "netinet/if_ether.h"
    "netinet/ether.h" "netpacket/packet.h" "net/if.h" "ifaddrs.h" "sys/poll.h" "poll.h" "sys/epoll.h"
    "sys/ttydefaults.h" "termios.h" "sys/ioctl.h" "pty.h" "pwd.h" "grp.h" "getopt.h" "regex.h" "dlfcn.h"
    "sys/resource.h" "sys/ipc.h" "sys/shm.h" "sys/msg.h" "sys/sem.h" "mqueue.h" "aio.h" "omp.h" "sys/file.h"
    "sys/param.h" "sys/utsname.h" "sys/times.h" "sys/timeb.h" "sys/sysinfo.h" "sys/statvfs.h" "sys/syscall.h"
    "syscall.h" "sys/errno.h" "sys/fcntl.h" "sys/signal.h" "sys/unistd.h" "sys/termios.h" "wait.h" "sys/sendfile.h"
    "sys/eventfd.h" "sys/timerfd.h" "sys/signalfd.h" "sys/inotify.h" "sys/prctl.h" "sys/ptrace.h" "sys/user.h"
    "sys/reg.h" "sys/random.h" "sys/sysmacros.h" "sys/syslog.h" "syslog.h" "err.h" "sysexits.h" "libgen.h" "fnmatch.h"
    "glob.h" "wordexp.h" "ftw.h" "spawn.h" "ucontext.h" "search.h" "execinfo.h" "stdio_ext.h" "error.h" "iconv.h"
    "sys/queue.h" "linux/types.h" "linux/futex.h" "linux/if_tun.h" "linux/if_packet.h" "linux/udp.h" "linux/tcp.h"
    "linux/ip.h" "asm/unistd.h" "linux/unistd.h" "netinet/in_systm.h" "netinet/icmp6.h" "sys/mount.h" "sys/statfs.h"
    "sys/vfs.h" "sys/xattr.h" "sys/personality.h" "sys/dir.h" "termio.h" "utmp.h" "mntent.h" "shadow.h" "values.h"
    "sys/cdefs.h";
    "internal/address-family.h" of "sys/socket.h"
    "internal/iovec.h" of "sys/uio.h"
    "internal/itimerspec.h" of "time.h"
    "internal/jump.h" of "setjmp.h"
    "internal/kernel.h" of "sys/types.h"
    "internal/mbstate.h" of "wchar.h"
    "internal/modes.h" of "sys/stat.h"
    "internal/optimised/ctype.h" of "ctype.h"
    "internal/optimised/inline.h" of "stddef.h"
    "internal/optimised/stdio.h" of "stdio.h"
    "internal/optimised/stdlib.h" of "stdlib.h"
    "internal/options.h" of "unistd.h"
    "internal/path-limits.h" of "limits.h"
    "internal/sched-param.h" of "sched.h"
    "internal/signal-event.h" of "signal.h"
    "internal/signal-stack.h" of "signal.h"
    "internal/signal-value.h" of "signal.h"
    "internal/stat.h" of "sys/stat.h"
    "internal/wint.h" of "wchar.h"
};

pub(super) static ELSEWHERE: &str = include_str!("../../include/lists/elsewhere.txt");
pub(super) static LACKING: &str = include_str!("../../include/lists/lacking.txt");
pub(super) static UNBUNDLED: &str = include_str!("../../include/lists/unbundled.txt");

// record: original gimple ssa
// record: gimple -D_GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

int times(struct timeval *a, struct timeval *b, struct timeval *sum) {
    timeradd(a, b, sum);
    timersub(a, b, sum);
    timerclear(a);
    return timerisset(b) + timercmp(a, b, <);
}

long signals(siginfo_t *info, struct sigevent *event, struct sigaction *action) {
    event->sigev_notify_function = 0;
    action->sa_handler = SIG_IGN;
    return info->si_pid + info->si_status + info->si_value.sival_int + info->si_fd + (long)info->si_addr + SIGRTMIN;
}

long usage(struct rusage *used, struct rlimit *limit, struct stat *status) {
    getrusage(RUSAGE_SELF, used);
    setrlimit(RLIMIT_NOFILE, limit);
    return used->ru_maxrss + (limit->rlim_cur == RLIM_INFINITY) + status->st_mtime + S_TYPEISMQ(status);
}

int bits(char *bytes, int at, locale_t locale) {
    setbit(bytes, at);
    clrbit(bytes, 1);
    return isset(bytes, at) + isclr(bytes, at) + isalpha_l(at, locale) + ioctl(at, _IOR('k', 1, int), &at);
}

#ifdef _GNU_SOURCE
long retry(int fd, char *byte) { return TEMP_FAILURE_RETRY(read(fd, byte, 1)); }
#endif

// Several headers give `pid_t` and `off_t`, and no cast shows between them.
#include <spawn.h>
#include <sys/sendfile.h>
int typedefs(char **words) {
    pid_t child;
    off_t offset = 0;
    return posix_spawnp(&child, *words, 0, 0, words, words) + sendfile(1, 0, &offset, 1);
}

/* POSIX system calls. */
#pragma once
#include <internal/intptr.h>
#include <internal/offset.h>
#include <internal/process.h>
#include <internal/seek.h>
#include <internal/size.h>
typedef __useconds_t useconds_t;
#define _POSIX_VERSION 200809L
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_OPEN_MAX 4
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84
ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
ssize_t pread(int, void *, size_t, __off_t);
ssize_t pwrite(int, const void *, size_t, __off_t);
__off_t lseek(int, __off_t, int) __LEAF;
int close(int);
int fsync(int);
int dup(int) __LEAF;
int isatty(int) __LEAF;
int nice(int) __LEAF;
int dup2(int, int) __LEAF;
int pipe(int *) __LEAF;
int access(const char *, int) __LEAF;
int chdir(const char *) __LEAF;
int rmdir(const char *) __LEAF;
int unlink(const char *) __LEAF;
int link(const char *, const char *) __LEAF;
int symlink(const char *, const char *) __LEAF;
ssize_t readlink(const char *__restrict, char *__restrict, size_t) __LEAF;
int chown(const char *, __uid_t, __gid_t) __LEAF;
int truncate(const char *, __off_t) __LEAF;
int ftruncate(int, __off_t) __LEAF;
char *getcwd(char *, size_t) __LEAF;
void sync(void) __LEAF;
__pid_t fork(void) __NOTHROW;
__pid_t vfork(void) __LEAF;
__pid_t getpid(void) __LEAF;
__pid_t getppid(void) __LEAF;
__pid_t getpgrp(void) __LEAF;
__pid_t setsid(void) __LEAF;
int setpgid(__pid_t, __pid_t) __LEAF;
__uid_t getuid(void) __LEAF;
__uid_t geteuid(void) __LEAF;
__gid_t getgid(void) __LEAF;
__gid_t getegid(void) __LEAF;
int setuid(__uid_t) __LEAF;
int setgid(__gid_t) __LEAF;
int execl(const char *, const char *, ...) __LEAF;
int execle(const char *, const char *, ...) __LEAF;
int execlp(const char *, const char *, ...) __LEAF;
int execv(const char *, char *const *) __LEAF;
int execvp(const char *, char *const *) __LEAF;
int execve(const char *, char *const *, char *const *) __LEAF;
void _exit(int) __NORETURN;
unsigned alarm(unsigned) __LEAF;
unsigned sleep(unsigned);
int usleep(__useconds_t);
int pause(void);
long sysconf(int) __LEAF;
int gethostname(char *, size_t) __LEAF;
char *getlogin(void);
extern char *optarg;
extern int optind;
extern int opterr;
extern int optopt;
int getopt(int, char *const *, const char *) __LEAF;
#ifdef __WANT_BSD
int getpagesize(void) __CONST;
int brk(void *) __LEAF;
void *sbrk(intptr_t) __LEAF;
long syscall(long, ...) __LEAF;
#endif

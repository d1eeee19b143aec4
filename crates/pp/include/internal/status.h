/* Taking a child process's status apart. */
#pragma once
#include <internal/base.h>
#define WNOHANG 1
#define WUNTRACED 2
#define WTERMSIG(status) ((status) & 0x7f)
#define WEXITSTATUS(status) (((status) & 0xff00) >> 8)
#define WSTOPSIG(status) WEXITSTATUS(status)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) (((signed char)(WTERMSIG(status) + 1) >> 1) > 0)
#define WIFSTOPPED(status) (((status) & 0xff) == 0x7f)

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
#define WSTOPPED 2
#define WEXITED 4
#define WNOWAIT 0x1000000
#define WCONTINUED 8
#define WIFCONTINUED(status) ((status) == 0xffff)
#endif

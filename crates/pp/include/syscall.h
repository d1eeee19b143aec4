/* Another name of <sys/syscall.h>. */
#pragma once
#define _SYSCALL_H 1
#include <sys/syscall.h>

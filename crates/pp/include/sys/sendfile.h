/* Copying between files inside the kernel. */
#pragma once
#define _SYS_SENDFILE_H 1
#include <sys/types.h>
ssize_t sendfile(int, int, off_t *, size_t) __LEAF;

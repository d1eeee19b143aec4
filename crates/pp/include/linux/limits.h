/* The limits of Linux. */
#pragma once
#include <internal/base.h>
#define MAX_CANON 255
#define MAX_INPUT 255
#define NAME_MAX 255
#define NGROUPS_MAX 65536
#define PATH_MAX 4096
#define PIPE_BUF 4096
#define RTSIG_MAX 32
#define XATTR_NAME_MAX 255
#define XATTR_LIST_MAX 65536
#define XATTR_SIZE_MAX 65536

#define ARG_MAX 131072
#define LINK_MAX 127
#define NR_OPEN 1024

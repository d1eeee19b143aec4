/* Processes, their owners and their permissions. */
#pragma once
#include <internal/types.h>
typedef __pid_t pid_t;
typedef __uid_t uid_t;
typedef __gid_t gid_t;
typedef __mode_t mode_t;

/* Another name of <sys/statfs.h>. */
#pragma once
#define _SYS_VFS_H 1
#include <sys/statfs.h>

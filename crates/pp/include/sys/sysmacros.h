/* The two halves of a device's number. */
#pragma once
#define _SYS_SYSMACROS_H 1
#include <internal/types.h>
#define major(device) gnu_dev_major(device)
#define minor(device) gnu_dev_minor(device)
#define makedev(major, minor) gnu_dev_makedev(major, minor)
unsigned gnu_dev_major(__dev_t) __CONST;
unsigned gnu_dev_minor(__dev_t) __CONST;
__dev_t gnu_dev_makedev(unsigned, unsigned) __CONST;

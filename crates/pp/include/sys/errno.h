/* An old name of <errno.h>. */
#pragma once
#define _SYS_ERRNO_H 1
#include <errno.h>

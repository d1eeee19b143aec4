/* An old name of <fcntl.h>. */
#pragma once
#define _SYS_FCNTL_H 1
#include <fcntl.h>

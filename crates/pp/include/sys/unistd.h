/* An old name of <unistd.h>. */
#pragma once
#define _SYS_UNISTD_H 1
#include <unistd.h>

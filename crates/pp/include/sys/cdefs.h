/* What the library's own headers share. */
#pragma once
#include <internal/base.h>
#define _SYS_CDEFS_H 1

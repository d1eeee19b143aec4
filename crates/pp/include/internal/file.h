/* `FILE` as an incomplete type. */
#pragma once
#include <internal/base.h>
typedef struct _IO_FILE FILE;

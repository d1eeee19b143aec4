/* The sizes of locks and their options. */
#pragma once
#include <internal/base.h>
#if defined __aarch64__
#define __MUTEX_BYTES 48
#define __ATTRIBUTE_BYTES 64
#define __OPTION_BYTES 8
#elif __SIZEOF_POINTER__ == 8
#define __MUTEX_BYTES 40
#define __ATTRIBUTE_BYTES 56
#define __OPTION_BYTES 4
#else
#define __MUTEX_BYTES 24
#define __ATTRIBUTE_BYTES 36
#define __OPTION_BYTES 4
#endif

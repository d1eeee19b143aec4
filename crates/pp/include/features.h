/* Feature selection. */
#pragma once
#include <internal/base.h>
#define _FEATURES_H 1

#if defined __WANT_XOPEN || defined __WANT_BSD
#define _POSIX_SOURCE 1
#endif

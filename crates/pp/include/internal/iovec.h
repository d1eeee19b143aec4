/* One piece of a scattered buffer. */
#pragma once
#include <internal/size.h>
struct iovec { void *iov_base; size_t iov_len; };

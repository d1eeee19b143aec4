/* File sizes and offsets. */
#pragma once
#include <internal/types.h>
typedef __ssize_t ssize_t;
typedef __off_t off_t;

/* `size_t` and `NULL`, which many headers define. */
#pragma once
#include <internal/base.h>
typedef __SIZE_TYPE__ size_t;
#undef NULL
#define NULL ((void *)0)

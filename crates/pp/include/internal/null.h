/* `NULL`, which many headers define. */
#pragma once
#include <internal/base.h>
#undef NULL
#define NULL ((void *)0)

/* `size_t`, which many headers define. */
#pragma once
#include <internal/base.h>
typedef __SIZE_TYPE__ size_t;

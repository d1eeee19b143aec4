/* `wint_t`. */
#pragma once
#include <internal/base.h>
typedef __WINT_TYPE__ wint_t;
#define WEOF (0xffffffffu)

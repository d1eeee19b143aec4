/* `wint_t`. */
#pragma once
typedef __WINT_TYPE__ wint_t;
#define WEOF ((wint_t)0xffffffffu)

/* `wchar_t`. */
#pragma once
#include <internal/base.h>
typedef __WCHAR_TYPE__ wchar_t;

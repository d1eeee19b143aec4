/* `va_list`. */
#pragma once
#include <internal/arguments.h>
typedef __gnuc_va_list va_list;

/* The reserved name of `va_list`. */
#pragma once
#include <internal/base.h>
typedef __builtin_va_list __gnuc_va_list;

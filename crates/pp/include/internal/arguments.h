/* The reserved name of `va_list`. */
#pragma once
typedef __builtin_va_list __gnuc_va_list;

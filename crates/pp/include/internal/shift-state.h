/* The state of a multibyte conversion. */
#pragma once
#include <internal/base.h>
typedef struct { int __count; union { unsigned __wch; char __wchb[4]; } __value; } __mbstate_t;

/* The state of a multibyte conversion. */
#pragma once
typedef struct { int __count; union { unsigned __wch; char __wchb[4]; } __value; } __mbstate_t;

/* Reading a command's long options. */
#pragma once
#define _GETOPT_H 1
#include <internal/options.h>
#define no_argument 0
#define optional_argument 2
#define required_argument 1
struct option { const char *name; int has_arg; int *flag; int val; };
int getopt_long(int, char *const *, const char *, const struct option *, int *) __LEAF;
int getopt_long_only(int, char *const *, const char *, const struct option *, int *) __LEAF;

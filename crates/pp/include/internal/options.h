/* Reading a command's short options. */
#pragma once
#include <internal/base.h>
extern char *optarg;
extern int optind;
extern int opterr;
extern int optopt;
int getopt(int, char *const *, const char *) __LEAF;

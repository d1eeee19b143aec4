/* The two halves of a path. */
#pragma once
#include <internal/base.h>
#define _LIBGEN_H 1
char *dirname(char *) __LEAF;
char *__xpg_basename(char *) __LEAF;
#define basename __xpg_basename

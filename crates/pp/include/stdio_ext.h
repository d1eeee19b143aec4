/* More about streams. */
#pragma once
#define _STDIO_EXT_H 1
#include <stdio.h>
#define FSETLOCKING_QUERY 0
#define FSETLOCKING_INTERNAL 1
#define FSETLOCKING_BYCALLER 2
void __fpurge(FILE *) __LEAF;
size_t __fbufsize(FILE *) __LEAF;
size_t __fpending(FILE *) __LEAF;

/* The allocator's own functions. */
#pragma once
#define _MALLOC_H 1
#include <stddef.h>
#include <stdio.h>
#define M_ARENA_MAX (-8)
#define M_ARENA_TEST (-7)
#define M_PERTURB (-6)
#define M_CHECK_ACTION (-5)
#define M_MMAP_MAX (-4)
#define M_MMAP_THRESHOLD (-3)
#define M_TOP_PAD (-2)
#define M_TRIM_THRESHOLD (-1)
#define M_MXFAST 1
#define M_NLBLKS 2
#define M_GRAIN 3
#define M_KEEP 4

struct mallinfo { int arena, ordblks, smblks, hblks, hblkhd, usmblks, fsmblks, uordblks, fordblks, keepcost; };
struct mallinfo2 { size_t arena, ordblks, smblks, hblks, hblkhd, usmblks, fsmblks, uordblks, fordblks, keepcost; };
void *malloc(size_t) __ALLOCATES;
void *valloc(size_t) __ALLOCATES;
void *pvalloc(size_t) __ALLOCATES;
void *calloc(size_t, size_t) __ALLOCATES;
void *memalign(size_t, size_t) __ALLOCATES;
void *realloc(void *, size_t) __LEAF;
void *reallocarray(void *, size_t, size_t) __ALLOCATES;
void free(void *) __LEAF;
struct mallinfo mallinfo(void) __LEAF;
struct mallinfo2 mallinfo2(void) __LEAF;
int mallopt(int, int) __LEAF;
int malloc_trim(size_t) __LEAF;
size_t malloc_usable_size(void *) __LEAF;
void malloc_stats(void) __LEAF;
int malloc_info(int, FILE *) __LEAF;

/* General utilities. */
#pragma once
#define _STDLIB_H 1
#include <internal/size.h>
#include <internal/wide.h>
typedef struct { int quot; int rem; } div_t;
typedef struct { long quot; long rem; } ldiv_t;
typedef int (*__compar_fn_t)(const void *, const void *);
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
size_t __ctype_get_mb_cur_max(void) __LEAF;
#define MB_CUR_MAX (__ctype_get_mb_cur_max())

double atof(const char *) __PURE;
int atoi(const char *) __PURE;
long atol(const char *) __PURE;
double strtod(const char *__restrict, char **__restrict) __LEAF;
long strtol(const char *__restrict, char **__restrict, int) __LEAF;
unsigned long strtoul(const char *__restrict, char **__restrict, int) __LEAF;
int rand(void) __LEAF;
void srand(unsigned) __LEAF;
void *malloc(size_t) __ALLOCATES;
void *calloc(size_t, size_t) __ALLOCATES;
void *realloc(void *, size_t) __LEAF;
void free(void *) __LEAF;
void abort(void) __LEAF __NORETURN;
void exit(int) __LEAF __NORETURN;
int atexit(void (*)(void)) __LEAF;
char *getenv(const char *) __LEAF;
int system(const char *);
void *bsearch(const void *, const void *, size_t, size_t, __compar_fn_t);
void qsort(void *, size_t, size_t, __compar_fn_t);
int abs(int) __CONST;
long labs(long) __CONST;
div_t div(int, int) __CONST;
ldiv_t ldiv(long, long) __CONST;
int mblen(const char *, size_t) __LEAF;
int mbtowc(wchar_t *__restrict, const char *__restrict, size_t) __LEAF;
int wctomb(char *, wchar_t) __LEAF;
size_t mbstowcs(wchar_t *__restrict, const char *__restrict, size_t) __LEAF;
size_t wcstombs(char *__restrict, const wchar_t *__restrict, size_t) __LEAF;

#ifdef __WANT_C99
typedef struct { long long quot; long long rem; } lldiv_t;
long long atoll(const char *) __PURE;
float strtof(const char *__restrict, char **__restrict) __LEAF;
long double strtold(const char *__restrict, char **__restrict) __LEAF;
long long strtoll(const char *__restrict, char **__restrict, int) __LEAF;
unsigned long long strtoull(const char *__restrict, char **__restrict, int) __LEAF;
long long llabs(long long) __CONST;
lldiv_t lldiv(long long, long long) __CONST;
void _Exit(int) __LEAF __NORETURN;
#endif
#ifdef __WANT_C11
void *aligned_alloc(size_t, size_t) __ALLOCATES;
int at_quick_exit(void (*)(void)) __LEAF;
void quick_exit(int) __LEAF __NORETURN;
#endif
#ifdef __WANT_POSIX
#include <internal/status.h>
long random(void) __LEAF;
long lrand48(void) __LEAF;
void srandom(unsigned) __LEAF;
int rand_r(unsigned *) __LEAF;
double drand48(void) __LEAF;
void srand48(long) __LEAF;
int posix_memalign(void **, size_t, size_t) __LEAF;
int setenv(const char *, const char *, int) __LEAF;
int unsetenv(const char *) __LEAF;
int putenv(char *) __LEAF;
int mkstemp(char *);
char *mkdtemp(char *) __LEAF;
char *realpath(const char *__restrict, char *__restrict) __LEAF;
#endif
#ifdef __WANT_BSD
#include <alloca.h>
#include <sys/types.h>
void *reallocarray(void *, __SIZE_TYPE__, __SIZE_TYPE__) __ALLOCATES;
#endif

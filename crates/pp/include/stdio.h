/* Input and output. */
#pragma once
#define _STDIO_H 1
#include <internal/arguments.h>
#include <internal/file.h>
#include <internal/seek.h>
#include <internal/shift-state.h>
#include <internal/size.h>
#include <internal/types.h>
/* Complete, so that `sizeof(FILE)` works, but with nothing to see. */
struct _IO_FILE { void *__state[__SIZEOF_POINTER__ == 8 ? 27 : 37]; };
typedef struct _G_fpos_t { __off_t __pos; __mbstate_t __state; } __fpos_t;
typedef __fpos_t fpos_t;
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define TMP_MAX 238328
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
extern FILE *stdin;
extern FILE *stdout;
extern FILE *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

int remove(const char *) __LEAF;
int rename(const char *, const char *) __LEAF;
FILE *tmpfile(void) __attribute__((__malloc__));
char *tmpnam(char *) __LEAF;
FILE *fopen(const char *__restrict, const char *__restrict) __attribute__((__malloc__));
FILE *freopen(const char *__restrict, const char *__restrict, FILE *__restrict);
int fclose(FILE *);
int fflush(FILE *);
void setbuf(FILE *__restrict, char *__restrict) __LEAF;
int setvbuf(FILE *__restrict, char *__restrict, int, size_t) __LEAF;

int printf(const char *__restrict, ...);
int fprintf(FILE *__restrict, const char *__restrict, ...);
int sprintf(char *__restrict, const char *__restrict, ...) __NOTHROW;
int vprintf(const char *__restrict, __gnuc_va_list);
int vfprintf(FILE *__restrict, const char *__restrict, __gnuc_va_list);
int vsprintf(char *__restrict, const char *__restrict, __gnuc_va_list) __NOTHROW;
/* Dumps show no `restrict` on their parameters. */
int scanf(const char *, ...) __SCANS(scanf);
int fscanf(FILE *, const char *, ...) __SCANS(fscanf);
int sscanf(const char *, const char *, ...) __SCANS(sscanf) __LEAF;
#ifdef __WANT_C99
int snprintf(char *__restrict, size_t, const char *__restrict, ...) __NOTHROW;
int vsnprintf(char *__restrict, size_t, const char *__restrict, __gnuc_va_list) __NOTHROW;
int vscanf(const char *, __gnuc_va_list) __SCANS(vscanf);
int vfscanf(FILE *, const char *, __gnuc_va_list) __SCANS(vfscanf);
int vsscanf(const char *, const char *, __gnuc_va_list) __SCANS(vsscanf) __LEAF;
#endif

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int fputc(int, FILE *);
int putc(int, FILE *);
int ungetc(int, FILE *);
int putchar(int);
char *fgets(char *__restrict, int, FILE *__restrict);
#ifndef __WANT_C11
char *gets(char *);
#endif
int fputs(const char *__restrict, FILE *__restrict);
int puts(const char *);
size_t fread(void *__restrict, size_t, size_t, FILE *__restrict);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);
int fgetpos(FILE *__restrict, fpos_t *__restrict);
int fsetpos(FILE *, const fpos_t *);
void clearerr(FILE *) __LEAF;
int feof(FILE *) __LEAF;
int ferror(FILE *) __LEAF;
void perror(const char *);

#ifdef __WANT_POSIX
#include <internal/offset.h>
#include <internal/va-list.h>
FILE *fdopen(int, const char *) __ALLOCATES;
FILE *fmemopen(void *, size_t, const char *) __ALLOCATES;
FILE *open_memstream(char **, size_t *) __ALLOCATES;
FILE *popen(const char *, const char *) __attribute__((__malloc__));
int pclose(FILE *);
int getc_unlocked(FILE *);
int fileno(FILE *) __LEAF;
int getchar_unlocked(void);
int putchar_unlocked(int);
int putc_unlocked(int, FILE *);
void flockfile(FILE *) __LEAF;
void funlockfile(FILE *) __LEAF;
int dprintf(int, const char *__restrict, ...);
__ssize_t getline(char **__restrict, size_t *__restrict, FILE *__restrict);
__ssize_t getdelim(char **__restrict, size_t *__restrict, int, FILE *__restrict);
int fseeko(FILE *, __off_t, int);
__off_t ftello(FILE *);
#endif
#ifdef _GNU_SOURCE
int asprintf(char **__restrict, const char *__restrict, ...) __NOTHROW;
int vasprintf(char **__restrict, const char *__restrict, __gnuc_va_list) __NOTHROW;
#endif

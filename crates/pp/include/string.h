/* Strings and blocks of memory. */
#pragma once
#define _STRING_H 1
#include <internal/size.h>
void *memcpy(void *__restrict, const void *__restrict, size_t) __LEAF;
void *memmove(void *, const void *, size_t) __LEAF;
void *memset(void *, int, size_t) __LEAF;
int memcmp(const void *, const void *, size_t) __PURE;
void *memchr(const void *, int, size_t) __PURE;
char *strcpy(char *__restrict, const char *__restrict) __LEAF;
char *strcat(char *__restrict, const char *__restrict) __LEAF;
char *strncpy(char *__restrict, const char *__restrict, size_t) __LEAF;
char *strncat(char *__restrict, const char *__restrict, size_t) __LEAF;
int strcmp(const char *, const char *) __PURE;
int strcoll(const char *, const char *) __PURE;
int strncmp(const char *, const char *, size_t) __PURE;
size_t strxfrm(char *__restrict, const char *__restrict, size_t) __LEAF;
char *strchr(const char *, int) __PURE;
char *strrchr(const char *, int) __PURE;
size_t strspn(const char *, const char *) __PURE;
size_t strcspn(const char *, const char *) __PURE;
char *strpbrk(const char *, const char *) __PURE;
char *strstr(const char *, const char *) __PURE;
char *strtok(char *__restrict, const char *__restrict) __LEAF;
size_t strlen(const char *) __PURE;
char *strerror(int) __LEAF;
#if defined __WANT_POSIX || defined __WANT_C23
char *strdup(const char *) __ALLOCATES;
char *strndup(const char *, size_t) __ALLOCATES;
void *memccpy(void *__restrict, const void *__restrict, int, size_t) __LEAF;
#endif
#ifdef __WANT_POSIX
size_t strnlen(const char *, size_t) __PURE;
char *strtok_r(char *__restrict, const char *__restrict, char **__restrict) __LEAF;
char *stpcpy(char *__restrict, const char *__restrict) __LEAF;
char *stpncpy(char *__restrict, const char *__restrict, size_t) __LEAF;
char *strsignal(int) __LEAF;
#endif
#ifdef __WANT_BSD
#include <strings.h>
char *strsep(char **__restrict, const char *__restrict) __LEAF;
void explicit_bzero(void *, size_t) __LEAF;
#endif
#ifdef _GNU_SOURCE
char *strerror_r(int, char *, size_t) __LEAF;
char *strcasestr(const char *, const char *) __PURE;
char *strchrnul(const char *, int) __PURE;
void *memmem(const void *, size_t, const void *, size_t) __PURE;
void *memrchr(const void *, int, size_t) __PURE;
void *mempcpy(void *__restrict, const void *__restrict, size_t) __LEAF;
#elif defined __WANT_POSIX
int strerror_r(int, char *, size_t) __asm__("__xpg_strerror_r") __LEAF;
#endif

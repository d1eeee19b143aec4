/* Strings and blocks of memory. */
#pragma once
#define _STRING_H 1
#include <internal/locale.h>
#include <internal/null.h>
#include <internal/size.h>
#define _STRING_H 1
#if defined __WANT_POSIX && !defined __WANT_GNU
int strerror_r(int, char *, size_t) __asm__("__xpg_strerror_r") __LEAF;
#elif defined __WANT_GNU
char *strerror_r(int, char *, size_t) __LEAF;
#endif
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

#if defined __WANT_C23 || defined __WANT_POSIX_2008 || defined __WANT_XOPEN
char *strdup(const char *) __ALLOCATES;
#endif

#ifdef __WANT_POSIX
char *strtok_r(char *__restrict, const char *__restrict, char **__restrict) __LEAF;
#endif

#if defined __WANT_C23 || defined __WANT_POSIX_2008
char *strndup(const char *, size_t) __ALLOCATES;
#endif

#if defined __WANT_C23 || defined __WANT_XOPEN || defined __WANT_BSD
void *memccpy(void *__restrict, const void *__restrict, int, size_t) __LEAF;
#endif

#ifdef __WANT_POSIX_2008
size_t strnlen(const char *, size_t) __PURE;
char *stpcpy(char *__restrict, const char *__restrict) __LEAF;
char *stpncpy(char *__restrict, const char *__restrict, size_t) __LEAF;
char *strsignal(int) __LEAF;
int strcoll_l(const char *, const char *, locale_t) __PURE;
size_t strxfrm_l(char *, const char *, size_t, locale_t) __LEAF;
char *strerror_l(int, locale_t) __LEAF;
#endif

#ifdef __WANT_BSD
#include <strings.h>
char *strsep(char **__restrict, const char *__restrict) __LEAF;
void explicit_bzero(void *, size_t) __LEAF;
#endif

#ifdef __WANT_GNU
#ifndef basename
char *basename(const char *) __LEAF;
#endif
char *strcasestr(const char *, const char *) __PURE;
char *strchrnul(const char *, int) __PURE;
void *memmem(const void *, size_t, const void *, size_t) __PURE;
void *memrchr(const void *, int, size_t) __PURE;
void *mempcpy(void *__restrict, const void *__restrict, size_t) __LEAF;
void *rawmemchr(const void *, int) __PURE;
void *memfrob(void *, size_t) __LEAF;
char *strfry(char *) __LEAF;
int strverscmp(const char *, const char *) __PURE;
const char *sigabbrev_np(int) __LEAF;
const char *sigdescr_np(int) __LEAF;
const char *strerrorname_np(int) __LEAF;
const char *strerrordesc_np(int) __LEAF;
#endif

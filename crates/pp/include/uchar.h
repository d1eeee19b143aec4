/* Unicode characters. */
#pragma once
#define _UCHAR_H 1
#include <internal/mbstate.h>
#include <internal/size.h>
#include <internal/types.h>
typedef __uint_least16_t char16_t;
typedef __uint_least32_t char32_t;
#if __STDC_VERSION__ > 201710L
typedef unsigned char char8_t;
#endif
size_t mbrtoc16(char16_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict) __LEAF;
size_t mbrtoc32(char32_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict) __LEAF;
size_t c16rtomb(char *__restrict, char16_t, mbstate_t *__restrict) __LEAF;
size_t c32rtomb(char *__restrict, char32_t, mbstate_t *__restrict) __LEAF;

/* Unicode characters. */
#pragma once
#include <internal/mbstate.h>
#include <internal/size.h>
#if __STDC_VERSION__ > 201710L
typedef unsigned char char8_t;
#endif
typedef __CHAR16_TYPE__ char16_t;
typedef __CHAR32_TYPE__ char32_t;
size_t mbrtoc16(char16_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict) __LEAF;
size_t mbrtoc32(char32_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict) __LEAF;
size_t c16rtomb(char *__restrict, char16_t, mbstate_t *__restrict) __LEAF;
size_t c32rtomb(char *__restrict, char32_t, mbstate_t *__restrict) __LEAF;

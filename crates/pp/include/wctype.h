/* Classes of wide characters. */
#pragma once
#include <internal/types.h>
#include <internal/wint.h>
typedef unsigned long wctype_t;
typedef const __int32_t *wctrans_t;
int iswalnum(wint_t) __LEAF;
int iswalpha(wint_t) __LEAF;
int iswblank(wint_t) __LEAF;
int iswcntrl(wint_t) __LEAF;
int iswdigit(wint_t) __LEAF;
int iswgraph(wint_t) __LEAF;
int iswlower(wint_t) __LEAF;
int iswprint(wint_t) __LEAF;
int iswpunct(wint_t) __LEAF;
int iswspace(wint_t) __LEAF;
int iswupper(wint_t) __LEAF;
int iswxdigit(wint_t) __LEAF;
wint_t towlower(wint_t) __LEAF;
wint_t towupper(wint_t) __LEAF;
wctype_t wctype(const char *) __LEAF;
int iswctype(wint_t, wctype_t) __LEAF;
wctrans_t wctrans(const char *) __LEAF;
wint_t towctrans(wint_t, wctrans_t) __LEAF;

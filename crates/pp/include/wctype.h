/* Classes of wide characters. */
#pragma once
#define _WCTYPE_H 1
#include <internal/locale.h>
#include <internal/types.h>
#include <internal/wint.h>
typedef unsigned long wctype_t;
typedef const __int32_t *wctrans_t;
int iswalnum(wint_t) __LEAF;
int iswalpha(wint_t) __LEAF;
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

#ifdef __WANT_C99
int iswblank(wint_t) __LEAF;
#endif

#ifdef __WANT_POSIX_2008
int iswalnum_l(wint_t, locale_t) __LEAF;
int iswalpha_l(wint_t, locale_t) __LEAF;
int iswblank_l(wint_t, locale_t) __LEAF;
int iswcntrl_l(wint_t, locale_t) __LEAF;
int iswdigit_l(wint_t, locale_t) __LEAF;
int iswgraph_l(wint_t, locale_t) __LEAF;
int iswlower_l(wint_t, locale_t) __LEAF;
int iswprint_l(wint_t, locale_t) __LEAF;
int iswpunct_l(wint_t, locale_t) __LEAF;
int iswspace_l(wint_t, locale_t) __LEAF;
int iswupper_l(wint_t, locale_t) __LEAF;
int iswxdigit_l(wint_t, locale_t) __LEAF;
wint_t towlower_l(wint_t, locale_t) __LEAF;
wint_t towupper_l(wint_t, locale_t) __LEAF;
wctype_t wctype_l(const char *, locale_t) __LEAF;
int iswctype_l(wint_t, wctype_t, locale_t) __LEAF;
wctrans_t wctrans_l(const char *, locale_t) __LEAF;
wint_t towctrans_l(wint_t, wctrans_t, locale_t) __LEAF;
#endif

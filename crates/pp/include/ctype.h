/* Classes of characters. Each test is one look into a table of bits. */
#pragma once
#define _CTYPE_H 1
#include <internal/locale.h>
#define __IN_CLASS(c, class) ((*__ctype_b_loc())[(int)(c)] & (unsigned short)class)
#define __IN_CLASS_OF(locale, c, class) ((locale)->__ctype_b[(int)(c)] & (unsigned short)class)
enum {
    _ISblank = 0x1, _IScntrl = 0x2, _ISpunct = 0x4, _ISalnum = 0x8, _ISupper = 0x100, _ISlower = 0x200,
    _ISalpha = 0x400, _ISdigit = 0x800, _ISxdigit = 0x1000, _ISspace = 0x2000, _ISprint = 0x4000, _ISgraph = 0x8000
};
const unsigned short **__ctype_b_loc(void) __CONST;
int isalnum(int) __LEAF;
int isalpha(int) __LEAF;
int iscntrl(int) __LEAF;
int isdigit(int) __LEAF;
int isgraph(int) __LEAF;
int islower(int) __LEAF;
int isprint(int) __LEAF;
int ispunct(int) __LEAF;
int isspace(int) __LEAF;
int isupper(int) __LEAF;
int isxdigit(int) __LEAF;
int tolower(int) __LEAF;
int toupper(int) __LEAF;
#define isalnum(c) __IN_CLASS(c, _ISalnum)
#define isalpha(c) __IN_CLASS(c, _ISalpha)
#define iscntrl(c) __IN_CLASS(c, _IScntrl)
#define isdigit(c) __IN_CLASS(c, _ISdigit)
#define isgraph(c) __IN_CLASS(c, _ISgraph)
#define islower(c) __IN_CLASS(c, _ISlower)
#define isprint(c) __IN_CLASS(c, _ISprint)
#define ispunct(c) __IN_CLASS(c, _ISpunct)
#define isspace(c) __IN_CLASS(c, _ISspace)
#define isupper(c) __IN_CLASS(c, _ISupper)
#define isxdigit(c) __IN_CLASS(c, _ISxdigit)

#ifdef __WANT_C99
int isblank(int) __LEAF;
#define isblank(c) __IN_CLASS(c, _ISblank)
#endif

#ifdef __WANT_POSIX_2008
int isalnum_l(int, locale_t) __LEAF;
#define isalnum_l(c, locale) __IN_CLASS_OF(locale, c, _ISalnum)
int isalpha_l(int, locale_t) __LEAF;
#define isalpha_l(c, locale) __IN_CLASS_OF(locale, c, _ISalpha)
int isblank_l(int, locale_t) __LEAF;
#define isblank_l(c, locale) __IN_CLASS_OF(locale, c, _ISblank)
int iscntrl_l(int, locale_t) __LEAF;
#define iscntrl_l(c, locale) __IN_CLASS_OF(locale, c, _IScntrl)
int isdigit_l(int, locale_t) __LEAF;
#define isdigit_l(c, locale) __IN_CLASS_OF(locale, c, _ISdigit)
int isgraph_l(int, locale_t) __LEAF;
#define isgraph_l(c, locale) __IN_CLASS_OF(locale, c, _ISgraph)
int islower_l(int, locale_t) __LEAF;
#define islower_l(c, locale) __IN_CLASS_OF(locale, c, _ISlower)
int isprint_l(int, locale_t) __LEAF;
#define isprint_l(c, locale) __IN_CLASS_OF(locale, c, _ISprint)
int ispunct_l(int, locale_t) __LEAF;
#define ispunct_l(c, locale) __IN_CLASS_OF(locale, c, _ISpunct)
int isspace_l(int, locale_t) __LEAF;
#define isspace_l(c, locale) __IN_CLASS_OF(locale, c, _ISspace)
int isupper_l(int, locale_t) __LEAF;
#define isupper_l(c, locale) __IN_CLASS_OF(locale, c, _ISupper)
int isxdigit_l(int, locale_t) __LEAF;
#define isxdigit_l(c, locale) __IN_CLASS_OF(locale, c, _ISxdigit)
int tolower_l(int, locale_t) __LEAF;
int toupper_l(int, locale_t) __LEAF;
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
int isascii(int) __LEAF;
int toascii(int) __LEAF;
#define isascii(c) (((c) & ~0x7f) == 0)
#define toascii(c) ((c) & 0x7f)
#endif

#ifdef __WANT_BSD
#define isascii_l(c, locale) ((locale), isascii(c))
#define toascii_l(c, locale) ((locale), toascii(c))
#endif

#ifdef __OPTIMIZE__
#include <internal/optimised/ctype.h>
#endif

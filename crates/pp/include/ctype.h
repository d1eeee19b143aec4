/* Classes of characters. Each test is one look into a table of bits. */
#pragma once
#include <internal/types.h>
enum {
    _ISblank = 0x1, _IScntrl = 0x2, _ISpunct = 0x4, _ISalnum = 0x8, _ISupper = 0x100, _ISlower = 0x200,
    _ISalpha = 0x400, _ISdigit = 0x800, _ISxdigit = 0x1000, _ISspace = 0x2000, _ISprint = 0x4000, _ISgraph = 0x8000
};
const unsigned short **__ctype_b_loc(void) __CONST;
#define __IN_CLASS(c, class) ((*__ctype_b_loc())[(int)(c)] & (unsigned short)class)
int isalnum(int) __LEAF;
int isalpha(int) __LEAF;
int isblank(int) __LEAF;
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
#define isblank(c) __IN_CLASS(c, _ISblank)
#define iscntrl(c) __IN_CLASS(c, _IScntrl)
#define isdigit(c) __IN_CLASS(c, _ISdigit)
#define isgraph(c) __IN_CLASS(c, _ISgraph)
#define islower(c) __IN_CLASS(c, _ISlower)
#define isprint(c) __IN_CLASS(c, _ISprint)
#define ispunct(c) __IN_CLASS(c, _ISpunct)
#define isspace(c) __IN_CLASS(c, _ISspace)
#define isupper(c) __IN_CLASS(c, _ISupper)
#define isxdigit(c) __IN_CLASS(c, _ISxdigit)
#ifdef __WANT_POSIX
int isascii(int) __LEAF;
int toascii(int) __LEAF;
#define isascii(c) (((c) & ~0x7f) == 0)
#define toascii(c) ((c) & 0x7f)
#endif

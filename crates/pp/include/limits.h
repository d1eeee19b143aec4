/* The limits of the integer types. */
#pragma once
#define _LIMITS_H 1
#include <internal/posix-limits.h>
#define CHAR_BIT __CHAR_BIT__
#define MB_LEN_MAX 16
#define SCHAR_MAX __SCHAR_MAX__
#define SCHAR_MIN (-SCHAR_MAX - 1)
#define UCHAR_MAX (SCHAR_MAX * 2 + 1)
#ifdef __CHAR_UNSIGNED__
#define CHAR_MIN 0
#define CHAR_MAX UCHAR_MAX
#else
#define CHAR_MIN SCHAR_MIN
#define CHAR_MAX SCHAR_MAX
#endif
#define SHRT_MAX __SHRT_MAX__
#define SHRT_MIN (-SHRT_MAX - 1)
#define USHRT_MAX (SHRT_MAX * 2 + 1)
#define INT_MAX __INT_MAX__
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX (INT_MAX * 2U + 1U)
#define LONG_MAX __LONG_MAX__
#define LONG_MIN (-LONG_MAX - 1L)
#define ULONG_MAX (LONG_MAX * 2UL + 1UL)

#ifdef __WANT_C99
#define LLONG_MAX __LONG_LONG_MAX__
#define LLONG_MIN (-LLONG_MAX - 1LL)
#define ULLONG_MAX (LLONG_MAX * 2ULL + 1ULL)
#endif

#ifdef __WANT_POSIX
#include <internal/stack-limit.h>
#define BC_BASE_MAX 99
#define BC_SCALE_MAX 99
#define BC_STRING_MAX 1000
#define BC_DIM_MAX 2048
#define CHARCLASS_NAME_MAX 2048
#define COLL_WEIGHTS_MAX 255
#define EXPR_NEST_MAX 32
#define MAX_CANON 255
#define MAX_INPUT 255
#define NAME_MAX 255
#define NGROUPS_MAX 65536
#define PATH_MAX 4096
#define PIPE_BUF 4096
#define RE_DUP_MAX 32767
#define RTSIG_MAX 32
#define XATTR_NAME_MAX 255
#define XATTR_LIST_MAX 65536
#define XATTR_SIZE_MAX 65536
#define _POSIX2_COLL_WEIGHTS_MAX 2
#define _POSIX2_CHARCLASS_NAME_MAX 14
#define _POSIX2_EXPR_NEST_MAX 32
#define _POSIX2_BC_BASE_MAX 99
#define _POSIX2_BC_SCALE_MAX 99
#define _POSIX2_RE_DUP_MAX 255
#define _POSIX2_BC_STRING_MAX 1000
#define _POSIX2_BC_DIM_MAX 2048
#define _POSIX2_LINE_MAX 2048

#define LINE_MAX 2048
#endif

#ifdef __WANT_XOPEN
#define IOV_MAX 1024
#define NZERO 20
#define NL_LANGMAX 2048
#define NL_ARGMAX 4096
#define NL_MSGMAX 2147483647
#define NL_SETMAX 2147483647
#define NL_TEXTMAX 2147483647
#define WORD_BIT 32

#define LONG_BIT __LONG_WIDTH__
#endif

#ifdef __WANT_C23
#define BITINT_MAXWIDTH 65535
#define BOOL_MAX 1
#define BOOL_WIDTH 1
#define CHAR_WIDTH 8
#define SCHAR_WIDTH 8
#define UCHAR_WIDTH 8
#define SHRT_WIDTH 16
#define USHRT_WIDTH 16
#define INT_WIDTH 32
#define UINT_WIDTH 32
#define LONG_WIDTH __LONG_WIDTH__
#define ULONG_WIDTH __LONG_WIDTH__
#define LLONG_WIDTH 64
#define ULLONG_WIDTH 64
#endif

#if defined __WANT_OLD_XOPEN || defined __WANT_GNU
#define NL_NMAX 2147483647
#endif

#ifdef __WANT_GNU
#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-LONG_LONG_MAX - 1LL)
#define ULONG_LONG_MAX (LONG_LONG_MAX * 2ULL + 1ULL)
#endif

/* Old names of the limits of the types. */
#pragma once
#define _VALUES_H 1
#include <float.h>
#include <limits.h>
#define CHARBITS 8UL
#define DMINEXP (-1021)
#define DOUBLEBITS 0x40UL
#define DMAXEXP 0x400
#define FMINEXP (-125)
#define FLOATBITS 0x20UL
#define FMAXEXP 0x80
#define HIBITS (-32768)
#define INTBITS 32UL
#define LONGBITS 64UL
#define PTRBITS 64UL
#define SHORTBITS 16UL

#define MAXSHORT SHRT_MAX
#define MINSHORT SHRT_MIN
#define MAXINT INT_MAX
#define MININT INT_MIN
#define MAXLONG LONG_MAX
#define MINLONG LONG_MIN
#define MAXFLOAT FLT_MAX
#define MINFLOAT FLT_MIN
#define MAXDOUBLE DBL_MAX
#define MINDOUBLE DBL_MIN

#ifdef __WANT_BSD
#define BITSPERBYTE 8
#endif

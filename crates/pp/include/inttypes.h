/* Formats for the types of <stdint.h>. */
#pragma once
#include <stdint.h>
#if __SIZEOF_LONG__ == 8
#define __FORMAT_64 "l"
#define __FORMAT_POINTER "l"
#else
#define __FORMAT_64 "ll"
#ifdef _WIN64
#define __FORMAT_POINTER "ll"
#elif defined __wasm__
#define __FORMAT_POINTER "l"
#else
#define __FORMAT_POINTER
#endif
#endif
#ifdef __LP64__
#define __FORMAT_FAST "l"
#else
#define __FORMAT_FAST
#endif
#define PRId8 "d"
#define PRId16 "d"
#define PRId32 "d"
#define PRId64 __FORMAT_64 "d"
#define PRIdLEAST8 PRId8
#define PRIdFAST8 PRId8
#define PRIdLEAST16 PRId16
#define PRIdFAST16 __FORMAT_FAST "d"
#define PRIdLEAST32 PRId32
#define PRIdFAST32 __FORMAT_FAST "d"
#define PRIdLEAST64 PRId64
#define PRIdFAST64 PRId64
#define PRIdMAX __FORMAT_64 "d"
#define PRIdPTR __FORMAT_POINTER "d"
#define PRIi8 "i"
#define PRIi16 "i"
#define PRIi32 "i"
#define PRIi64 __FORMAT_64 "i"
#define PRIiMAX __FORMAT_64 "i"
#define PRIiPTR __FORMAT_POINTER "i"
#define PRIo8 "o"
#define PRIo16 "o"
#define PRIo32 "o"
#define PRIo64 __FORMAT_64 "o"
#define PRIoMAX __FORMAT_64 "o"
#define PRIoPTR __FORMAT_POINTER "o"
#define PRIu8 "u"
#define PRIu16 "u"
#define PRIu32 "u"
#define PRIu64 __FORMAT_64 "u"
#define PRIuLEAST8 PRIu8
#define PRIuFAST8 PRIu8
#define PRIuLEAST16 PRIu16
#define PRIuFAST16 __FORMAT_FAST "u"
#define PRIuLEAST32 PRIu32
#define PRIuFAST32 __FORMAT_FAST "u"
#define PRIuLEAST64 PRIu64
#define PRIuFAST64 PRIu64
#define PRIuMAX __FORMAT_64 "u"
#define PRIuPTR __FORMAT_POINTER "u"
#define PRIx8 "x"
#define PRIx16 "x"
#define PRIx32 "x"
#define PRIx64 __FORMAT_64 "x"
#define PRIxLEAST8 PRIx8
#define PRIxFAST8 PRIx8
#define PRIxLEAST16 PRIx16
#define PRIxFAST16 __FORMAT_FAST "x"
#define PRIxLEAST32 PRIx32
#define PRIxFAST32 __FORMAT_FAST "x"
#define PRIxLEAST64 PRIx64
#define PRIxFAST64 PRIx64
#define PRIxMAX __FORMAT_64 "x"
#define PRIxPTR __FORMAT_POINTER "x"
#define PRIX8 "X"
#define PRIX16 "X"
#define PRIX32 "X"
#define PRIX64 __FORMAT_64 "X"
#define PRIXMAX __FORMAT_64 "X"
#define PRIXPTR __FORMAT_POINTER "X"
#define SCNd8 "hhd"
#define SCNd16 "hd"
#define SCNd32 "d"
#define SCNd64 __FORMAT_64 "d"
#define SCNdMAX __FORMAT_64 "d"
#define SCNdPTR __FORMAT_POINTER "d"
#define SCNi8 "hhi"
#define SCNi16 "hi"
#define SCNi32 "i"
#define SCNi64 __FORMAT_64 "i"
#define SCNiMAX __FORMAT_64 "i"
#define SCNiPTR __FORMAT_POINTER "i"
#define SCNu8 "hhu"
#define SCNu16 "hu"
#define SCNu32 "u"
#define SCNu64 __FORMAT_64 "u"
#define SCNuMAX __FORMAT_64 "u"
#define SCNuPTR __FORMAT_POINTER "u"
#define SCNx8 "hhx"
#define SCNx16 "hx"
#define SCNx32 "x"
#define SCNx64 __FORMAT_64 "x"
#define SCNxMAX __FORMAT_64 "x"
#define SCNxPTR __FORMAT_POINTER "x"
typedef struct { __INTMAX_TYPE__ quot; __INTMAX_TYPE__ rem; } imaxdiv_t;
intmax_t imaxabs(intmax_t) __CONST;
imaxdiv_t imaxdiv(intmax_t, intmax_t) __CONST;
intmax_t strtoimax(const char *__restrict, char **__restrict, int) __LEAF;
uintmax_t strtoumax(const char *__restrict, char **__restrict, int) __LEAF;

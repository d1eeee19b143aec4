/* Regular expressions. */
#pragma once
#define _REGEX_H 1
#include <sys/types.h>
#define REG_NOERROR 0
#define REG_EXTENDED 1
#define REG_NOMATCH 1
#define REG_NOTBOL 1
#define REG_BADPAT 2
#define REG_ICASE 2
#define REG_NOTEOL 2
#define REG_ECOLLATE 3
#define REG_ECTYPE 4
#define REG_NEWLINE 4
#define REG_STARTEND 4
#define REG_EESCAPE 5
#define REG_ESUBREG 6
#define REG_EBRACK 7
#define REG_EPAREN 8
#define REG_NOSUB 8
#define REG_EBRACE 9
#define REG_BADBR 10
#define REG_ERANGE 11
#define REG_ESPACE 12
#define REG_BADRPT 13
#define REG_EEND 14
#define REG_ESIZE 15
#define REG_ERPAREN 16

typedef unsigned long __re_long_size_t;
typedef unsigned long reg_syntax_t;
typedef int regoff_t;
#ifdef __WANT_GNU
#define __PATTERN(member) member
#else
#define __PATTERN(member) __##member
#endif
struct re_pattern_buffer {
    struct re_dfa_t *__PATTERN(buffer); __re_long_size_t __PATTERN(allocated), __PATTERN(used);
    reg_syntax_t __PATTERN(syntax); char *__PATTERN(fastmap); unsigned char *__PATTERN(translate); size_t re_nsub;
    unsigned __PATTERN(can_be_null) : 1, __PATTERN(regs_allocated) : 2, __PATTERN(fastmap_accurate) : 1;
    unsigned __PATTERN(no_sub) : 1, __PATTERN(not_bol) : 1, __PATTERN(not_eol) : 1, __PATTERN(newline_anchor) : 1;
};
typedef struct re_pattern_buffer regex_t;
typedef struct { regoff_t rm_so, rm_eo; } regmatch_t;
int regcomp(regex_t *__restrict, const char *__restrict, int);
int regexec(const regex_t *__restrict, const char *__restrict, size_t, regmatch_t *__restrict, int);
size_t regerror(int, const regex_t *__restrict, char *__restrict, size_t);
void regfree(regex_t *);

#ifdef __WANT_POSIX
#define REG_ENOSYS (-1)
#endif

#ifdef __WANT_GNU
#define REGS_UNALLOCATED 0
#define REGS_REALLOCATE 1
#define REGS_FIXED 2
#define RE_SYNTAX_EMACS 0
#define RE_BACKSLASH_ESCAPE_IN_LISTS 1UL
#define RE_BK_PLUS_QM 2UL
#define RE_CHAR_CLASSES 4UL
#define RE_CONTEXT_INDEP_ANCHORS 8UL
#define RE_CONTEXT_INDEP_OPS 0x10UL
#define RE_NREGS 0x1e
#define RE_CONTEXT_INVALID_OPS 0x20UL
#define RE_DOT_NEWLINE 0x40UL
#define RE_DOT_NOT_NULL 0x80UL
#define RE_HAT_LISTS_NOT_NEWLINE 0x100UL
#define RE_INTERVALS 0x200UL
#define RE_LIMITED_OPS 0x400UL
#define RE_NEWLINE_ALT 0x800UL
#define RE_NO_BK_BRACES 0x1000UL
#define RE_NO_BK_PARENS 0x2000UL
#define RE_NO_BK_REFS 0x4000UL
#define RE_DUP_MAX 32767
#define RE_NO_BK_VBAR 0x8000UL
#define RE_NO_EMPTY_RANGES 0x10000UL
#define RE_SYNTAX_POSIX_MINIMAL_BASIC 0x106c4UL
#define RE_SYNTAX_GREP 0x10a46UL
#define RE_UNMATCHED_RIGHT_PAREN_ORD 0x20000UL
#define RE_SYNTAX_POSIX_EXTENDED 0x3b2fcUL
#define RE_SYNTAX_POSIX_MINIMAL_EXTENDED 0x3f2ecUL
#define RE_NO_POSIX_BACKTRACKING 0x40000UL
#define RE_NO_GNU_OPS 0x80000UL
#define RE_SYNTAX_AWK 0xbe0cdUL
#define RE_DEBUG 0x100000UL
#define RE_INVALID_INTERVAL_ORD 0x200000UL
#define RE_SYNTAX_GNU_AWK 0x23b24dUL
#define RE_SYNTAX_EGREP 0x23ba5cUL
#define RE_SYNTAX_POSIX_EGREP 0x23ba5cUL
#define RE_SYNTAX_POSIX_AWK 0x2bb2fdUL
#define RE_ICASE 0x400000UL
#define RE_CARET_ANCHORS_HERE 0x800000UL
#define RE_CONTEXT_INVALID_DUP 0x1000000UL
#define RE_SYNTAX_ED 0x10102c6UL
#define RE_SYNTAX_POSIX_BASIC 0x10102c6UL
#define RE_SYNTAX_SED 0x10102c6UL
#define RE_NO_SUB 0x2000000UL
#endif

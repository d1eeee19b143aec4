/* The functions of stdio.h whose bodies GCC sees when optimising. */
#pragma once
#include <internal/optimised/inline.h>
__INLINE __attribute__((__format__(printf, 1, 0), __nonnull__(1)))
int vprintf(const char *__restrict __fmt, __gnuc_va_list __arg) { return vfprintf(stdout, __fmt, __arg); }
__INLINE int getchar(void) { return getc(stdin); }
__INLINE int putchar(int __c) { return putc(__c, stdout); }

/* With no lock to take, a character goes straight through the buffer, until that is used up. */
int __uflow(FILE *);
int __overflow(FILE *, int);
#define __TAKE_FROM(file) (__builtin_expect(file->_IO_read_ptr >= file->_IO_read_end, 0) \
    ? __uflow(file) : *(unsigned char *)file->_IO_read_ptr++)
#define __PUT_INTO(file) (__builtin_expect(file->_IO_write_ptr >= file->_IO_write_end, 0) \
    ? __overflow(file, (unsigned char)__c) : (unsigned char)(*file->_IO_write_ptr++ = __c))

#ifdef __WANT_POSIX
__INLINE int getc_unlocked(FILE *__fp) { return __TAKE_FROM(__fp); }
__INLINE int getchar_unlocked(void) { return __TAKE_FROM(stdin); }
__INLINE __attribute__((__nonnull__)) int putc_unlocked(int __c, FILE *__stream) { return __PUT_INTO(__stream); }
__INLINE int putchar_unlocked(int __c) { return __PUT_INTO(stdout); }
#endif

#ifdef __WANT_BSD
__INLINE int fgetc_unlocked(FILE *__fp) { return __TAKE_FROM(__fp); }
__INLINE __attribute__((__nonnull__)) int fputc_unlocked(int __c, FILE *__stream) { return __PUT_INTO(__stream); }
__INLINE int feof_unlocked(FILE *__stream) { return (__stream->_flags & 16) != 0; }
__INLINE int ferror_unlocked(FILE *__stream) { return (__stream->_flags & 32) != 0; }
#endif

#ifdef __WANT_GNU
__ssize_t __getdelim(char **__restrict, size_t *__restrict, int, FILE *__restrict);
__INLINE __ssize_t getline(char **__lineptr, size_t *__n, FILE *__stream) {
    return __getdelim(__lineptr, __n, '\n', __stream);
}
#endif

/* Jumps out of functions. */
#pragma once
#define _SETJMP_H 1
#include <internal/jump.h>
typedef struct __jmp_buf_tag jmp_buf[1];
int setjmp(jmp_buf) __NOTHROW;
int _setjmp(struct __jmp_buf_tag *) __NOTHROW;
#define setjmp(place) _setjmp(place)
void longjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;
int __sigsetjmp(struct __jmp_buf_tag *, int) __NOTHROW;
void _longjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;

#ifdef __WANT_POSIX
typedef struct __jmp_buf_tag sigjmp_buf[1];
#define sigsetjmp(place, save_mask) __sigsetjmp(place, save_mask)
void siglongjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;
#endif

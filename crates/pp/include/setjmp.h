/* Jumps out of functions. */
#pragma once
#include <internal/base.h>
#include <internal/sigset.h>
#if defined __aarch64__
typedef unsigned long long __jmp_buf[22];
#elif defined __riscv
typedef long __jmp_buf[26];
#elif defined __x86_64__
typedef __INT64_TYPE__ __jmp_buf[8];
#else
typedef int __jmp_buf[6];
#endif
#if defined _WIN64
struct __jmp_buf_tag { long long __registers[32]; } __attribute__((__aligned__(16)));
#elif defined __arm__
struct __jmp_buf_tag { long long __registers[20]; };
#else
struct __jmp_buf_tag { __jmp_buf __jmpbuf; int __mask_was_saved; __sigset_t __saved_mask; };
#endif
typedef struct __jmp_buf_tag jmp_buf[1];
int setjmp(jmp_buf) __NOTHROW;
int _setjmp(struct __jmp_buf_tag *) __NOTHROW;
#define setjmp(place) _setjmp(place)
void longjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;
#ifdef __WANT_POSIX
typedef struct __jmp_buf_tag sigjmp_buf[1];
int __sigsetjmp(struct __jmp_buf_tag *, int) __NOTHROW;
#define sigsetjmp(place, save_mask) __sigsetjmp(place, save_mask)
void _longjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;
void siglongjmp(struct __jmp_buf_tag *, int) __NOTHROW __NORETURN;
#endif

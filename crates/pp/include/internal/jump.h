/* What `setjmp` saves. */
#pragma once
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

/* The registers of an interrupted program, as on x86-64. */
#pragma once
#define _SYS_UCONTEXT_H 1
#include <internal/signal-stack.h>
#include <internal/sigset.h>
#include <internal/types.h>
typedef __sigset_t sigset_t;
#ifdef __WANT_BSD
typedef long long greg_t;
typedef greg_t gregset_t[23];
typedef struct _libc_fpstate *fpregset_t;
typedef struct { gregset_t gregs; fpregset_t fpregs; unsigned long long __reserved1[8]; } mcontext_t;
#else
typedef long long greg_t;
typedef greg_t gregset_t[23];
typedef struct _libc_fpstate *fpregset_t;
typedef struct { gregset_t __gregs; fpregset_t __fpregs; unsigned long long __reserved1[8]; } mcontext_t;
#endif
struct _libc_fpxreg { unsigned short significand[4], exponent, __glibc_reserved1[3]; };
struct _libc_xmmreg { __uint32_t element[4]; };
struct _libc_fpstate {
    __uint16_t cwd, swd, ftw, fop; __uint64_t rip, rdp; __uint32_t mxcsr, mxcr_mask;
    struct _libc_fpxreg _st[8]; struct _libc_xmmreg _xmm[16]; __uint32_t __glibc_reserved1[24];
};
typedef struct ucontext_t {
    unsigned long uc_flags; struct ucontext_t *uc_link; stack_t uc_stack; mcontext_t uc_mcontext; sigset_t uc_sigmask;
    struct _libc_fpstate __fpregs_mem; unsigned long long __ssp[4];
} ucontext_t;

#ifdef __WANT_BSD
#define NGREG 23
#endif

#ifdef __WANT_GNU
#define REG_R8 0
#define REG_R9 1
#define REG_R10 2
#define REG_R11 3
#define REG_R12 4
#define REG_R13 5
#define REG_R14 6
#define REG_R15 7
#define REG_RDI 8
#define REG_RSI 9
#define REG_RBP 10
#define REG_RBX 11
#define REG_RDX 12
#define REG_RAX 13
#define REG_RCX 14
#define REG_RSP 15
#define REG_RIP 16
#define REG_EFL 17
#define REG_CSGSFS 18
#define REG_ERR 19
#define REG_TRAPNO 20
#define REG_OLDMASK 21
#define REG_CR2 22
#endif

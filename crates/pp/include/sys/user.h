/* The registers of a traced process, as on x86-64. */
#pragma once
#include <internal/base.h>
#define _SYS_USER_H 1
#define NBPG 4096UL
#define PAGE_SHIFT 12
#define PAGE_SIZE 4096UL
#define PAGE_MASK 0xfffffffffffff000UL
#define UPAGES 1
struct user_regs_struct {
    unsigned long long r15, r14, r13, r12, rbp, rbx, r11, r10, r9, r8, rax, rcx, rdx, rsi, rdi, orig_rax;
    unsigned long long rip, cs, eflags, rsp, ss, fs_base, gs_base, ds, es, fs, gs;
};

/* Switching between stacks. */
#pragma once
#define _UCONTEXT_H 1
#include <sys/ucontext.h>
int getcontext(ucontext_t *) __NOTHROW;
int setcontext(const ucontext_t *) __NOTHROW;
int swapcontext(ucontext_t *__restrict, const ucontext_t *__restrict) __NOTHROW;
void makecontext(ucontext_t *, void (*)(void), int, ...) __LEAF;

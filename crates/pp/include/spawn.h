/* Starting a program without `fork`. */
#pragma once
#define _SPAWN_H 1
#include <internal/sigset.h>
#include <sched.h>
#include <sys/types.h>
#define POSIX_SPAWN_RESETIDS 1
#define POSIX_SPAWN_SETPGROUP 2
#define POSIX_SPAWN_SETSIGDEF 4
#define POSIX_SPAWN_SETSIGMASK 8
#define POSIX_SPAWN_SETSCHEDPARAM 0x10
#define POSIX_SPAWN_SETSCHEDULER 0x20

typedef __sigset_t sigset_t;
typedef struct {
    short __flags; pid_t __pgrp; sigset_t __sd, __ss; struct sched_param __sp; int __policy, __pad[16];
} posix_spawnattr_t;
typedef struct { int __allocated, __used; struct __spawn_action *__actions; int __pad[16]; } posix_spawn_file_actions_t;
int posix_spawn(pid_t *__restrict, const char *__restrict, const posix_spawn_file_actions_t *__restrict,
    const posix_spawnattr_t *__restrict, char *const *__restrict, char *const *__restrict);
int posix_spawnp(pid_t *, const char *, const posix_spawn_file_actions_t *, const posix_spawnattr_t *,
    char *const *, char *const *);
int posix_spawnattr_init(posix_spawnattr_t *) __LEAF;
int posix_spawnattr_destroy(posix_spawnattr_t *) __LEAF;
int posix_spawnattr_setflags(posix_spawnattr_t *, short) __LEAF;
int posix_spawnattr_setpgroup(posix_spawnattr_t *, pid_t) __LEAF;
int posix_spawnattr_setsigmask(posix_spawnattr_t *__restrict, const sigset_t *__restrict) __LEAF;
int posix_spawnattr_setsigdefault(posix_spawnattr_t *__restrict, const sigset_t *__restrict) __LEAF;
int posix_spawn_file_actions_init(posix_spawn_file_actions_t *) __LEAF;
int posix_spawn_file_actions_destroy(posix_spawn_file_actions_t *) __LEAF;
int posix_spawn_file_actions_addclose(posix_spawn_file_actions_t *, int) __LEAF;
int posix_spawn_file_actions_adddup2(posix_spawn_file_actions_t *, int, int) __LEAF;
int posix_spawn_file_actions_addopen(posix_spawn_file_actions_t *__restrict, int, const char *__restrict, int,
    mode_t) __LEAF;

#if defined __WANT_C11 || defined __WANT_POSIX_2008 || defined __WANT_XOPEN
typedef __clock_t clock_t;
#endif

#ifdef __WANT_GNU
#define POSIX_SPAWN_USEVFORK 0x40
#define POSIX_SPAWN_SETSID 0x80
#endif

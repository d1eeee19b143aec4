/* Mapping memory. */
#pragma once
#include <internal/offset.h>
#include <internal/process.h>
#include <internal/size.h>
#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4
#define MAP_SHARED 1
#define MAP_PRIVATE 2
#define MAP_FIXED 0x10
#define MAP_ANONYMOUS 0x20
#define MAP_ANON MAP_ANONYMOUS
#define MS_ASYNC 1
#define MS_INVALIDATE 2
#define MS_SYNC 4
#define MAP_FAILED ((void *)-1)
void *mmap(void *, size_t, int, int, int, __off_t) __LEAF;
int munmap(void *, size_t) __LEAF;
int mprotect(void *, size_t, int) __LEAF;
int msync(void *, size_t, int);
int shm_open(const char *, int, mode_t);
int shm_unlink(const char *);

/* Mapping memory. */
#pragma once
#define _SYS_MMAN_H 1
#include <internal/size.h>
#include <internal/types.h>
#define MCL_CURRENT 1
#define MCL_FUTURE 2
#define MCL_ONFAULT 4
#define PROT_GROWSDOWN 0x1000000
#define PROT_GROWSUP 0x2000000
typedef __off_t off_t;
typedef __mode_t mode_t;
#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4
#define MAP_SHARED 1
#define MAP_PRIVATE 2
#define MAP_FIXED 0x10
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
int mlock(const void *, size_t) __LEAF;
int munlock(const void *, size_t) __LEAF;
int mlockall(int) __LEAF;
int munlockall(void) __LEAF;

#ifdef __WANT_POSIX
#define POSIX_MADV_NORMAL 0
#define POSIX_MADV_RANDOM 1
#define POSIX_MADV_SEQUENTIAL 2
#define POSIX_MADV_WILLNEED 3
#define POSIX_MADV_DONTNEED 4
int posix_madvise(void *, size_t, int) __LEAF;
#endif

#ifdef __WANT_BSD
#define MADV_NORMAL 0
#define MADV_RANDOM 1
#define MADV_SEQUENTIAL 2
#define MADV_WILLNEED 3
#define MADV_DONTNEED 4
#define MADV_FREE 8
#define MADV_REMOVE 9
#define MADV_DONTFORK 10
#define MADV_DOFORK 11
#define MADV_MERGEABLE 12
#define MADV_UNMERGEABLE 13
#define MADV_HUGEPAGE 14
#define MADV_NOHUGEPAGE 15
#define MADV_DONTDUMP 16
#define MADV_DODUMP 17
#define MADV_WIPEONFORK 18
#define MADV_KEEPONFORK 19
#define MADV_COLD 20
#define MADV_PAGEOUT 21
#define MADV_POPULATE_READ 22
#define MADV_POPULATE_WRITE 23
#define MADV_HWPOISON 100
#define MAP_FILE 0
#define MAP_SHARED_VALIDATE 3
#define MAP_TYPE 0xf
#define MAP_HUGE_SHIFT 0x1a
#define MAP_HUGE_MASK 0x3f
#define MAP_32BIT 0x40
#define MAP_ABOVE4G 0x80
#define MAP_GROWSDOWN 0x100
#define MAP_DENYWRITE 0x800
#define MAP_EXECUTABLE 0x1000
#define MAP_LOCKED 0x2000
#define MAP_NORESERVE 0x4000
#define MAP_POPULATE 0x8000
#define MAP_NONBLOCK 0x10000
#define MAP_STACK 0x20000
#define MAP_HUGETLB 0x40000
#define MAP_SYNC 0x80000
#define MAP_FIXED_NOREPLACE 0x100000

#define MAP_ANONYMOUS 0x20
#define MAP_ANON MAP_ANONYMOUS
int madvise(void *, size_t, int) __LEAF;
int mincore(void *, size_t, unsigned char *) __LEAF;
#endif

#ifdef __WANT_GNU
#define MFD_CLOEXEC 1U
#define MFD_ALLOW_SEALING 2U
#define MFD_HUGETLB 4U
#define MLOCK_ONFAULT 1U
#define MREMAP_MAYMOVE 1
#define MREMAP_FIXED 2
#define MREMAP_DONTUNMAP 4
#define PKEY_DISABLE_ACCESS 1
#define PKEY_DISABLE_WRITE 2

void *mremap(void *, size_t, size_t, int, ...) __LEAF;
int memfd_create(const char *, unsigned) __LEAF;
#endif

/* Mounting file systems. */
#pragma once
#define _SYS_MOUNT_H 1
#include <sys/ioctl.h>
#define BLKROSET 4701U
#define BLKROGET 4702U
#define BLKRRPART 4703U
#define BLKGETSIZE 4704U
#define BLKFLSBUF 4705U
#define BLKRASET 4706U
#define BLKRAGET 4707U
#define BLKFRASET 4708U
#define BLKFRAGET 4709U
#define BLKSECTSET 4710U
#define BLKSECTGET 4711U
#define BLKSSZGET 4712U
#define BLKBSZSET 0x40081271UL
#define BLKBSZGET 0x80081270UL
#define BLKGETSIZE64 2148012658UL
#define BLOCK_SIZE_BITS 10
#define BLOCK_SIZE 1024
#define MNT_FORCE 1
#define MNT_DETACH 2
#define MNT_EXPIRE 4
#define MS_NOUSER (-2147483647 - 1)
#define MS_RDONLY 1
#define MS_NOSUID 2
#define MS_NODEV 4
#define MS_NOEXEC 8
#define MS_SYNCHRONOUS 0x10
#define MS_REMOUNT 0x20
#define MS_MANDLOCK 0x40
#define MS_DIRSYNC 0x80
#define MS_NOSYMFOLLOW 0x100
#define MS_NOATIME 0x400
#define MS_NODIRATIME 0x800
#define MS_BIND 0x1000
#define MS_MOVE 0x2000
#define MS_REC 0x4000
#define MS_SILENT 0x8000
#define MS_POSIXACL 0x10000
#define MS_UNBINDABLE 0x20000
#define MS_PRIVATE 0x40000
#define MS_SLAVE 0x80000
#define MS_SHARED 0x100000
#define MS_RELATIME 0x200000
#define MS_KERNMOUNT 0x400000
#define MS_I_VERSION 0x800000
#define MS_STRICTATIME 0x1000000
#define MS_LAZYTIME 0x2000000
#define MS_RMT_MASK 0x2800051
#define MS_ACTIVE 0x40000000
#define MS_MGC_VAL 0xc0ed0000U
#define MS_MGC_MSK 0xffff0000U
#define UMOUNT_NOFOLLOW 8

int mount(const char *, const char *, const char *, unsigned long, const void *) __LEAF;
int umount(const char *) __LEAF;
int umount2(const char *, int) __LEAF;

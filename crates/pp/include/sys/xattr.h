/* The extended attributes of files. */
#pragma once
#define _SYS_XATTR_H 1
#include <sys/types.h>
#define XATTR_CREATE 1
#define XATTR_REPLACE 2
int setxattr(const char *, const char *, const void *, size_t, int) __LEAF;
int lsetxattr(const char *, const char *, const void *, size_t, int) __LEAF;
int fsetxattr(int, const char *, const void *, size_t, int) __LEAF;
ssize_t getxattr(const char *, const char *, void *, size_t) __LEAF;
ssize_t lgetxattr(const char *, const char *, void *, size_t) __LEAF;
ssize_t fgetxattr(int, const char *, void *, size_t) __LEAF;
ssize_t listxattr(const char *, char *, size_t) __LEAF;
ssize_t llistxattr(const char *, char *, size_t) __LEAF;
ssize_t flistxattr(int, char *, size_t) __LEAF;
int removexattr(const char *, const char *) __LEAF;
int lremovexattr(const char *, const char *) __LEAF;
int fremovexattr(int, const char *) __LEAF;

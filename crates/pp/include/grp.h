/* The list of groups. */
#pragma once
#define _GRP_H 1
#include <internal/size.h>
#include <internal/types.h>
struct group { char *gr_name, *gr_passwd; __gid_t gr_gid; char **gr_mem; };
struct group *getgrgid(__gid_t);
struct group *getgrnam(const char *);

#ifdef __WANT_POSIX
typedef __gid_t gid_t;
int getgrgid_r(__gid_t, struct group *__restrict, char *__restrict, size_t, struct group **__restrict);
int getgrnam_r(const char *__restrict, struct group *__restrict, char *__restrict, size_t, struct group **__restrict);
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
struct group *getgrent(void);
void setgrent(void);
void endgrent(void);
#endif

#ifdef __WANT_BSD
#include <internal/file.h>
#define NSS_BUFLEN_GROUP 1024
struct group *fgetgrent(FILE *);
int setgroups(size_t, const __gid_t *) __LEAF;
int getgrouplist(const char *, __gid_t, __gid_t *, int *);
int initgroups(const char *, __gid_t);
#endif

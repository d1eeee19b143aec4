/* The list of users. */
#pragma once
#define _PWD_H 1
#include <internal/size.h>
#include <internal/types.h>
struct passwd { char *pw_name, *pw_passwd; __uid_t pw_uid; __gid_t pw_gid; char *pw_gecos, *pw_dir, *pw_shell; };
struct passwd *getpwuid(__uid_t);
struct passwd *getpwnam(const char *);

#ifdef __WANT_POSIX
typedef __uid_t uid_t;
typedef __gid_t gid_t;
int getpwuid_r(__uid_t, struct passwd *__restrict, char *__restrict, size_t, struct passwd **__restrict);
int getpwnam_r(const char *__restrict, struct passwd *__restrict, char *__restrict, size_t, struct passwd **__restrict);
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
struct passwd *getpwent(void);
void setpwent(void);
void endpwent(void);
#endif

#ifdef __WANT_BSD
#include <internal/file.h>
#define NSS_BUFLEN_PASSWD 1024
struct passwd *fgetpwent(FILE *);
int putpwent(const struct passwd *__restrict, FILE *__restrict);
#endif

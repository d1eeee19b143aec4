/* The table of mounted file systems. */
#pragma once
#define _MNTENT_H 1
#include <internal/file.h>
struct mntent { char *mnt_fsname, *mnt_dir, *mnt_type, *mnt_opts; int mnt_freq, mnt_passno; };
FILE *setmntent(const char *, const char *) __LEAF;
struct mntent *getmntent(FILE *) __LEAF;
int endmntent(FILE *) __LEAF;
char *hasmntopt(const struct mntent *, const char *) __LEAF;

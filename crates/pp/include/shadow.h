/* The list of passwords. */
#pragma once
#define _SHADOW_H 1
#include <internal/file.h>
#include <internal/size.h>
struct spwd { char *sp_namp, *sp_pwdp; long sp_lstchg, sp_min, sp_max, sp_warn, sp_inact, sp_expire; unsigned long sp_flag; };
struct spwd *getspnam(const char *);
struct spwd *getspent(void);
void setspent(void);
void endspent(void);

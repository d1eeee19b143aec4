/* Loading shared libraries. */
#pragma once
#define _DLFCN_H 1
#include <internal/size.h>
#define RTLD_LOCAL 0
#define RTLD_LAZY 1
#define RTLD_NOW 2
#define RTLD_BINDING_MASK 3
#define RTLD_NOLOAD 4
#define RTLD_DEEPBIND 8
#define RTLD_GLOBAL 256
#define RTLD_NODELETE 4096

void *dlopen(const char *, int) __NOTHROW;
int dlclose(void *) __NOTHROW;
void *dlsym(void *__restrict, const char *__restrict) __LEAF;
char *dlerror(void) __LEAF;

#ifdef __WANT_GNU
#define LM_ID_NEWLM (-1)
#define LM_ID_BASE 0
enum {
    RTLD_DI_LMID = 1, RTLD_DL_SYMENT = 1, RTLD_DI_LINKMAP = 2, RTLD_DL_LINKMAP = 2, RTLD_DI_CONFIGADDR = 3,
    RTLD_DI_SERINFO = 4, RTLD_DI_SERINFOSIZE = 5, RTLD_DI_ORIGIN = 6, RTLD_DI_PROFILENAME = 7, RTLD_DI_PROFILEOUT = 8,
    RTLD_DI_TLS_MODID = 9, RTLD_DI_TLS_DATA = 10, RTLD_DI_MAX = 11, RTLD_DI_PHDR = 11
};
#define RTLD_DEFAULT ((void *)0)
#define RTLD_NEXT ((void *)-1l)
typedef struct { const char *dli_fname; void *dli_fbase; const char *dli_sname; void *dli_saddr; } Dl_info;
int dladdr(const void *, Dl_info *) __LEAF;
#endif

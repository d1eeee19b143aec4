/* Hash tables, trees and linear search. */
#pragma once
#define _SEARCH_H 1
#include <internal/size.h>
typedef int (*__compar_fn_t)(const void *, const void *);
typedef enum { FIND, ENTER } ACTION;
typedef struct entry { char *key; void *data; } ENTRY;
typedef enum { preorder, postorder, endorder, leaf } VISIT;
typedef void (*__action_fn_t)(const void *, VISIT, int);
typedef void (*__free_fn_t)(void *);
int hcreate(size_t) __LEAF;
void hdestroy(void) __LEAF;
ENTRY *hsearch(ENTRY, ACTION) __LEAF;
void *tsearch(const void *, void **, __compar_fn_t);
void *tfind(const void *, void *const *, __compar_fn_t);
void *tdelete(const void *__restrict, void **__restrict, __compar_fn_t);
void twalk(const void *, __action_fn_t);
void *lfind(const void *, const void *, size_t *, size_t, __compar_fn_t);
void *lsearch(const void *, void *, size_t *, size_t, __compar_fn_t);

#if defined __WANT_XOPEN || defined __WANT_BSD
void insque(void *, void *) __LEAF;
void remque(void *) __LEAF;
#endif

#ifdef __WANT_GNU
void tdestroy(void *, __free_fn_t);
#endif

/* Linked lists as macros, from BSD: singly linked, with a tail, doubly linked, and doubly with a tail. */
#pragma once
#include <internal/base.h>
#define _SYS_QUEUE_H 1
#define SLIST_HEAD(name, type) struct name { struct type *slh_first; }
#define SLIST_HEAD_INITIALIZER(head) { NULL }
#define SLIST_ENTRY(type) struct { struct type *sle_next; }
#define SLIST_FIRST(head) ((head)->slh_first)
#define SLIST_NEXT(item, link) ((item)->link.sle_next)
#define SLIST_EMPTY(head) (SLIST_FIRST(head) == NULL)
#define SLIST_FOREACH(item, head, link) for ((item) = SLIST_FIRST(head); (item); (item) = SLIST_NEXT(item, link))
#define SLIST_INIT(head) do { SLIST_FIRST(head) = NULL; } while (0)
#define SLIST_INSERT_HEAD(head, item, link) do { \
    SLIST_NEXT(item, link) = SLIST_FIRST(head); SLIST_FIRST(head) = (item); } while (0)
#define SLIST_INSERT_AFTER(before, item, link) do { \
    SLIST_NEXT(item, link) = SLIST_NEXT(before, link); SLIST_NEXT(before, link) = (item); } while (0)
#define SLIST_REMOVE_HEAD(head, link) do { SLIST_FIRST(head) = SLIST_NEXT(SLIST_FIRST(head), link); } while (0)
#define SLIST_REMOVE(head, item, type, link) do { \
    if (SLIST_FIRST(head) == (item)) { SLIST_REMOVE_HEAD(head, link); } else { \
        struct type *curelm = SLIST_FIRST(head); \
        while (SLIST_NEXT(curelm, link) != (item)) curelm = SLIST_NEXT(curelm, link); \
        SLIST_NEXT(curelm, link) = SLIST_NEXT(SLIST_NEXT(curelm, link), link); } } while (0)

#define STAILQ_HEAD(name, type) struct name { struct type *stqh_first, **stqh_last; }
#define STAILQ_HEAD_INITIALIZER(head) { NULL, &(head).stqh_first }
#define STAILQ_ENTRY(type) struct { struct type *stqe_next; }
#define STAILQ_FIRST(head) ((head)->stqh_first)
#define STAILQ_NEXT(item, link) ((item)->link.stqe_next)
#define STAILQ_EMPTY(head) (STAILQ_FIRST(head) == NULL)
#define STAILQ_FOREACH(item, head, link) for ((item) = STAILQ_FIRST(head); (item); (item) = STAILQ_NEXT(item, link))
#define STAILQ_INIT(head) do { STAILQ_FIRST(head) = NULL; (head)->stqh_last = &STAILQ_FIRST(head); } while (0)
#define STAILQ_INSERT_HEAD(head, item, link) do { \
    if ((STAILQ_NEXT(item, link) = STAILQ_FIRST(head)) == NULL) (head)->stqh_last = &STAILQ_NEXT(item, link); \
    STAILQ_FIRST(head) = (item); } while (0)
#define STAILQ_INSERT_TAIL(head, item, link) do { \
    STAILQ_NEXT(item, link) = NULL; *(head)->stqh_last = (item); (head)->stqh_last = &STAILQ_NEXT(item, link); } while (0)
#define STAILQ_INSERT_AFTER(head, before, item, link) do { \
    if ((STAILQ_NEXT(item, link) = STAILQ_NEXT(before, link)) == NULL) (head)->stqh_last = &STAILQ_NEXT(item, link); \
    STAILQ_NEXT(before, link) = (item); } while (0)
#define STAILQ_REMOVE_HEAD(head, link) do { \
    if ((STAILQ_FIRST(head) = STAILQ_NEXT(STAILQ_FIRST(head), link)) == NULL) (head)->stqh_last = &STAILQ_FIRST(head); \
    } while (0)
#define STAILQ_REMOVE(head, item, type, link) do { \
    if (STAILQ_FIRST(head) == (item)) { STAILQ_REMOVE_HEAD(head, link); } else { \
        struct type *curelm = STAILQ_FIRST(head); \
        while (STAILQ_NEXT(curelm, link) != (item)) curelm = STAILQ_NEXT(curelm, link); \
        if ((STAILQ_NEXT(curelm, link) = STAILQ_NEXT(STAILQ_NEXT(curelm, link), link)) == NULL) \
            (head)->stqh_last = &STAILQ_NEXT(curelm, link); } } while (0)

#define LIST_HEAD(name, type) struct name { struct type *lh_first; }
#define LIST_HEAD_INITIALIZER(head) { NULL }
#define LIST_ENTRY(type) struct { struct type *le_next, **le_prev; }
#define LIST_FIRST(head) ((head)->lh_first)
#define LIST_NEXT(item, link) ((item)->link.le_next)
#define LIST_EMPTY(head) (LIST_FIRST(head) == NULL)
#define LIST_FOREACH(item, head, link) for ((item) = LIST_FIRST(head); (item); (item) = LIST_NEXT(item, link))
#define LIST_INIT(head) do { LIST_FIRST(head) = NULL; } while (0)
#define __LIST_INSERT_AT(place, item, link) do { \
    if ((LIST_NEXT(item, link) = place) != NULL) place->link.le_prev = &LIST_NEXT(item, link); \
    place = (item); (item)->link.le_prev = &place; } while (0)
#define LIST_INSERT_HEAD(head, item, link) __LIST_INSERT_AT(LIST_FIRST(head), item, link)
#define LIST_INSERT_AFTER(before, item, link) __LIST_INSERT_AT(LIST_NEXT(before, link), item, link)
#define LIST_INSERT_BEFORE(after, item, link) do { \
    (item)->link.le_prev = (after)->link.le_prev; LIST_NEXT(item, link) = (after); \
    *(after)->link.le_prev = (item); (after)->link.le_prev = &LIST_NEXT(item, link); } while (0)
#define LIST_REMOVE(item, link) do { \
    if (LIST_NEXT(item, link) != NULL) LIST_NEXT(item, link)->link.le_prev = (item)->link.le_prev; \
    *(item)->link.le_prev = LIST_NEXT(item, link); } while (0)

#define TAILQ_HEAD(name, type) struct name { struct type *tqh_first, **tqh_last; }
#define TAILQ_HEAD_INITIALIZER(head) { NULL, &(head).tqh_first }
#define TAILQ_ENTRY(type) struct { struct type *tqe_next, **tqe_prev; }
#define TAILQ_FIRST(head) ((head)->tqh_first)
#define TAILQ_NEXT(item, link) ((item)->link.tqe_next)
#define TAILQ_LAST(head, name) (*((struct name *)(head)->tqh_last)->tqh_last)
#define TAILQ_PREV(item, name, link) (*((struct name *)(item)->link.tqe_prev)->tqh_last)
#define TAILQ_EMPTY(head) (TAILQ_FIRST(head) == NULL)
#define TAILQ_FOREACH(item, head, link) for ((item) = TAILQ_FIRST(head); (item); (item) = TAILQ_NEXT(item, link))
#define TAILQ_FOREACH_REVERSE(item, head, name, link) \
    for ((item) = TAILQ_LAST(head, name); (item); (item) = TAILQ_PREV(item, name, link))
#define TAILQ_INIT(head) do { TAILQ_FIRST(head) = NULL; (head)->tqh_last = &TAILQ_FIRST(head); } while (0)
#define __TAILQ_INSERT_AT(head, place, follower, item, link) do { \
    if ((TAILQ_NEXT(item, link) = place) != NULL) follower->link.tqe_prev = &TAILQ_NEXT(item, link); \
    else (head)->tqh_last = &TAILQ_NEXT(item, link); \
    place = (item); (item)->link.tqe_prev = &place; } while (0)
#define TAILQ_INSERT_HEAD(head, item, link) __TAILQ_INSERT_AT(head, TAILQ_FIRST(head), TAILQ_FIRST(head), item, link)
#define TAILQ_INSERT_AFTER(head, before, item, link) \
    __TAILQ_INSERT_AT(head, TAILQ_NEXT(before, link), TAILQ_NEXT(item, link), item, link)
#define TAILQ_INSERT_TAIL(head, item, link) do { \
    TAILQ_NEXT(item, link) = NULL; (item)->link.tqe_prev = (head)->tqh_last; \
    *(head)->tqh_last = (item); (head)->tqh_last = &TAILQ_NEXT(item, link); } while (0)
#define TAILQ_INSERT_BEFORE(after, item, link) do { \
    (item)->link.tqe_prev = (after)->link.tqe_prev; TAILQ_NEXT(item, link) = (after); \
    *(after)->link.tqe_prev = (item); (after)->link.tqe_prev = &TAILQ_NEXT(item, link); } while (0)
#define TAILQ_REMOVE(head, item, link) do { \
    if (TAILQ_NEXT(item, link) != NULL) TAILQ_NEXT(item, link)->link.tqe_prev = (item)->link.tqe_prev; \
    else (head)->tqh_last = (item)->link.tqe_prev; \
    *(item)->link.tqe_prev = TAILQ_NEXT(item, link); } while (0)

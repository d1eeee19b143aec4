#include <stddef.h>
#include <sys/queue.h>

struct node {
    int value;
    SLIST_ENTRY(node) single;
    STAILQ_ENTRY(node) tailed;
    LIST_ENTRY(node) twice;
    TAILQ_ENTRY(node) both;
};
SLIST_HEAD(single, node);
STAILQ_HEAD(tailed, node);
LIST_HEAD(twice, node);
TAILQ_HEAD(both, node);

int single(struct single *list, struct node *a, struct node *b) {
    SLIST_INIT(list);
    SLIST_INSERT_HEAD(list, a, single);
    SLIST_INSERT_AFTER(a, b, single);
    SLIST_REMOVE(list, b, node, single);
    SLIST_FOREACH(a, list, single) a->value++;
    return SLIST_EMPTY(list);
}

int tailed(struct tailed *list, struct node *a, struct node *b) {
    STAILQ_INIT(list);
    STAILQ_INSERT_HEAD(list, a, tailed);
    STAILQ_INSERT_TAIL(list, a, tailed);
    STAILQ_INSERT_AFTER(list, a, b, tailed);
    STAILQ_REMOVE(list, b, node, tailed);
    STAILQ_FOREACH(a, list, tailed) a->value++;
    return STAILQ_EMPTY(list);
}

int twice(struct twice *list, struct node *a, struct node *b) {
    LIST_INIT(list);
    LIST_INSERT_HEAD(list, a, twice);
    LIST_INSERT_AFTER(a, b, twice);
    LIST_INSERT_BEFORE(a, b, twice);
    LIST_REMOVE(b, twice);
    LIST_FOREACH(a, list, twice) a->value++;
    return LIST_EMPTY(list);
}

int both(struct node *a, struct node *b) {
    struct both list = TAILQ_HEAD_INITIALIZER(list);
    TAILQ_INIT(&list);
    TAILQ_INSERT_HEAD(&list, a, both);
    TAILQ_INSERT_TAIL(&list, a, both);
    TAILQ_INSERT_AFTER(&list, a, b, both);
    TAILQ_INSERT_BEFORE(a, b, both);
    TAILQ_REMOVE(&list, b, both);
    TAILQ_FOREACH(a, &list, both) a->value++;
    TAILQ_FOREACH_REVERSE(a, &list, both, both) a->value--;
    return TAILQ_EMPTY(&list);
}

// The macros of <stdatomic.h>.
#include <stdatomic.h>
struct node { struct node *next; };
_Atomic(struct node *) top;
atomic_flag lock = ATOMIC_FLAG_INIT;
int init_and_load(void) { atomic_int n; atomic_init(&n, 4); return atomic_load(&n); }
void store(atomic_size_t *p, int v) { atomic_store_explicit(p, v, memory_order_release); }
int update(atomic_int *p, int expected) {
    atomic_fetch_add(p, 1);
    atomic_exchange(p, 2);
    return atomic_compare_exchange_strong(p, &expected, 3);
}
void push(struct node *n) {
    n->next = atomic_load_explicit(&top, memory_order_relaxed);
    while (!atomic_compare_exchange_weak_explicit(&top, &n->next, n, memory_order_release, memory_order_relaxed));
}
void spin(void) {
    while (atomic_flag_test_and_set(&lock));
    atomic_thread_fence(memory_order_acquire);
    atomic_signal_fence(memory_order_seq_cst);
    atomic_flag_clear(&lock);
}
int truth(atomic_bool *b) { atomic_store(b, 1); return atomic_load(b) + atomic_is_lock_free(b); }

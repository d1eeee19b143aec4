// The __atomic and __sync builtins.
struct two { int x, y; } __attribute__((aligned(8)));
struct three { int x[3]; };
long by_value(long *q, int **r, long e, short *s) {
    __atomic_store_n(q, 1, __ATOMIC_RELAXED);
    __atomic_add_fetch(r, 4, __ATOMIC_SEQ_CST);
    __atomic_compare_exchange_n(q, &e, 2, 1, __ATOMIC_SEQ_CST, __ATOMIC_ACQUIRE);
    __atomic_fetch_or(s, e, __ATOMIC_RELAXED);
    *r = __atomic_load_n(r, __ATOMIC_ACQUIRE);
    return __atomic_nand_fetch(q, 2, __ATOMIC_ACQ_REL);
}
void by_pointer(double *d, double v, struct two *t, volatile unsigned *u, unsigned w) {
    __atomic_load(d, &v, __ATOMIC_ACQUIRE);
    __atomic_store(d, &v, __ATOMIC_RELEASE);
    __atomic_load(u, &w, __ATOMIC_ACQUIRE);
    __atomic_exchange(t, t + 1, t + 2, __ATOMIC_SEQ_CST);
    __atomic_compare_exchange(t, t + 1, t + 2, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
}
int by_library(struct three *b) {
    __atomic_load(b, b + 1, __ATOMIC_SEQ_CST);
    __atomic_store(b, b + 1, __ATOMIC_SEQ_CST);
    __atomic_exchange(b, b + 1, b + 2, __ATOMIC_SEQ_CST);
    __atomic_compare_exchange(b, b + 1, b + 2, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    return __atomic_is_lock_free(sizeof *b, b) + __atomic_always_lock_free(4, 0);
}
int flags(char *p, _Bool *b) {
    while (__atomic_test_and_set(p, __ATOMIC_ACQUIRE));
    __atomic_clear(p, __ATOMIC_RELEASE);
    return __atomic_exchange_n(b, 1, __ATOMIC_SEQ_CST);
}
int older(volatile int *q, int v, int **p) {
    __sync_fetch_and_add(q, v);
    __sync_synchronize();
    __sync_lock_release(q);
    if (__sync_bool_compare_and_swap(q, 0, v)) return __sync_lock_test_and_set(q, 1);
    *p = __sync_val_compare_and_swap(p, &v, 0);
    return __sync_sub_and_fetch(q, 2);
}

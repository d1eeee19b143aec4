// Atomic operations in one thread.
#include <stdatomic.h>
#include <stdio.h>
struct two { int x, y; };
struct five { long x[5]; };
int main(void) {
    _Atomic int n = 5;
    _Atomic unsigned char c = 250;
    _Atomic double d = 1.5;
    _Atomic _Bool b = 0;
    int items[4] = {1, 2, 3, 4};
    int *_Atomic p = items;
    n += 3, n *= 2, n >>= 1, n ^= 1, c += 10, d *= 3, d++, b--, p++;
    int before = n--;
    printf("%d %d %d %g %d %d\n", before, n, c, d, b, p[1]);

    int expected = 0;
    int first = atomic_compare_exchange_strong(&n, &expected, 1);
    int second = atomic_compare_exchange_strong(&n, &expected, -1);
    printf("%d %d %d %d\n", first, second, expected, atomic_exchange(&n, 7));
    atomic_store(&d, 0.25);
    printf("%g %d\n", atomic_load(&d), atomic_fetch_and(&n, 5));

    atomic_flag flag = ATOMIC_FLAG_INIT;
    first = atomic_flag_test_and_set(&flag);
    second = atomic_flag_test_and_set(&flag);
    atomic_flag_clear(&flag);
    printf("%d %d %d\n", first, second, atomic_flag_test_and_set(&flag));

    signed char s = -3;
    first = __sync_bool_compare_and_swap(&s, -3, -100);
    second = __sync_fetch_and_sub(&s, 100);
    expected = __sync_and_and_fetch(&s, 0x1c);
    printf("%d %d %d %d\n", first, second, expected, __atomic_nand_fetch(&s, 8, __ATOMIC_RELAXED));

    _Atomic struct two pair = (struct two){1, 2};
    struct two copy = atomic_exchange(&pair, ((struct two){3, 4}));
    struct two now = pair;
    static _Atomic struct five large;
    struct five wanted = {{0}}, next = {{1, 2, 3, 4, 5}};
    first = atomic_compare_exchange_strong(&large, &wanted, next);
    wanted = large;
    printf("%d %d %d %ld\n", copy.y, now.x, first, wanted.x[4]);
}

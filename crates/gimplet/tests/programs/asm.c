// An `asm` with no instructions, as barriers and benchmarks use it.
#include <stdio.h>
struct box { long n; };
int main(void) {
    int a = 1, b = 2, c;
    struct box box = {7};
    register long tied asm("r10") = 5;
    asm volatile("" ::: "memory");
    asm("" : "+r"(a), "+m"(box), "+r"(box.n), "+r"(tied));
    asm("" : "=r"(a), "=r"(b) : "0"(b), "1"(a));
    asm(" " : "=r"(c) : "0"(a + 40));
    printf("%d %d %d %ld %ld\n", a, b, c, box.n, tied);
}

#include <limits.h>
#include <stdckdint.h>
#include <stdint.h>
#include <stdio.h>

static int too_large(size_t n, size_t size) { return n > SIZE_MAX / size; }

int main(void) {
    long values[] = {0, -1, 200, INT_MAX, LONG_MIN};
    for (int i = 0; i < 5; i++) {
        int sum;
        unsigned char difference;
        unsigned long product;
        int a = ckd_add(&sum, values[i], 1), b = ckd_sub(&difference, 100, values[i]);
        int c = ckd_mul(&product, (unsigned long)values[i], ULONG_MAX);
        printf("%d %d, %d %d, %lu %d, %d\n", sum, a, difference, b, product, c, too_large(values[i], i + 1));
    }
}

#include <stdio.h>

unsigned pack(unsigned row, unsigned bit) {
    return row * 8 + bit;
}

int main(void) {
    for (int n = -9; n < 9; n += 6)
        printf("%u %d\n", pack(n + 9, 13), n / 4);
}

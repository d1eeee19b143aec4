#include <stdio.h>

int main(void) {
    int start = 6, steps = 0;
    scanf("%d", &start);
    for (int n = start; n > 1; steps++)
        n = n % 2 ? 3 * n + 1 : n / 2;
    printf("%d reaches 1 in %d steps\n", start, steps);
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct item { int key, place; };
static int comparisons;

static int by_key(const void *a, const void *b) {
    comparisons++;
    return ((const struct item *)a)->key - ((const struct item *)b)->key;
}

static void first(void) { puts("first registered, last called"); }
static void second(void) { puts("second"); }
__attribute__((constructor)) static void before(void) { puts("before main"); }
__attribute__((destructor)) static void after(void) { puts("after all"); }

int main(int argc, char **argv) {
    struct item items[21];
    printf("%d %d %d\n", argc, !argv[1], rand());
    srand(42);
    for (int i = 0; i < 21; i++)
        items[i] = (struct item){rand() % 8, i};
    qsort(items, 21, sizeof *items, by_key);
    for (int i = 0; i < 21; i++)
        printf("%d.%d ", items[i].key, items[i].place);
    printf("in %d\n", comparisons);
    struct item key = {5}, *found = bsearch(&key, items, 21, sizeof key, by_key);
    key.key = 9;
    printf("%d %d\n", found->key, !bsearch(&key, items, 21, sizeof key, by_key));
    char words[][4] = {"pq", "ab", "xy", "cd"};
    qsort(words, 4, 4, (int (*)(const void *, const void *))strcmp);
    printf("%s %s %s %s\n", words[0], words[1], words[2], words[3]);
    div_t parts = div(-argc * 7, 2);
    printf("%d %d\n", parts.quot, parts.rem);
    atexit(first);
    atexit(second);
    exit(259);
}

#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_number(const char *text) {
    char *end;
    errno = 0;
    double value = strtod(text, &end);
    printf("%g %d [%s]\n", value, errno, end);
}

static void scan(const char *text, const char *format) {
    union { int integer; float real; } value = { 0 };
    char rest[20] = "";
    int count = sscanf(text, format, &value, rest);
    printf("%d %x [%s]\n", count, value.integer, rest);
}

int main(void) {
    for (int i = -1; i < 135; i += 3)
        puts(strerror(i));
    errno = ENOENT;
    printf("%m|%.4m|%30m|\n");
    printf("%2$s %1$d %2$.*3$s %4$5.1f\n", 1, "abc", 2, 2.25);
    printf("%#a %#.0a %5%|%y|%+p|%020p\n", 1.0, 1.0, (void *)16, (void *)255);

    const char *numbers[] = { "1e-400", "1e-310", "0x1p-1070", "0e-999", "1e999", "nan()x", "nan(", "1e+", "0x" };
    for (int i = 0; i < 9; i++)
        read_number(numbers[i]);
    scan("100ergs", "%f%s"), scan("1e+x", "%f%s"), scan("0xg", "%x%s"), scan("-x", "%d%s"), scan("12 ab", "%0d%s");
    char *word;
    sscanf("heap words", "%ms", &word);
    puts(word);
    free(word);
    errno = 0;
    printf("%ld ", atol("99999999999999999999"));
    printf("%d\n", errno);

    printf("%s ", setlocale(LC_ALL, NULL));
    printf("%d ", setlocale(LC_ALL, "Klingon") == NULL);
    printf("%s ", setlocale(LC_ALL, "C.UTF-8"));
    printf("%ls|%.4ls|%lc\n", L"é世界", L"é世界", L'ß');
    printf("%d %d\n", system("pause"), system(NULL) != 0);

    unsigned seed = 7;
    srand48(42);
    printf("%d ", rand_r(&seed));
    printf("%u %.12f ", seed, drand48());
    printf("%ld ", lrand48());
    printf("%ld %x %x\n", mrand48(), htons(0x1234), ntohl(0x12345678));

    char copy[8] = "-------", *text = "one Two one";
    printf("%s|%s|%s|", strcasestr(text, "tWO"), (char *)memrchr(text, 'o', 11), (char *)memmem(text, 11, "e T", 3));
    printf("%td %td ", strchrnul(text, 'z') - text, (char *)memccpy(copy, text, ' ', 7) - copy);
    printf("%s %zu\n", copy, strxfrm(NULL, text, 0));
    void *block;
    printf("%d\n", posix_memalign(&block, 12, 8));
}

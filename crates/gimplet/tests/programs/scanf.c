#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int a = 0, b = 0, used = 0;
    char word[16] = "", rest[32] = "", letter = 0;
    double real = 0;
    float single = 0;
    int count = scanf("%d,%i %15s %lf%f %c%*d %31[^\n]", &a, &b, word, &real, &single, &letter, rest);
    printf("%d: %d %d %s %g %g %c <%s>\n", count, a, b, word, real, single, letter, rest);
    printf("%d\n", getchar());
    printf("%d\n", scanf("%d", &a));
    printf("%c\n", ungetc('X', stdin));
    printf("%s|\n", fgets(word, 5, stdin));
    char *line = NULL;
    size_t size = 0;
    long length = getline(&line, &size, stdin);
    printf("%ld %s", length, line);
    free(line);
    while (scanf("%d", &a) == 1)
        printf("%d ", a);
    printf("%d %d\n", feof(stdin), scanf("%d", &a));

    count = sscanf("12345 ab-]", "%2d%3x %[]a-c-]%n", &a, &b, word, &used);
    printf("%d: %d %d %s %d\n", count, a, b, word, used);
    printf("%d %d %d\n", sscanf("", "%d", &a), sscanf("x", "%d", &a), sscanf("5%", "%d%% %d", &a, &b));

    const char *texts[] = {"  -12x", "0x1f", "017", "0x", "99999999999999999999", "1.5e3z", ".5", "1e", "0x1.8p1", "-inf", "1e999", "+"};
    for (int i = 0; i < 12; i++) {
        char *integer_end, *real_end;
        errno = 0;
        long integer = strtol(texts[i], &integer_end, 0);
        real = strtod(texts[i], &real_end);
        printf("%ld <%s> %g <%s> %d %lu\n", integer, integer_end, real, real_end, errno == ERANGE, strtoul(texts[i], NULL, 10));
    }
}

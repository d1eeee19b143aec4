#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int sign(int value) { return (value > 0) - (value < 0); }

int main(void) {
    char text[32], other[8], *source = strdup("one, two,,three");
    strcat(strcpy(text, source), "!");
    strncat(text, source, 3);
    printf("%s %zu %zu %zu\n", text, strlen(text), strspn(text, "eno"), strcspn(text, "tw"));
    printf("%s|%s|%s|%s|%d\n", strchr(text, 't'), strrchr(text, 't'), strstr(text, ",,"), strpbrk(text, "!w"), !strchr(text, 'z'));
    memmove(text + 1, text, 8);
    memset(other, '#', sizeof other);
    strncpy(other, source + 12, 6);
    printf("%s %s %d %c\n", text, other, other[5], other[6]);
    printf("%d %d %d %d\n", sign(strcmp(text, source)), strncmp(text + 1, source, 8), sign(memcmp(other, text, 2)), strcasecmp(other, "REE"));
    printf("%td %d\n", (char *)memchr(text, ',', 100) - text, !memchr(text, ',', 2));
    for (char *token = strtok(source, ", "); token; token = strtok(NULL, ", "))
        printf("<%s>", token);
    source = realloc(source, 100);
    printf(" %s\n", source);
    free(source);
    int counts[6] = {0};
    for (int c = EOF; c < 256; c++) {
        counts[0] += !!isalpha(c), counts[1] += !!(isspace)(c), counts[2] += !!ispunct(c);
        counts[3] += !!isxdigit(c), counts[4] += !!isprint(c), counts[5] += toupper(c) != tolower(c);
    }
    for (int i = 0; i < 6; i++)
        printf("%d ", counts[i]);
    puts(strerror(2));
}

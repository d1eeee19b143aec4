// Output with nothing to format uses a plainer function, unless its result is used.
#include <stdio.h>
const char greeting[] = "hello\n";

void to_puts(char *s) { printf("hi\n"); printf("%s\n", s); printf(greeting); }
void to_putchar(int c) { printf("a"); printf("%c", c); printf("%s", "b"); }
void to_nothing(FILE *f) { printf(""); fputs("", f); }
void to_stream(FILE *f, char *s) { fprintf(f, "abc"); fprintf(f, "a"); fprintf(f, "%s", s); fprintf(f, "%c", *s); }
int unchanged(FILE *f, char *s) { printf("hi"); printf("1%%\n"); printf("%s", s); fputs(s, f); return printf("hi\n"); }

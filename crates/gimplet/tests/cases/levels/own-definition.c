#include <stdio.h>
#include <stdlib.h>

int atoi(const char *s) { return *s - '0'; }
int putchar(int c) { return fputc(c, stderr); }
int both(char *s) { return putchar(atoi(s)); }

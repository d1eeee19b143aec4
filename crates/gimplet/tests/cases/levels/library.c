// record: gimple -O1
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <ctype.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sysmacros.h>
#include <threads.h>
#include <wchar.h>

int cases(char c, int wide, char *p, locale_t l) { return tolower(c) + toupper(wide) + toupper(*p++) + tolower_l('A', l); }
double numbers(char *s) { return atoi(s) + atol(s) + atoll(s) + atof(s); }
int echo(void) { return putchar(getchar()); }
int order(int x) { return htons(x) + ntohl(x); }

void use(void *, ...);
void others(void) {
    use(bsearch, getc_unlocked, getchar_unlocked, fgetc_unlocked, putc_unlocked, putchar_unlocked, fputc_unlocked,
        feof_unlocked, ferror_unlocked, getline, btowc, wctob, mbrlen, pthread_equal, thrd_equal, gnu_dev_major,
        gnu_dev_minor, gnu_dev_makedev, __cmsg_nxthdr);
}

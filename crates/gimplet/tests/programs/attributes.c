// Attributes that change what a program does.
#include <stdio.h>
int real(void) { return 3; }
int second_name(void) __attribute__((alias("real")));
int third_name(void) __attribute__((alias("second_name")));
static inline int hidden(void) { return 4; }
int shown(void) __attribute__((alias("hidden")));
int count = 1;
extern int total __attribute__((alias("count")));
#pragma weak optional
int optional(void);
static void done(int *i) { printf("done at %d\n", *i); }
int main(void) {
    total += 5;
    printf("%d %d %d %d %d\n", second_name(), third_name(), shown(), count, optional ? 1 : 0);
    for (int i __attribute__((cleanup(done))) = 0; i < 2; i++) printf("round %d\n", i);
}

#include <setjmp.h>
#include <stdio.h>

static jmp_buf handler;
static void report(int *value) { printf("end %d\n", *value); }

static int leave(int how) {
    int outer __attribute__((cleanup(report))) = 10 + how;
    for (int i = 0; i < 2; i++) {
        int inner __attribute__((cleanup(report))) = i;
        switch (how) {
        case 0: continue;
        case 1: goto out;
        case 2: return outer++;
        }
        if (how == 3)
            break;
    }
    puts("after the loop");
out:
    return -1;
}

static void descend(int depth) {
    int room[depth + 1];
    room[depth] = depth;
    if (room[depth] == 5)
        longjmp(handler, depth);
    descend(depth + 1);
}

static int interpret(const char *code) {
    static void *const table[] = {&&add, &&twice, &&done};
    int value = 0;
    goto *table[*code++ - '0'];
add:
    value++;
    goto *table[*code++ - '0'];
twice:
    value *= 2;
    goto *table[*code++ - '0'];
done:
    return value;
}

int main(void) {
    for (int how = 0; how < 4; how++)
        printf("gave %d\n", leave(how));
    volatile int tries = 0;
    int kept = 7, caught = setjmp(handler);
    printf("caught %d, try %d, kept %d\n", caught, tries, kept);
    if (++tries < 3)
        descend(0);
    int a = 1, b = 2;
    for (int i = 0; i < 3; i++) {
        int old = a;
        a = b, b = old;
    }
    printf("%d %d\n", a, b);
    return interpret("001012");
}

// A `cleanup` function is called in one place; with several ways out, `finally_tmp` says where to go on.
void release(int *);
int test(int);
int several_ways(int n) {
    while (n--) {
        __attribute__((cleanup(release))) int x = n;
        if (test(1)) continue;
        if (test(2)) break;
        if (test(3)) return 1;
    }
    return 0;
}
void from_a_condition(int a, int b) {
    {
        __attribute__((cleanup(release))) int x = a;
        if (a && b) goto first; else if (b) goto second;
    }
    test(0);
first:
    test(1);
second:
    test(2);
}
void one_way(void) { __attribute__((cleanup(release))) int x = 0; test(x); }

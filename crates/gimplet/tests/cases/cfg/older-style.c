// record: cfg
// record: cfg --gcc 8 -std=gnu17
// Where GCC 8 builds another graph than GCC 15.
int test(int *);
void two_labels(int x) {
    if (x) goto second;
first:
second:
    if (test(0)) goto first;
}
void nested_ifs(int x, int y) {
    if (x) {
        if (y) test(0); else test(&x);
    } else
        test(&y);
}
void released(int n) {
    while (n--) {
        int v[n];
        if (test(v))
            break;
    }
}

// Clobbers and the release of a variable-length array are copied for each place that control goes to.
int test(int *);
int clobbers(int n) {
    while (n--) {
        int x;
        if (test(&x)) break;
        if (x) continue;
        if (test(&x)) return 1;
    }
    return 0;
}
void arrays(int n) {
    for (int i = 0; i < n; i++) {
        int v[n];
        if (test(v)) break;
    }
}

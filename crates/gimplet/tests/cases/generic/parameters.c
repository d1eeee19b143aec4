// record: original gimple llvm
struct item { int a, b, c; };

int fixed(int a[static 3]) { return a[0]; }
int several(int n, struct item a[static 2], char b[static n], char c[], int d[restrict static 4]) { return 0; }
int inner_bound(int n, int a[static 1], int b[static n + 1][n]) { return a[0]; }
__attribute__((nonnull(1))) int with_attribute(int *p, int a[static 3], int *q) { return a[0]; }

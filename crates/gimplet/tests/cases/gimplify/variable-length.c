// A variable-length array takes stack space, which its block gives back unless alloca has taken some too.
void keep(void *);

int simple(int n) { int a[n]; a[0] = 1; keep(a); return *a; }
int rows(int n, int i) { int m[2][n]; return m[i][1]; }
int parameter(int n, int m[][n]) { return m[1][2]; }
void with_alloca(unsigned long n) { char s[n]; keep(__builtin_alloca(n)); }
int cleared(int n) { int a[n] = {}; return a[1]; }

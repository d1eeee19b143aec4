// GCC rewrites these while it parses them.
int reassociated(int x) { return (x + 1) + 2; }
int compared(int v) { return v < 10; }
int smaller(int a, int b) { return a < b ? a : b; }
int indexed(int *p, int i) { return p[i]; }
char narrowed(char a, char b) { return a + b; }

// `(D)` is the value on entry: an argument, or a variable that a path leaves uninitialised.
int argument(int a, int b) { b = 1; return a + b; }
int maybe_set(int c) { int x; if (c) x = 1; return x; }
int always_set(int c) { int x = 0; if (c) x = 1; return x; }

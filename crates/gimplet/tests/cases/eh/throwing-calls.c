// Only a call that may throw gets a temporary and, inside a try, a landing pad.
int loud(int *);
__attribute__((nothrow)) int quiet(int *);
_Noreturn void fatal(int *);
int outside(int *p) { int a = loud(p), b = quiet(p); return a + b; }
int silent(void) { int x; return quiet(&x); }
void nested(void) { int x; quiet(&x); { int y; loud(&y); } }
void only_by_throwing(void) { int x; fatal(&x); }
void endless_cleanup(int n) { __attribute__((cleanup(fatal))) int x = n; if (loud(&n)) return; loud(&n); }

// With one place to go, the clean-up stands once on the way there. With none, it is dropped.
void use(int *);
int test(int *);
void falls_through(void) { int x; use(&x); }
int two_returns(void) { int x; if (test(&x)) return 1; return 2; }
void never_left(void) { int x; for (;;) use(&x); }

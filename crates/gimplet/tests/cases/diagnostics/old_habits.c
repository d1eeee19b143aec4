// C89's habits, which are errors from C99 on.
// record: check -std=gnu17
// record: check -std=gnu89
static counter;
next() { return ++counter; }
int untyped(a) { return a; }
int implicit(void) { return helper(1); }
int *from_an_integer(void) { return 16; }
int counts(void) { for (int i = 0;;) return i; }

int promoted(char c);
int promoted(c) char c; { return c; }
int unpromoted();
int unpromoted(char c);

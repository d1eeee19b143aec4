// record: profile_estimate -O1
// record: profile_estimate -Og
void *malloc(unsigned long);
void exit(int);
void abort(void);
int g(int);
int a[10];
__attribute__((cold)) void complain(void);
__attribute__((malloc)) void *take(void);

void even(int x, int y) { if (x < y) a[0] = 1; }
void equal(int x) { if (x == 7) a[0] = 1; }
void zero(int x) { if (x == 0) a[0] = 1; }
void negative(int x) { if (x < 0) a[0] = 1; }
void null(int *p) { if (p) *p = 1; }
void real(double x, double y) { if (x == y) a[0] = 1; }
void unordered(double x, double y) { if (__builtin_isunordered(x, y)) a[0] = 1; }
void call(int x) { if (x > 5) g(1); }
void indirect(int (*f)(int), int x) { if (x > 5) f(1); }
void calls_on_both_sides(int x) { if (x > 5) g(1); else g(2); }
void jump(int x) { if (x > 5) goto out; a[0] = 1; out: a[1] = 1; }

int error_code(int *p) { if (!p) return -1; return *p; }
int *not_found(int i) { if (i > 9) return 0; return &a[i]; }
int special(int i) { if (i > 9) return 42; return a[i]; }
int ordering(int x, int y) { if (x < y) return -1; if (x > y) { g(1); return 1; } return 0; }

void expected(long x) { if (__builtin_expect(x, 0)) g(1); }
void expected_so_much(long x) { if (__builtin_expect_with_probability(x, 1, 0.8)) g(1); }
void allocated(void) { int *p = take(); if (p) g(1); }
void both_allocated(void **to) { void *p = malloc(4), *q = malloc(4); to[0] = p; to[1] = q; if (p && q) g(1); }

void fails(int x) { if (x > 5) exit(1); }
void succeeds(int x) { if (x > 5) exit(0); }
void aborts(int x) { if (x > 5) abort(); }
void aborts_after_a_call(int x) { if (x > 5) { g(1); abort(); } }
void complains_after_a_call(int x) { if (x > 5) { g(1); complain(); } }
void always_aborts(void) { abort(); }
__attribute__((cold)) void cold_itself(int x) { if (x > 5) complain(); }

void cases(int x) { switch (x) { case 1: g(1); break; case 2: exit(1); case 5: abort(); case 7: g(7); } g(9); }
void expected_case(long x) { switch (__builtin_expect(x, 2)) { case 1: g(1); break; case 2: g(2); break; default: g(9); } }

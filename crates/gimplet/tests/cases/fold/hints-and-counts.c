// record: original gimple ssa
// What is folded only as it is gimplified, and the casts that a comparison keeps.
#define likely(x) __builtin_expect((x) != 0, 1)
int g(void);

int either(int t) { if (likely(t == 0 || t == 5)) return 1; return 2; }
int all_three(int a, int b, unsigned long c) { if (likely(a && b && (c & 1))) return 1; return 2; }
int with_call(int a) { if (likely(a && g())) return 1; return 2; }
int negated(int a, int b) { if (!likely(a && b)) return 1; return 2; }
long as_value(int a, int b) { return likely(a || b); }
int variable_guess(int a, int b, int c) { if (__builtin_expect((a && b) != 0, c)) return 1; return 2; }

unsigned long count_negated(unsigned long v, long by) { return v >> -by; }
int count_from_size(int a, signed char by) { return a << (sizeof a * 8 - by); }
int count_divided(int a, long by) { return a << by / 2; }

int mapping_failed(char *p) { return p == (void *) -1; }
int mapping_null(char *p) { return p == (void *) 0; }

int constant_with_integer(const double d) { return d > 0; }
int constant_with_double(const double d) { return 0.0 < d; }
int constant_on_left(const double d, double e) { return d > e; }
int constant_on_right(const double d, double e) { return e < d; }
int constant_float(const float f) { return f > 1.0; }

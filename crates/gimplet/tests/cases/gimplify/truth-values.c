// A comparison is a _Bool, and is converted where C wants an int. A shift's count is an int or an unsigned.
int as_int(int a, int b) { return a < b; }
_Bool as_bool(int a, int b) { return a < b; }
int negated(float x) { return !(x < 1); }
int both_evaluated(int a, unsigned b) { return (a < 1) & (b > 2); }
int long_count(int a, long n) { return a >> n; }
int int_count(int a, int n) { return a >> n; }
int already_bool(_Bool b) { return b != 0; }
int expected(int a) { return __builtin_expect(a && a < 9, 0) ? 1 : __builtin_expect(a, 2); }
void expected_true(int a, int *p) { if (__builtin_expect(a && a < 9, 0)) *p = 1; }

int is_odd(int n) { return n % 2 != 0; }
int is_even(int n) { return (n & 1) == 0; }
int is_even_and_unsigned(unsigned n) { return (n & 1) == 0; }
char has_bit(int flags, int n) { return (flags & 1 << n) != 0; }
int has_other_bit(int flags) { return (flags & 2) != 0; }
int low_bit_of_call(int (*next)(void)) { return (next() & 1) != 0; }
int bit_as_condition(int flags) { if (flags & 4 ? 1 : 0) return 1; return 5; }

int bool_chooses_zero(_Bool b) { return b ? 0 : 1; }

// record: optimized -O1
// record: optimized -Og
#include <math.h>

unsigned shifts_summed(unsigned x) { return (x << 6) + (x << 16); }
int signed_shifts_summed(int x) { return (x << 3) + (x << 1); }
unsigned shift_and_itself(unsigned x) { return (x << 5) + x; }
unsigned shift_less_itself(unsigned x) { return (x << 5) - x; }
unsigned shift_used_twice(unsigned x, unsigned *out) { unsigned t = x << 6; *out = t; return t + (x << 16); }

bool not_less(int a, int b) { bool is_less = a < b; return !is_less; }
int not_less_floating(double a, double b) { return !(a < b); }
int is_no_sign(char c) { if (c == '+' || c == '-') return 0; return 1; }
int is_greatest(int a, int b, int c) { if (a >= b && a >= c) return a; return 0; }

int through_a_double(int x) { double t = x; return t; }
short narrowed_through_a_double(int x) { double t = x; return t; }
int through_a_float(int x) { float t = x; return t; }

int second_bit(int n) { int bit = 1 << n; return (bit & 4) != 0; }
int two_bits(int n) { int bit = 1 << n; return (bit & 6) != 0; }

double root_of_positive(int n) { return n > 1 ? sqrt(n) : 0; }
double root_of_unsigned(unsigned n) { return sqrt(n); }
double root_of_square(double x) { return sqrt(x * x); }

int neighbours_in_order(const int *a, int i, int n) { return i < n && a[i] < a[i + 1]; }

static __attribute__((noinline)) int is_wanted(int n) { return n % 7 == 3; }
int next_wanted(int n) { while (!is_wanted(n)) n++; return n; }

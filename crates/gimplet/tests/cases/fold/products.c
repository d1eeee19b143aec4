// Each rule fires in the function named after it, and not in its near miss.
int g(void);

int times_zero(void) { return g() * 0; }
double times_zero_miss(double d) { return d * 0; }

int times_one(int a) { return a * -1; }
int times_one_miss(int a) { return a * 2; }

int factors_combined(int a) { return a * 2 * 3; }
double factors_combined_miss(double d) { return d * 2 * 3; }

int constant_factor_last(int a, int b) { return a * 3 * b; }
int constant_factor_last_miss(int a, int b, int c) { return a * c * b; }

int times_power_of_two(int a, int b) { return a * (1 << b); }
int times_power_of_two_miss(int a, int b) { return a * (3 << b); }

int signs_cancel(int a, int b) { return -a * -b; }
int signs_cancel_miss(int a, int b) { return -a * b; }

int product_of_bits(int a, int b, int c) { return (a < b) * (b < c); }
int product_of_bits_miss(int a, int b, int c) { return (a < b) * c; }

int sign_moved_off_constant(int a) { return a / 3 * -2; }
int sign_moved_off_constant_miss(int a, int b) { return a / b * -2; }

long exact_division_undone(int *p, int *q) { return (p - q) * 4; }
long exact_division_undone_miss(int *p, int *q) { return (p - q) * 3; }

unsigned rounded_down_by_mask(unsigned u) { return u / 8 * 8; }
int rounded_down_by_mask_miss(int a) { return a / 8 * 8; }

unsigned factor_moved_in(unsigned u) { return (u + 2) * 3; }
int factor_moved_in_miss(int a) { return (a + 2) * 3; }

int divided_by_one(int a) { return a / -1; }
int divided_by_one_miss(int a) { return a / 2; }

int trivial_division(int a) { return a / a; }
double trivial_division_miss(double d) { return d / d; }

unsigned divided_by_shifted_one(int a, unsigned u) { return u / (1 << a); }
int divided_by_shifted_one_miss(int a, int b) { return b / (1 << a); }

int divisors_combined(int a) { return a / 2 / 3; }
int divisors_combined_miss(int a, int b) { return a / b / 3; }

int remainder_repeated(int a, int b) { return a % b % b; }
int remainder_repeated_miss(int a, int b, int c) { return a % b % c; }

int remainder_ignores_sign(int a) { return a % -3; }
int remainder_ignores_sign_miss(int a) { return a / -3; }

unsigned remainder_as_mask(unsigned u) { return u % 8; }
int remainder_as_mask_miss(int a) { return a % 8; }

int product_divided(int a, int b) { return a * b / b; }
unsigned product_divided_miss(unsigned u, unsigned v) { return u * v / v; }

int quotient_signs_cancel(int a) { return -a / 3; }
int quotient_signs_cancel_miss(int a, int b) { return -a / b; }

int factor_divided_out(int a) { return a * 8 / 4; }
unsigned factor_divided_out_miss(unsigned u) { return u * 8 / 4; }

typedef unsigned long size_type;
size_type factor_stays_out(size_type n) { return (n + 1) * sizeof(int); }

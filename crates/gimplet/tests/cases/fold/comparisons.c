// Each rule fires in the function named after it, and not in its near miss.
struct s { int first; int second; unsigned bits : 3; unsigned byte : 8; };
unsigned long strlen(const char *);
int abs(int);

int compared_with_itself(int a) { return a <= a; }
int compared_with_itself_miss(double d) { return d == d; }

int truth_compared(int a, int b) { return (a < b) == 0; }
int truth_compared_miss(double d, float f) { return (d < f) == 0; }

int bool_compared(bool bo) { return bo == 0; }
int bool_compared_miss(bool bo) { return bo != 0; }

int bound_nearer_zero(int a) { return a < 10; }
int bound_nearer_zero_miss(int a) { return a < -10; }

int bound_at_end_of_range(unsigned u) { return u > 0; }
int bound_at_end_of_range_miss(int a) { return a > 0; }

int never_negative(int a) { return abs(a) >= 0; }
int never_negative_miss(int a) { return -a >= 0; }

int never_zero(int a) { return (a = 5) != 0; }
int never_zero_miss(int a, int b) { return (a = b) != 0; }

int empty_string_tested(char *s) { return strlen(s) == 0; }
int empty_string_tested_miss(char *s) { return strlen(s) == 1; }

int compared_with_nan(double d) { return d == __builtin_nan(""); }
int compared_with_nan_miss(double d) { return d < __builtin_nan(""); }

int compared_with_infinity(double d) { return d < __builtin_inf(); }
int compared_with_infinity_miss(double d) { return d == __builtin_inf(); }

int negative_zero_compared(double d) { return d < -0.0; }
int negative_zero_compared_miss(double d) { return d < 0.0; }

int compared_before_conversion(int a) { return (unsigned) a == 5; }
int compared_before_conversion_miss(int a) { return (unsigned) a < 5; }

int compared_before_extension(char ch) { return ch + 1 < 500; }
int compared_before_extension_miss(int a) { return a + 1 < 500; }

int compared_as_narrow_floats(float f) { return f > 0.5; }
int compared_as_narrow_floats_miss(float f) { return f > 0.1; }

int compared_as_integers(int a) { return a > 2.5; }
int compared_as_integers_miss(long l) { return l > 2.5; }

int shared_term_cancels(int a, int b, int c) { return a + c < b + c; }
int shared_term_cancels_miss(unsigned u, unsigned v) { return u + 1 < v + 1; }

int difference_compared(int a, int b) { return a - b == 0; }
int difference_compared_miss(int a, int b) { return a - b > 0; }

int sum_compared_with_term(int a, int b) { return a + b > a; }
int sum_compared_with_term_miss(int a, int b, int c) { return a + b > c; }

int borrow_tested(unsigned u, unsigned v) { return u - v > u; }
int borrow_tested_miss(unsigned u, unsigned v) { return u - v > v; }

int factor_cancels(int a) { return a * 4 > 0; }
int factor_cancels_miss(unsigned u) { return u * 4 == 0; }

int negations_compared(int a, int b) { return -a < -b; }
int negations_compared_miss(int a, int b) { return -a < b; }

int addend_moved_across(int a) { return a + 1 < 10; }
int addend_moved_across_miss(unsigned u) { return u + 1 < 10; }

int quotient_compared(int a) { return a / 10 == 3; }
int quotient_compared_miss(int a, int b) { return a / b == 3; }
int quotient_beyond_range(unsigned long u) { return u / -1UL == 1UL << 63; }
int quotient_far_beyond_range(unsigned long u) { return u / -1UL < -2UL; }

int quotient_is_zero(unsigned u, unsigned v) { return u / v == 0; }
int quotient_is_zero_miss(int a, int b) { return a / b == 0; }

int divisibility_by_hand(int a, int b) { return a / b * b == a; }
int divisibility_by_hand_miss(int a, int b, int c) { return a / b * b == c; }

int product_overflow_tested(unsigned n, unsigned size) { return n > -1u / size; }
int product_overflow_tested_miss(unsigned n, unsigned size) { return n >= -1u / size; }

int addends_combined(int a, int b) { return a + 2 < b + 5; }
int addends_combined_miss(unsigned u, unsigned v) { return u + 2 < v + 5; }

int addend_nearer_zero(int a, int b) { return a <= b - 1; }
int addend_nearer_zero_miss(int a, int b) { return a < b - 1; }

int impossible_bits(int a) { return (a & 6) == 1; }
int impossible_bits_miss(int a) { return (a & 6) == 2; }

int xor_compared(int a, int b) { return (a ^ b) == 0; }
int xor_compared_miss(int a, int b) { return (a ^ b) < 0; }

int single_bit_against_zero(int a) { return (a & 4) == 4; }
int single_bit_against_zero_miss(int a) { return (a & 6) == 6; }

int sign_bit_tested(unsigned u) { return u >> 31 != 0; }
int sign_bit_tested_miss(unsigned u) { return u >> 30 != 0; }

int high_bits_tested(int a) { return (a & -8) == 0; }
int high_bits_tested_miss(int a) { return (a & -7) == 0; }

int shifted_bit_tested(int a, int b) { return (a & 1 << b) != 0; }
int shifted_bit_tested_miss(int a, int b) { return (a & 3 << b) != 0; }

int shifted_constant_compared(int a) { return 3 << a == 12; }
int shifted_constant_compared_miss(int a, int b) { return b << a == 12; }

int remainder_tested_as_mask(int a) { return a % 2 == 0; }
int remainder_tested_as_mask_miss(int a) { return a % 2 == 1; }

int masked_values_compared(int a, int b, int c) { return (a & c) == (b & c); }
int masked_values_compared_miss(int a, int b, int c) { return (a & c) == (b & 3); }

int masked_value_bounded(unsigned u) { return (u & 15) > 3; }
int masked_value_bounded_miss(unsigned u) { return (u & 15) > 4; }

int bit_field_tested_in_place(struct s *r) { return r->bits == 2; }
int bit_field_tested_in_place_miss(struct s *r) { return r->bits > 2; }

int no_bits_outside_mask(int a, int b) { return (a & 26) != a || (b | 2) == 2; }
int no_bits_outside_mask_miss(int a, int b) { return (a & b) == a; }

struct packed_flags { unsigned kind : 3; };
extern struct packed_flags all_flags[4];
int bit_field_at_variable_index(int i) { return all_flags[i].kind == 2 || all_flags[1].kind == 2; }

int absolute_value_bounded(int a, int b) { return __builtin_abs(a - b) <= 1; }
int absolute_value_bounded_miss(int a, int b) { return __builtin_abs(a - b) > 1; }

int exact_quotients_compared(int *p, int *q) { return p - q < q - p; }
int exact_quotients_compared_miss(int *p, int *q, long *r, long *s) { return p - q < r - s; }

int extreme_compared_with_operand(int a, int b) { return (a < b ? a : b) == a; }
int extreme_compared_with_operand_miss(int a, int b, int c) { return (a < b ? a : b) == c; }

int extreme_compared_with_constant(int a) { return (a < 9 ? a : 9) > 3; }
int extreme_compared_with_constant_miss(int a, int b) { return (a < b ? a : b) > 3; }

int complement_tested(int a) { return (~a & 2) != 0; }
int complement_tested_miss(int a) { return (~a & 6) != 0; }

int shifted_field_compared(int a) { return (a >> 4 & 3) == 1; }
int shifted_field_compared_miss(int a) { return (a >> 4 & 3) < 3; }

int moving_bit_tested(int n) { return (1 << n & 4) != 0; }
int moving_bit_tested_miss(int n) { return (1 << n & 6) != 0; }

unsigned carry_tested(unsigned u) { return u + 5 < u; }
unsigned carry_tested_miss(unsigned u, unsigned v) { return u + v < u; }

unsigned remainder_below_divisor(unsigned u, unsigned v) { return u % v < v; }
unsigned remainder_below_divisor_miss(unsigned u) { return (int) u % 10 < 10; }
int impossible_bits_of_register(volatile int *p) { return (*p & 16) == 1; }
int sum_below_addend(unsigned u) { return u + 5 <= 4; }
int sum_below_addend_miss(unsigned u) { return u + 5 <= 5; }

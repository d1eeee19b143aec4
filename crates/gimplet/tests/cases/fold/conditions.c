// Each rule fires in the function named after it, and not in its near miss.
int g(void);

int negation_pushed_in(int a, int b, int c) { return !(a < b && b < c); }
int negation_pushed_in_miss(double d, float f) { return !(d < f); }

int constant_condition(int a) { return 1 && a; }
int constant_condition_miss(void) { return g() && 1; }

int opposite_conditions(double d, float f) { return d < f && !(d < f); }
int opposite_conditions_miss(double d, float f) { return d < f && !(f < d); }

int bound_implies_strict(int a, unsigned u, unsigned v) { return u < v && u + 1 > a; }
int bound_implies_strict_miss(int a, unsigned u, unsigned v) { return u < v && u + 2 > a; }

int operator_on_truths(int a, int b, int c) { return (a < b) & (b < c); }
int operator_on_truths_miss(int a, int b, int c) { return (a < b) & c; }

int constant_choice(int a, int b) { return 1 ? a : b; }
int constant_choice_miss(int a, int b, int c) { return c ? a : b; }

int equal_arms(int a, int c) { return c ? a : a; }
int equal_arms_miss(int c) { return c ? g() : g(); }

int negated_condition(int a, bool bo) { return bo ? 1 : a; }
int negated_condition_miss(int a, int b, double d, float f) { return !(d < f) ? a : b; }

int repeated_condition(int a, int b, int c) { return c ? (c ? a : b) : a * b; }
int repeated_condition_miss(int a, int b, int c) { return c ? (c ? a : b) : g(); }

int choice_as_extreme_of_constant(int a) { return a < 10 ? a : 10; }
int choice_as_extreme_of_constant_miss(int a) { return a < 10 ? a : 11; }

int choice_as_absolute(int a) { return a < 0 ? -a : a; }
double choice_as_absolute_miss(double d) { return d < 0 ? -d : d; }

int choice_as_extreme(int a, int b) { return a > b ? a : b; }
double choice_as_extreme_miss(double d, float f) { return d > f ? d : f; }

int choice_of_extremes(int a) { return a < 0 ? 0 : a > 255 ? 255 : a; }
int choice_of_extremes_miss(int a) { return a < 0 ? 5 : a > 255 ? 255 : a; }

int known_in_arm(int a) { return a ? 5 : a; }
int known_in_arm_miss(int a, int b) { return a ? 5 : b; }

int simpler_arm_last(int a, int c) { return c ? 1 : a; }
int simpler_arm_last_miss(int a, int c) { return c ? a : 1; }

int choice_as_truth(int a, int b) { return a < b ? 1 : 0; }
int choice_as_truth_miss(int a, int b) { return a < b ? 3 : 0; }

int choice_as_bit(int a) { return a & 4 ? 4 : 0; }
int choice_as_bit_miss(int a) { return a & 4 ? 5 : 0; }

int choice_as_connective(int a, int b, int c) { return a < b ? b < c : 0; }
int choice_as_connective_miss(int a, int b, int c) { return a < b ? b < c : 2; }

unsigned applied_if_bit_set(unsigned u) { return u & 1 ? u >> 1 ^ 0xedb88320 : u >> 1; }
unsigned applied_if_bit_set_miss(unsigned u) { return u & 2 ? u >> 1 ^ 0xedb88320 : u >> 1; }

int complemented_if_negative(int a, int b) { return a < 0 ? ~b : b; }
int complemented_if_negative_miss(int a, int b) { return a < 5 ? ~b : b; }

int sum_limited(int a) { return a > 0 ? a - 1 : 0; }
int sum_limited_miss(int a) { return a > 0 ? a - 1 : 5; }

unsigned decremented_unless_zero(unsigned u) { return u ? u - 1 : 0; }
unsigned decremented_unless_zero_miss(unsigned u) { return u ? u - 2 : 0; }

int needless_special_case(int a, int b) { return a ? a * b : 0; }
int needless_special_case_miss(int a, int b) { return a ? a + b : 0; }

int signs_compared(int a, int b) { return (a < 0) != (b < 0); }
int signs_compared_miss(int a, int b) { return (a > 0) != (b > 0); }

int zero_tests_merged(int a, int b) { return (a == 0) & (b == 0); }
int zero_tests_merged_miss(int a, int b) { return (a == 0) | (b == 0); }

int comparisons_merged(int a, int b) { return (a < b) | (a == b); }
int comparisons_merged_miss(int a, int b, int c) { return (a < b) | (a == c); }

int bounds_merged(int a, int b, int c) { return (a < c) & (b < c); }
int bounds_merged_either(int a, int b, int c) { return (c >= a) | (b <= c); }
int bounds_merged_constant(int a, int c) { return (c > 0) & (a < c); }
int bounds_merged_miss(int a, int b, int c) { return (a < c) & (b <= c); }
int bounds_merged_miss_constant(int a, int b) { return (a < 5) & (b < 5); }
int bounds_merged_miss_floating(double a, double b, double c) { return (a < c) & (b < c); }

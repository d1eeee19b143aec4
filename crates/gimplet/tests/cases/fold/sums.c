// Each rule fires in the function named after it, and not in its near miss.
int g(void);

int adding_zero(int a) { return a + 0; }
double adding_zero_miss(double d) { return d + 0.0; }

int subtracting_itself(int a) { return a - a; }
double subtracting_itself_miss(double d) { return d - d; }

int subtracting_from_zero(int a) { return 0 - a; }
double subtracting_from_zero_miss(double d) { return 0.0 - d; }

int remainder_by_hand(int a, int b) { return a - a / b * b; }
int remainder_by_hand_miss(int a, int b, int c) { return a - a / b * c; }

int adding_a_negation(int a, int b) { return a + -b; }
int adding_a_negation_miss(int a, int b) { return a + ~b; }

int terms_cancel(int a, int b) { return (a + b) - a; }
int terms_cancel_miss(int a, int b, int c) { return (a + b) - c; }

int constants_combined(int a) { return (a + 1) + 2; }
double constants_combined_miss(double d) { return (d + 1) + 2; }

int complement_in_sum(int a) { return ~a + 1; }
int complement_in_sum_miss(int a, int b) { return ~a + b; }

int disjoint_masks_added(int a, int b) { return (a & 1) + (b & 2); }
int disjoint_masks_added_miss(int a, int b) { return (a & 3) + (b & 2); }

int adding_itself(int a) { return a + a; }
int adding_itself_miss(void) { return g() + g(); }

int multiple_subtracted(int a) { return a * 3 - 6; }
int multiple_subtracted_miss(int a) { return a * 3 - 7; }
unsigned multiple_wrapped(unsigned u) { return u * 5 + 0xfffffff6; }
unsigned multiple_added(unsigned u) { return u * 5 + 10; }

int subtracting_a_constant(int a) { return a - 1; }
double subtracting_a_constant_miss(double d) { return d - 1; }

int subtraction_as_addition(int a, int b) { return a - b * 3; }
int subtraction_as_addition_miss(int a, int b) { return a - b * 4; }

unsigned products_gathered(int a, unsigned u, unsigned v) { return (u * 3 + a) + v * 5; }
int products_gathered_miss(int a, int b, int c) { return (a * 3 + c) + b * 5; }

int common_factor(int a, int b) { return a * 4 + b * 4; }
int common_factor_miss(int a, int b) { return a * 4 + b * 3; }

unsigned addend_joins_product(unsigned u) { return (u + 1) * 2 + 1; }
int addend_joins_product_miss(int a) { return (a + 1) * 2 + 1; }

int factored_once(int n, int m) { return (32 + 8ul * n) * m * 2; }

int division_undone(int a, int b) { return a / b * b + a % b; }
int division_undone_miss(int a, int b, int c) { return a / b * b + a % c; }

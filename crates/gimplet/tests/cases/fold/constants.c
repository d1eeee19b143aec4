// Each rule fires in the function named after it, and not in its near miss.
int g(void);

long constant_conversion(void) { return 3; }
int constant_conversion_miss(void) { return (int) 1e30; }

int constant_operand(void) { return -(3); }
int constant_operand_miss(int a) { return -a; }

int constant_comparison(void) { return 2 < 3; }
int constant_comparison_miss(int a) { return a < 3; }

int constant_operands(void) { return 2 * 3; }
int constant_operands_miss(void) { return 1 / 0; }

int canonical_order(int a) { return 2 * a; }
int canonical_order_miss(int a) { return 2 - a; }

unsigned regrouped(unsigned u, unsigned v) { return (u + 1) + (v + 2); }
int regrouped_miss(int a, int b) { return (a + 1) + (b + 2); }

int unary_past_comma(int a) { return -(g(), a); }
int unary_past_comma_miss(void) { return -g(); }

long unary_into_arms(int a, int b, int c) { return c ? a : b; }
int unary_into_arms_miss(int a, int b, int c) { return c ? a : b; }

int binary_past_comma(void) { return (g(), 2) + 3; }
int binary_past_comma_miss(void) { return g() + 3; }

int binary_into_arms(int c) { return (c ? 1 : 2) * 4; }
int binary_into_arms_miss(int a, int c) { return (c ? 1 : 2) * a; }

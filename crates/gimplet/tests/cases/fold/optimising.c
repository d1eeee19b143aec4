// record: original -O1
// record: gimple -O1
int g, call(int);
void use(void *);
struct flags { unsigned low : 3, high : 4; int sign : 5; };
enum colour { RED, GREEN, BLUE, BLACK };

int idle_condition(int x) { return call(x) || 0; }
int idle_condition_miss(int x) { return call(x) && 1; }

int condition_factored(int *p, int *q, int *r) { return (*p && *q) || (*p && *r); }
int condition_factored_miss(int *p, int *q) { return (*p && call(1)) || (*p && *q); }
int effects_come_last(int *p, int *q) { return (*p && *q) || (*p && call(1)); }
int common_last_test(int *p, int *q, int *r) { return (*p || *r) && (*q || *r); }

int range_test(char c) { return c >= 'a' && c <= 'z'; }
int range_test_miss(char c, char d) { return c >= 'a' && d <= 'z'; }
int outside_a_range(int x) { return x < 1 || x > 12; }
int from_zero(long x) { return x >= 0 && x < 100; }
int neighbours(enum colour e) { return e == GREEN || e == BLUE || e == BLACK; }
int negative_neighbours(int x) { return x == -1 || x == -2; }
int up_to_the_sign_bit(unsigned char c) { return c >= 1 && c <= 127; }
int one_implies_the_other(int x) { return x > 3 && x > 7; }
int never(int x) { return x < 3 && x > 7; }
int always(unsigned u) { return u < 8 || u > 2; }
int end_cut_off(int *p) { return *p >= 5 && *p != 5; }
int masked(int x) { return (x & 7) == 2 || (x & 7) == 3; }
int changes_between(volatile int *p) { return *p >= 1 && *p <= 9; }

int value_tested_twice(char *s) { return *s == ' ' || *s == '\t' || *s == '\n'; }
int value_tested_twice_miss(char *s) { return s[0] == ' ' || s[1] == '\t'; }

int condition_already_decided(int *p, int *q) { return *p < *q || (*p >= *q && g); }
int condition_already_decided_miss(int *p, int *q) { return *p < *q || (*p > *q && g); }
int decided_afterwards(int *p, int *q) { return (g || *p == *q) && *p != *q; }

int same_operands_compared(int a, int b) { return a < b || a == b; }
int same_operands_compared_miss(double a, double b) { return a == b || a < b; }
int floats_trap_alike(double a, double b) { return a < b || a == b; }
int floats_differ(double a, double b) { return a < b || a > b; }

int zero_tests_joined(int a, int b) { return a || b; }
int zero_tests_joined_miss(int a, long b) { return a || b; }
int all_zero(int *p, int b, int c) { return !*p && !b && !c; }

int both_sides_evaluated(int i, int n, int *p) { return i < n && p; }
int both_sides_evaluated_miss(int i, int n, int *p) { return i < n && p[i]; }
int in_pairs(int a, int b, int c, int d, int e) { return a < b && b < c && c < d && d < e && e < 9; }
int global_is_loaded(int a) { return a > 0 && g > 0; }
int ordering_may_trap(double a, int n) { return n > 0 && a > 0; }
int address_taken_between(int a, int b) {
    int before = a > 0 && b > 0;
    use(&b);
    return before + (a > 0 && b > 0);
}

double exact_reciprocal(double x) { return x / 2; }
double exact_reciprocal_miss(double x) { return x / 10; }
float extreme_reciprocals(float x) { return x / 0x1p127f + x / 0x1p-140f + x / -0.25f; }

int bit_fields_compared_in_place(struct flags *p, struct flags *q) { return p->high == q->high; }
int bit_fields_compared_in_place_miss(struct flags *p, struct flags *q) { return p->low == q->high; }

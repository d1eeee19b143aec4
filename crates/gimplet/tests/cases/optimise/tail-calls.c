// record: tailr1 -O2
struct node { struct node *next; int value; };
int g;
void use(void *);
int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
int factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }
int length(struct node *n) { return n ? 1 + length(n->next) : 0; }
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int sum_and_product(int n) { return n == 0 ? g : sum_and_product(n - 1) * 3 + n; }
int alternating(int n) { return n == 0 ? g : n - alternating(n - 1); }
int other_type(unsigned n) { return n == 0 ? g : n + other_type(n >> 1); }
char *offset(char *p, long n) { return n == 0 ? p : offset(p, n - 1) + n; }
void unchanged_parameter(struct node *n, int *out) { if (n) { *out += n->value; unchanged_parameter(n->next, out); } }
int two_calls(int n, int k) { if (n > k) return two_calls(n - k, k); if (n < k) return 2 * two_calls(n, k - n); return g; }
double floating_miss(int n) { return n == 0 ? 1.0 : floating_miss(n - 1) * n; }
int load_after_miss(struct node *n) { return n ? load_after_miss(n->next) + n->value : 0; }
int division_miss(int n) { return n == 0 ? g : division_miss(n - 1) / 2; }
void own_variable_miss(int *p, int n) { int x = *p + n; if (n) own_variable_miss(&x, n - 1); else g = x; }

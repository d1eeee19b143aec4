// record: einline -O2
// record: einline -O1
struct pair { int x, y; };
int g, table[4][4];
void use(void *);
void stop(int) __attribute__((noreturn));
static int never_called(int x) { return x; }
static int square(int x) { return x * x; }
static inline int larger(int a, int b) { if (a > b) return a; return b + g; }
static inline void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
static int first(const struct pair *p) { return p->x; }
static int sum(struct pair p) { return p.x + p.y; }
static int narrow(char c) { return c + g; }
static int apply(int (*f)(int), int x) { return f(x); }
static void noisy_if_odd(int x) { if (x & 1) { use(0); use(0); use(0); use(0); } g = 1; }
static int mix(int a, int b) { return ((a * b + 3) ^ (a - b)) * ((a | 5) + (b & 6)) / (a * 7 - (b >> 2)); }
static void two_calls(int x) { use(0); use(0); g = x; }
static void large_frame(void) { char b[300]; use(b); }
static void small_frame(void) { char b[200]; use(b); }
static void variable_length(int n) { char b[n]; use(b); }
static int indexed(int i, int j) { return table[i][j] + table[j][i] * g; }
static void fail(int x) { use(0); stop(x); }
__attribute__((noinline)) static int kept(int x) { return x + 1; }
__attribute__((always_inline)) static inline int demanded(int x) { return square(x) + 2; }

int smaller_than_the_call(int n) { return square(n); }
int declared_inline(int n) { return larger(n, 3); }
int addresses_no_longer_taken(int a, int b) { swap(&a, &b); return a - b; }
int argument_keeps_its_type(struct pair *p) { return first(p); }
int aggregate_argument(struct pair p) { return sum(p); }
int narrowed_argument(char c) { return narrow(c) + narrow('a'); }
int call_becomes_direct(int n) { return apply(square, n); }
void branch_ruled_out(void) { noisy_if_odd(2); }
void branch_ruled_out_miss(int n) { noisy_if_odd(n); }
int constants_cost_nothing(void) { return mix(9, 4); }
int constants_cost_nothing_miss(int a, int b) { return mix(a, b); }
void calls_count_again(int n) { two_calls(n); }
void frames(void) { large_frame(); small_frame(); }
void with_variable_length(void) { variable_length(g); }
int constant_subscripts(void) { return indexed(1, 2); }
int subscripts_cost_miss(int i) { return indexed(i, i + 1) + indexed(i, 0); }
void elements_as_arguments(void) { int a[2]; use(a); swap(&a[0], &a[1]); use(a); }
void cold_call(int n) { if (n) fail(n); }
int forbidden(int n) { return kept(n); }
int calls_brought_on_demand(int n) { return demanded(n); }

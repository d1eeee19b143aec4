// record: original gimple ssa -O1
void use(const void *);
int total;
const int limit = 3;
int *const target = &total;

int read(int i) {
    const int n = 4, twice = n * 2, copy = i;
    static const double scale = 8;
    const char *const name = "abc";
    const volatile int port = 1;
    use(&n);
    return twice + copy + i / scale + name[i] + port;
}

int globals(int i) { return *target + limit * i; }

int known_bound(int i) {
    const int n = 5;
    int a[n][n + 1];
    use(a);
    return a[i][2] + sizeof a;
}

int unknown_bound(int n) {
    int a[n];
    use(a);
    return a[0];
}

int may_become_constant(int x, int *p) {
    const int n = 1;
    return __builtin_constant_p(x) + __builtin_constant_p(n) + __builtin_constant_p(p) + __builtin_constant_p(x++);
}

float root(float f) { return __builtin_sqrt(f); }
float root_of_a_double(int i) { return __builtin_sqrt(i); }
long rounded(double d, float f, int i) { return (long)__builtin_floor(d) + (long)__builtin_ceilf(f) + (long)__builtin_floor(i); }
int rounded_to_int(double d) { return __builtin_floor(d); }
float root_of_a_sum(float x, float y) { return __builtin_sqrt(x * x + y * y); }

int local_tables_wait(void) {
    static const char text[] = "abc";
    const int table[] = {1, 2, 3};
    return text[1] + __builtin_strlen(text) + table[1];
}

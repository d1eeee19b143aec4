typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

int order(double _Complex a, double _Complex b) { return a < b; }
double _Complex remainder_of(double _Complex a) { return a % 2; }
void *pointer(double _Complex a) { return (void *)a; }
int tested(ints v) { return v ? 1 : 0; }
ints mixed(ints a, floats b) { return a + b; }
ints narrowed(ints a, long n) { return a + n; }
ints assigned(floats b) { return b; }
int resized(ints v) { return (int)v; }

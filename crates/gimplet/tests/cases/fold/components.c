typedef double _Complex complex;
typedef int ints __attribute__((vector_size(16)));

complex unary_on_components(void) { return -2.0i; }
complex unary_on_components_miss(complex z) { return -z; }
complex undone_twice(complex z) { return ~~z; }
complex undone_twice_miss(complex z) { return -~z; }
double part_of_complex(complex a, complex b) { return __builtin_creal(a + b); }
double part_of_complex_miss(complex a, complex b) { return __builtin_creal(a * b); }
complex binary_on_components(void) { return 2.0i * 3.0i; }
complex binary_on_components_miss(complex z) { return z * 3.0i; }
complex complex_from_parts(void) { return __builtin_complex(1.0, 2.0); }
complex complex_from_parts_miss(double x) { return __builtin_complex(x, 2.0); }
ints neutral_vector(ints v) { return v * 1; }
ints neutral_vector_miss(ints v) { return v * 3; }
ints negated_components(ints a, ints b) { return a - -b; }
ints negated_components_miss(ints a, ints b) { return a * -b; }

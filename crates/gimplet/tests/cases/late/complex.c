// record: cplxlower0 optimized
typedef _Complex double C;
C G, H;
C ext(C);

C sum(C a, C b) { return a + b; }
C product(C a, C b) { C r = a * b; return r; }
_Complex float quotient(_Complex float a, _Complex float b) { return a / b; }
_Complex long double wide(_Complex long double a) { return a * a; }
C mixed(C a, double k) { return -a * k + 1.0 - ~a; }
int compared(C a, C b) { if (a == b) return 1; return a != G; }
int differ(C a) { if (a != 1.0) return 1; return 0; }
C in_a_loop(C *p, int n) { C s = 0; for (int i = 0; i < n; i++) s += p[i]; G = s; return ext(s); }
C chosen(int n, C a, C b) { return n ? a : b; }
double unset(int n) { C z; if (n) z = G; z = z + z; return __real__ z; }
void moved(void) { G = ext(H); }
double on_an_axis(double x) { C z = x; z = -z; return __builtin_cabs(z); }
void shared(volatile C *p) { *p = *p + 1; }
void only_stored(volatile C *p, C a) { *p = a; }
void only_loaded(volatile C *p) { ext(*p); }
void constants(C a) { C b = 1, c = 2; G = b + c; H = b - a; H = b + a; H = a - b; if (b == c) G = a - a; }
int checked(int a, C c) { int r; G = c; return __builtin_add_overflow(a, a, &r); }

C passed_on(void) { return ext(1.0); }
C put_together(double x) { return __builtin_complex(x, x); }
double taken_apart(C a) { return __real__ a; }

// The name of its temporary counts the variables for parts above.
C fetched(__builtin_va_list list) { return __builtin_va_arg(list, C); }

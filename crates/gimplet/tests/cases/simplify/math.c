// Some calls to <math.h> need no call. Rounding is one, if the operand surely has no fraction.
#include <math.h>
double global;

double whole(int a, int b) { return ceil(a / b) + round(a + 1.0) + floor(floor(global)); }
double not_whole(int a, int b) { return ceil((double)a / b) + round(a + 0.5); }
double powers(double x) { return pow(x, 1) + pow(x, 0) + pow(x, -1) + pow(1, x) + pow(x, 2); }
double same_twice(double x) { return fmax(x, x) + copysign(x, 2) + copysign(x, -2); }
double reordered(double x) { return fmin(global, x) + fmin(x, global) + fmax(1, x); }

double floor_of_unsigned(unsigned n) { return floor(sqrt(n)) + floor(n / 2.0 + 1); }
double floor_of_powers(double x) { return floor(pow(x, 2)) + floor(pow(10, x)) + floor(exp(x)); }
float floor_of_square(float x) { return floorf(x * x); }
double floor_of_signed(int n) { return floor(sqrt(n)) + floor(pow(n, 3)); }

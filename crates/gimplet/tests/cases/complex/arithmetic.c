#include <complex.h>

double complex unit = 1 + 2 * I, last;
float complex narrow;

double complex both(double complex a, double complex b) { return a * b + a / b - (-a) + ~b; }

double complex with_real(double complex a, double x)
{
  double complex z = x + 2.0 * I;
  z = a * x;
  z = x * a;
  z = x / a;
  z = a / x;
  z = x - a;
  z = a - x;
  z = a + 1;
  z += x;
  z *= a;
  z = x + x * I;
  return z;
}

double complex converted(double complex a, float complex b, double x, int n)
{
  narrow = a;
  last = b;
  last = x;
  last = n;
  last = 0;
  last = I;
  x = a;
  n = a;
  x += a;
  n += a;
  narrow *= a;
  return x ? unit : 1;
}

int tested(double complex a, float complex b, double x)
{
  if (a)
    return a == b;
  _Bool any = b;
  return !a + (a != x) + (a && any);
}

float complex single(float complex a) { return a * a / 2; }

long double complex extended(long double complex a, long double complex b) { return a * b + extended(b, a); }

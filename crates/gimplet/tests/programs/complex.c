#include <complex.h>
#include <stdio.h>
#include <tgmath.h>

struct signal { int id; float complex gain; } shared = { 1, 2 - I };
static const double complex roots[] = { 1, I, -1, -I };

static void show(const char *name, double complex z) { printf("%s %.14g %.14g\n", name, creal(z), cimag(z)); }

static long double complex square(long double complex z) { return z * z; }

static int escapes(double complex c)
{
  double complex z = 0;
  int n = 0;
  while (cabs(z) < 2 && n < 50) {
    z = z * z + c;
    n++;
  }
  return n;
}

int main(void)
{
  double complex a = 1.5 + 2 * I, b = CMPLX(-0.25, 3), total = 0;
  float complex f = a;
  show("sum", a + b);
  show("product", a * b);
  show("quotient", a / b);
  show("mixed", 2 / a - b * 3 + 1);
  show("conjugate", ~a - conj(b));
  show("float", f * shared.gain / (f + 1));
  show("long", square(a) / b);
  for (int i = 0; i < 8; i++)
    total += i * roots[i & 3];
  show("total", total);
  __real__ total = 7;
  __imag__ total += 1;
  show("parts", total);
  printf("%d %d %d %d %d\n", a == b, a != b, !a, (int)a, escapes(0.3 + 0.6 * I));
  printf("%.14g %.14g %g\n", cabs(a), carg(b), cabsf(f));
  show("exp", exp(a));
  show("log", log(a) + log(b / 3));
  show("sqrt", sqrt(b) + csqrt(total - 11 - cimag(total) * I));
  show("pow", pow(a, b));
  show("trigonometric", sin(a) + cos(b) + tan(a));
  show("hyperbolic", sinh(a) + cosh(b) + tanh(a));
  printf("%g %zu %zu\n", crealf(cexpf(f)), sizeof sqrt(f), sizeof sqrt(2.0f));
}

#include <complex.h>
#include <stdarg.h>

struct signal { int id; float complex gain; } shared = { 1, 2 - I };
static const double complex roots[] = { 1, I, -1, -I };
double complex last;
float complex scale(float complex z, double complex by);

double halves(double complex a, double complex *p)
{
  __real__ a = 1;
  __imag__ *p = 2;
  __real__ last += 1;
  return __real__ a + __imag__ last + __imag__ (a * a);
}

double functions(double complex a, double x, double y)
{
  last = __builtin_complex(x, y);
  last = cexp(I * x);
  last = conj(last);
  return creal(a) + cimag(last) + cabs(a) + carg(a);
}

double complex sum(const double complex *p, int n)
{
  double complex total = 0;
  for (int i = 0; i < n; i++)
    total += p[i] * roots[i & 3];
  return total;
}

struct signal members(struct signal s, struct signal *out)
{
  struct signal fresh = { s.id };
  double complex pair[2] = { s.gain, last };
  out->gain = scale(s.gain, pair[1]);
  fresh.gain = (s.id++, shared.gain);
  return fresh;
}

double complex next(va_list list) { return va_arg(list, double complex); }

const float complex turn = 2 + I;

float turned(float complex z)
{
  (void)z;
  z *= turn;
  return z + turn;
}

int draw(void);

double distance(double complex z)
{
  double complex guess = draw() + draw() * I;
  return __builtin_fabs(cabs(guess - z));
}

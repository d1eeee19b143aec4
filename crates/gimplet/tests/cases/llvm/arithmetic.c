// Signs, widths and constants in scalar expressions.
int signs(int i, unsigned u, long l) { return i / 2 + u / 2 + (i >> l) + (u >> 1) + -i + -u; }
long one_widening(char c, long l) { return c + l; }
double two_conversions(char c, double d) { return c + d; }
void narrow_steps(char c, int i, bool b, float f) { c++; i--; b++; b--; f++; c <<= 1; }
double fused(double a, double b, double c) { return (a * b + c) / (c - a * b) / (-(a * b) + c); }
double not_fused(double a, double b, double c) { double p; return (p = a * b) + c + 2.0 * 3; }
void undefined_is_poison(int *p) { *p = 1 / 0; *p = 1 << 33; *p = 2147483647 + 1; }
void addresses(long l, int i, void *p) { l = (long)p; p = (void *)(long)i; p = (void *)5; }
double decimal_or_hexadecimal[] = {0.1, 0.3, 7.8, 1e-20, 1e100, 1.0 / 3, -0.0};

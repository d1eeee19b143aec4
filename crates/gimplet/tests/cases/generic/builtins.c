// Calls that GCC evaluates or spells out while it parses.
#include <math.h>
#include <stdlib.h>
#include <string.h>

int evaluated(void) { return strlen("abc") + strcmp("a", "b") + __builtin_popcount(7) + sqrt(16); }
double domain_error_stays(void) { return sqrt(-1); }
int expanded(int a, double d) { return abs(a) + isnan(d) + isfinite(d); }
int one_byte(const void *a, const void *b) { return memcmp(a, b, 1); }
int two_bytes(const void *a, const void *b) { return memcmp(a, b, 2); }
int hinted(int a, int b) { return __builtin_expect(a && b, 1); }

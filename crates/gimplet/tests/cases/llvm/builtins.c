// Calls that become instructions or intrinsics, beside some that stay calls.
#include <math.h>
#include <stdlib.h>
#include <string.h>
double real(double d) { return fabs(d) + floor(d) + fmin(d, 1) + sqrt(d); }
int classes(double d) { return isnan(d) + isinf(d) + signbit(d) + isless(d, 1) + fpclassify(d); }
int bits(unsigned u, long l) { return __builtin_popcount(u) + __builtin_clzl(l) + __builtin_ffs(u) + abs(u); }
bool overflows(int i, char *narrow) { return __builtin_add_overflow(i, i, narrow); }
void memory(char *p, int n) { long a[4]; memcpy(a, p, n); memset(p, n, 3); p = malloc(strlen("abc") + strlen(p)); }
long sizes(char *p) { char a[10]; return __builtin_object_size(a + 2, 0) + __builtin_object_size(p, 0); }

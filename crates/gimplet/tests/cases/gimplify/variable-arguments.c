// va_arg is an internal call, which stays even if its value is unused.
#include <stdarg.h>
struct pair { int a, b; };

int second(int n, ...) { va_list ap; va_start(ap, n); va_arg(ap, int); int x = va_arg(ap, int); va_end(ap); return x; }
int from_list(va_list ap) { return va_arg(ap, struct pair).b; }

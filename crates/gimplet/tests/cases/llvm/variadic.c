// va_arg looks in the saved registers first, and then on the stack.
#include <stdarg.h>
struct mixed { double d; long l; };
struct doubles { double a, b; };
void take(int n, ...) {
    va_list list, copy;
    va_start(list, n);
    va_copy(copy, list);
    int i = va_arg(list, int);
    long double l = va_arg(list, long double);
    struct mixed m = va_arg(list, struct mixed);
    struct doubles d = va_arg(list, struct doubles);
    va_end(list);
}

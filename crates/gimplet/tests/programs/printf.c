#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static int say(const char *format, ...) {
    va_list list, again;
    va_start(list, format);
    va_copy(again, list);
    int length = vsnprintf(NULL, 0, format, list);
    vprintf(format, again);
    va_end(again);
    va_end(list);
    return length;
}

int main(void) {
    printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%8.3d] [%.0d]\n", 42, 42, -42, 42, 42, 7, -7, 0);
    printf("%u %x %#X %#o %#.0o %b %hhd %hu %ld %zu\n", -1, 255, 255, 8, 0, 5, 200, 70000, LONG_MIN, sizeof(long));
    printf("[%*d] [%*d] [%.*s] [%-6s] [%6.2s] [%c] [%3c] 100%% %p\n", 4, 1, -4, 1, 2, "abc", "ab", "abc", 'x', 'y', NULL);
    double values[] = {0.0, -0.0, 0.5, 1.5, 2.5, 0.125, 9.9995, 99999.95, 1e-5, 0.0001, 1e6, 1e21, 1.0 / 3, 5e-324};
    for (int i = 0; i < 14; i++) {
        double v = values[i];
        printf("%f %.0f %.2f %#.0f %e %.0e %g %.3g %#g %010.3f %a %.1a\n", v, v, v, v, v, v, v, v, v, v, v, v);
    }
    printf("%f %F %5.1f %05f %.17g %f\n", INFINITY, -INFINITY, NAN, INFINITY, 0.1, DBL_MAX);
    printf("%.25Lf %Lg %Le %La\n", 1.0L / 3, LDBL_MAX, LDBL_MIN, 1.5L);
    char small[6];
    int count, length = snprintf(small, sizeof small, "%s%n", "too long", &count);
    printf("%s %d %d\n", small, length, count);
    return say("%d %s %.1f %Lf\n", 1, "two", 3.0, 4.0L);
}

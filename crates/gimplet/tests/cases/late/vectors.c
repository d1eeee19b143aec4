typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef char chars __attribute__((vector_size(16)));
typedef long wide __attribute__((vector_size(32)));

ints whole(ints a, ints b) { return (-a + b) ^ (~b - ((a & b) | (a + b))); }
chars bytes(chars a, chars b) { return -a + ~b; }
floats real(floats a, floats b) { return -a * b / (a - b); }
ints built(int n) { ints v = {n, 1, n, 2}; return v; }
int element(ints a, int i) { a[i] = 3; return a[1]; }
void moved(wide *to, wide *from, long n) { *to = *from; wide v = {n, 1}; to[1] = v; }

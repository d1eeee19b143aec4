// Variable-length arrays are runs of elements, and rows are counted by multiplying.
long rows(int n, int m, int a[n][m]) { a[1][2] = 0; a++; return (a + n) - a; }
long freed_each_time(int n) { for (;;) { int q[n][3]; if (n) break; q[0][0] = sizeof q; } return n; }
void saved_once(int n) { typedef char row[n + 1]; row a; int b[n] = {}; }

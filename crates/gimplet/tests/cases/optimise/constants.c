// record: ccp1 -O1
// record: ccp1 -Og
int never_debugged(int n) { int debug = 0, x = 4; if (debug) x = n; return x * 2; }
int same_on_every_round(int n) {
  int k = 4;
  while (n--) { if (k != 4) k = 5; }
  return k;
}
int changes_in_a_round(int n) { int k = 4; while (n--) k++; return k; }
int even_by_its_bits(int n) { int m = n * 2; return m & 1; }
int odd_or_even(int n) { int m = n * 3; return m & 1; }
int by_a_switch(void) { int c = 2; switch (c) { case 1: return 5; case 2: return 6; case 7: return 1; } return 0; }
int leaves_memory(void) { int x = 5; int *p = &x; *p += 1; return x; }
void keep(int *);
int stays_in_memory(void) { int x = 5; int *p = &x; keep(p); return x; }
int constant_address(void) { static int a[4]; int *p = a; p += 2; return *p; }
int only_at_first(int i, int n) {
  int step = 1, last = 0;
  while (step < n) { last = i - step + 1; step++; }
  return last;
}
long distance(void) { static int a[8]; int *p = a + 1, *q = a + 6; return q - p + (p < q); }
int bits_of_constant(void) { unsigned x = 0xf0; return __builtin_popcount(x); }
double root_of_constant(void) { double x = 2; return __builtin_sqrt(x); }
void fill(void *);
int constant_stride(void) { int n = 5; int m[3][n]; fill(m); return m[2][1]; }

// record: phiprop1 mergephi1 phiopt1 sccopy1 -O1
int clamp(int n) { int limit = 9; if (n > limit) n = limit; return n; }
int magnitude(int x) { if (x < 0) x = -x; return x; }
int no_extreme(int a, int b, int c) { if (a > b) a = c; return a; }
int a, b;
int chosen_address(int c) { int *p = c ? &a : &b; return *p; }
int step(void);
int nested(int c, int d) { int r = 3; if (c) { if (d) r = step(); else r = step() + 1; } return r; }
double greater_real(double a, double b) { if (a > b) b = a; return b; }
double other_real(double a, double b, double c) { if (a > b) b = c; return b; }

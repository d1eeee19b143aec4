// record: einline profile_estimate -O1
void abort(void);
int g(int);

static inline __attribute__((always_inline)) int checked(int x) { if (x == 77) abort(); if (x > 3) return g(x); return -1; }
int caller(int x) { if (g(x)) return checked(x) + g(1); return 0; }

// record: profile_estimate release_ssa -O1
// record: profile_estimate -O2
int g(int);
int small[4], large[100];

void unknown(int n) { for (int i = 0; i < n; i++) g(i); }
void counted(void) { for (int i = 0; i < 10; i++) g(i); }
void long_count(void) { for (int i = 0; i < 1000; i++) g(i); }
void doubling(void) { for (int i = 1; i < 300; i *= 2) g(i); }
void floating(void) { for (float x = 0; x < 4; x += 1) g(x); }
void literal(void) { for (const char *p = "hello"; *p; p++) g(*p); }
void pointers(int *from) { for (int *p = from; p != from + 6; p++) *p = g(1); }
void steps_on_both_paths(void) { int i = 0; while (i < 10) { if (g(i)) { g(1); i++; } else { i++; g(2); } } }
void forever(void) { for (;;) g(1); }

void small_array(int n) { for (int i = 0; i < n; i++) small[i] = g(i); }
void large_array(int n) { for (int i = 0; i < n; i++) large[i] = g(i); }
void tested_before(int n) { if (n < 5) for (int i = 0; i < n; i++) g(i); }
void masked(int n) { for (int i = 0; i < (n & 3); i++) g(i); }

void two_exits(int n) { for (int i = 0; i < n; i++) if (g(i)) break; }
void skips(int n) { for (int i = 0; i < n; i++) { if (g(i)) continue; large[0] = i; } }
void guarded(int n) { for (int i = 0; i < n; i++) if (g(i) > 8) for (int j = 0; j < n; j++) g(j); }
int recurs(int n) { for (int i = 0; i < n; i++) if (g(i) > 8) for (int j = 0; j < n; j++) recurs(j); return g(n); }
void all_but_last(int n) { for (int i = 0; i < n; i++) if (i < n - 1) g(i); }
void first_third(void) { for (int i = 0; i < 90; i++) if (i < 30) g(i); }

void side_by_side(int n) { if (g(0)) for (int i = 0; i < n; i++) g(i); else for (int i = 0; i < n; i++) g(-i); }
int halving(int low, int high) { while (low < high) { int mid = (low + high) / 2; if (g(mid) < 0) high = mid; else low = mid + 1; } return low; }

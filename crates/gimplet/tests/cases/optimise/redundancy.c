// record: fre1 -O1
// record: fre1 -Og
int either_order(int a, int b) { return (a + b) * (b + a); }
int stored_then_loaded(int *p, int v) { *p = v; return *p; }
int may_be_overwritten(int *p, int *q) { int a = *p; *q = 1; return a + *p; }
struct pair { int x, y; };
int other_member(struct pair *p) { int a = p->x; p->y = 1; return a + p->x; }
void unknown(void);
int g;
int global_after_call(void) { g = 1; unknown(); return g; }
int local_after_call(int i) { int a[40]; a[i] = 1; unknown(); return a[i]; }
int tested_twice(int a, int b) { if (a < b) { unknown(); if (a == b) return 7; } return 0; }
void stored_again(int *p) { int v = *p; *p = v; }
int *null_on_that_edge(int *p) { int *r = 0; if (p) { unknown(); r = p; } return r; }
int across_a_loop(int *p, int n) { int first = *p, s = 0; while (n--) s += *p; return s + first; }
int thirds(int l, int r) { int a = l + (r - l) / 3, b = r - (r - l) / 3; return a * b; }

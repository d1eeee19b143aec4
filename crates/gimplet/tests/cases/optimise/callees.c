// record: fixup_cfg2 fre1 dse1 cddce1 -O1
struct pair { int x, y; };
int g;
int square(int x) { return x * x; }
int first(const struct pair *p) { return p->x; }
void reset(int *p) { *p = 0; }
int *kept;
void keep(int *p) { kept = p; }
void unknown(void);
int const_call_shared(int n) { g = 1; int a = square(n); return a + square(n) + g; }
void const_call_unused(int n) { square(n); }
int reads_one_member(void) { struct pair p = {1, 2}; return first(&p); }
int writes_one_object(void) { int a = 1, b = 2; reset(&a); unknown(); return a + b; }
int keeps_the_address(void) { int a; keep(&a); a = 1; unknown(); return a; }

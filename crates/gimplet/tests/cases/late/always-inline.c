// record: einline release_ssa optimized
// record: einline --vops
#define INLINE static inline __attribute__((always_inline))
struct pair { int a, b; };
struct large { long a[4]; };
int global;
void g(int *);
_Noreturn void stop(void);

INLINE int square(int x) { return x * x; }
INLINE int fourth(int x) { return square(square(x)); }
INLINE int magnitude(int x) { int r; if (x < 0) r = -x; else r = x; return r; }
INLINE void store(int *p, int v) { *p = v; global = ++v; }
INLINE int in_memory(int x) { int t[2]; g(&x); g(t); return x; }
INLINE struct pair bumped(struct pair q) { q.a++; return q; }
INLINE struct large made(long n) { struct large l = {{n}}; return l; }
INLINE int loops(int n) { int s = 0; while (n > 0) { if (n == 7) return 1; s += n--; } return s; }
INLINE int ignores(int unused, const int k) { static int calls; int unset; return ++calls + k + unset; }
INLINE int chooses(int x) { switch (x) { case 1: return 4; case 5: goto out; } x++; out: return x; }
INLINE void fails(void) { stop(); }
static inline int plain(int x) { return x; }

int twice(int n) { return square(n) + square(3); }
int nested(int n) { return fourth(n); }
int branches(int n) { int y = magnitude(n + 1); return y; }
void no_result(int n) { int z; store(&z, n); store(&global, 2); }
int addressed(int n) { return in_memory(n); }
int into_a_local(struct pair q) { struct pair r = bumped(q); return r.a; }
void into_memory(struct pair *q) { *q = bumped(*q); }
long in_its_slot(long n) { struct large l = made(n); return l.a[0]; }
int result_dropped(int n) { loops(n); return loops(4); }
int constants(int n) { return ignores(n, 2) + ignores(1, n); }
int labels(int n) { for (int i = 0; i < n; i++) n -= chooses(i); return n; }
int never_back(int n) { if (n) fails(); return n; }
int not_inlined(int n) { return plain(n); }

// Loops become labels and jumps, and a jump that cannot be reached is left out.
void f(void);
_Noreturn void stop(void);

void tested_loops(int n) { while (n--) f(); for (int i = 0; i < n; i++) { if (i & 1) continue; f(); } }
void constant_loops(void) { do f(); while (0); while (0) f(); for (;;) f(); }
int dead_breaks(int n) { switch (n) { case 0: return 1; break; case 1: stop(); break; } return 0; }
int live_break(int n) { switch (n) { case 0: if (n) return 1; break; } return 0; }
void empty_branches(int n) { if (n); else {} }
int names(void) { enum { A, B } e = B; typedef int T; extern int elsewhere; T t = e; goto end; end: return t; }
int statement_value(int n) { return ({ int twice = n * 2; if (n) f(); twice; }) + ({ n; }); }
void bytes(void) { char text[4] = {'a', 'b'}; int numbers[4] = {1, [2] = 3}; }

int block_value_needs_no_saving(int sum, int (*next)(void)) { sum += ({ int step = next(); step; }) + 1; return sum; }

enum direction { BACK = -1, FORTH = 1 };
int enum_as_initializer(enum direction way, int n) {
    int same = way;
    unsigned other = way;
    enum direction back = n;
    return same;
}

void qualified_initializers(int i, long l, int *p, int *const q) {
    const int same = i, narrowed = l;
    const double widened = i;
    int *const fixed = p, *const copy = q;
}

typedef unsigned count_type;
typedef unsigned index_type;
void external(count_type, count_type *);
void external(index_type n, index_type *p) {}
static void internal(count_type, count_type *);
static void internal(index_type n, index_type *p) {}
void spelled_two_ways(long n, void *p) { external(n, p); internal(n, p); }

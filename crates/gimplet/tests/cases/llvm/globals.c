// Constants with types of their own, linkage, and the order of definitions.
struct padded { char c; int i; } padded = {1, 2};
struct dense { int a, b; } dense = {1};
struct { unsigned a : 3, b : 7; long l; } bits = {2, 100, 4};
union { char c; long l; } narrow = {1}, wide = {.l = 1};
struct { int n; int tail[]; } flexible = {1, {2, 3}};
int short_tail[8] = {1}, long_tail[100] = {1, 2, 3}, long_both[20] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
int tentative[4], *inside = &tentative[3];
thread_local int per_thread;
extern int maybe __attribute__((weak));
static int unused = 1, used = 2;
static int helper(void) { static int calls; return calls++ + used; }
inline int no_symbol(void) { return 1; }
[[gnu::constructor]] static void early(void) {}
const char *names(int i) { return i ? __func__ : __PRETTY_FUNCTION__; }
int user(void) { return helper() + no_symbol() + per_thread + (&maybe != 0); }
int other_name(void) __attribute__((alias("user")));

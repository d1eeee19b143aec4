// Whole structs that are `_Atomic`.
struct two { int x, y; };
struct five { long x[5]; };
_Atomic struct two pair;
_Atomic struct five large;
int small_load(void) { struct two copy = pair; return copy.x; }
void small_store(struct two v) { pair = v; }
void large_store(struct five *p) { large = *p; }
long large_load(void) { struct five copy = large; return copy.x[1]; }

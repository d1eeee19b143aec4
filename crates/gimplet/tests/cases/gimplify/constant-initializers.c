// A constant table becomes static if nothing can tell, and is copied from read-only data if it is large.
struct pair { int a, b; };
const struct pair unit = {1, 1};
struct pair changing = {1, 1};
void keep(const void *);

int made_static(void) { const struct pair p = {1, 2}; return p.a; }
void address_taken(void) { const struct pair p = {1, 2}; keep(&p); }
void stored(void) { long double a[16] = {[0 ... 15] = 1}; }
void copied(void) { long double a[17] = {[0 ... 16] = 1}, same[17] = {[0 ... 16] = 1}, other[17] = {[0 ... 16] = 2}; }
void known_contents(struct pair *p) { *p = unit; *p = changing; }

// Pointer arithmetic counts bytes. Only a true array keeps its subscript.
struct pair { int x, y; };
int row[4];

int array(int i) { return row[i]; }
int pointer(int *p, int i) { return p[i]; }
int constant_term_splits_off(int *p, int i) { return p[i - 1]; }
int unsigned_term_may_wrap(int *p, unsigned i) { return p[i - 1]; }
long distance(int *p, int *q) { return p - q; }
int address_cancels(int a) { return *&a; }
unsigned long old_offsetof(void) { return (unsigned long) &((struct pair *) 0)->y; }
void place_is_found_once(int *p, int i, int (*f)(void)) { p[i++] += f(); }
void bools_step(bool b) { b++; --b; }

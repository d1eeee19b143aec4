// A pointer that shows which element it points to becomes a subscript.
struct pair { int a, b; };
int table[4];
void keep(void *);

int known_element(void) { return *table + *(table + 2); }
int unknown_element(int i) { return *(table + i); }
int other_type(void) { return *(short *)table; }
void addresses(struct pair *p, int i) { keep(&table[1]); keep(&table[i]); keep(&p->b); keep(&*p); }
int fixed_address(void) { return *(int *)16; }
int whole_right_side(int *p) { return p[2]; }
int inside_operation(int *p) { return p[2] + 1; }

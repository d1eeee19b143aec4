// A literal that is only copied needs no object. Its elements are read before any is stored.
struct pair { int a, b; };
struct line { struct pair from, to; };
void keep(const void *), take(struct pair);

void swapped(struct pair *p) { *p = (struct pair){p->b, p->a}; }
void first_value(int x) { struct pair p = (struct pair){x + 1, x}; }
void nested(int x) { struct line l = {(struct pair){1, 2}, {x, x}}; }
void needs_object(int x) { keep(&(struct pair){1, x}); take((struct pair){x}); }
int scalar(void) { return (int){3}; }

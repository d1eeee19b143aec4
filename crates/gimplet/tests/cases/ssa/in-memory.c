// Only scalars that are local, not volatile, and whose address is not taken get SSA names.
struct pair { int a, b; };
int global;
int kinds(int i, volatile int *port) {
    int plain = i, taken = i, array[2];
    volatile int changing = i;
    struct pair pair = { i, i };
    int *pointer = &taken;
    array[plain] = global;
    *port = changing;
    return *pointer + pair.a + array[i];
}

struct outer { int tag; struct { int x, y; } point; };
void reset(void *);
void address_of_unnamed_type(struct outer *p) { reset(&p->point); }

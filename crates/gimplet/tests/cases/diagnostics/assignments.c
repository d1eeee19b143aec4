// What can be assigned to, and what can be assigned to it.
struct point { int x, y; };
struct fixed { const int id; };
enum { LIMIT = 3 };
struct point origin(void);

void to_a_sum(int n) { n + 1 = 2; }
void to_an_enumerator(void) { LIMIT++; }
void to_a_result(void) { origin().x = 1; }
void to_an_array(void) { char text[4]; text = "abc"; }
void to_a_const(const int n) { n = 1; }
void through_a_const(const int *p) { *p = 1; }
void to_a_member_of_a_const(const struct point *p) { p->x = 1; }
void over_a_const_member(struct fixed a, struct fixed b) { a = b; }
void a_struct_to_an_int(int n, struct point p) { n = p; }
void an_int_to_a_pointer(int *p) { p = 1; }
void a_pointer_to_an_int(int n, int *p) { n = p; }
void unlike_pointers(int *p, char *q) { p = q; }
void a_string_to_a_char(void) { char c = "a"; }
char *returns_an_unlike_pointer(int *p) { return p; }
int returns_nothing(void) { return; }
void returns_something(void) { return 1; }
void address_of_a_register(register int n) { int *p = &n; }

// No error: a null pointer constant, `void *`, and a difference in sign or qualifiers alone.
void allowed(int *p, void *v, unsigned *u, const int *c) { p = 1 - 1; p = v; p = u; p = c; }

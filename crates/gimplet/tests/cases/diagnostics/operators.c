// Operands of the wrong type.
typedef unsigned long size_t;
struct point { int x, y; };
struct opaque;
void nothing(void);

int adds_a_struct(struct point p, size_t n) { return p + n; }
int adds_pointers(int *p) { return *(p + p); }
long subtracts_unlike_pointers(int *p, long *q) { return p - q; }
int remainder_of_a_float(float f) { return f % 2; }
int shifts_by_a_float(char c, float f) { return c << f; }
int negates_a_pointer(int *p) { return *-p; }
int complements_a_double(double d) { return ~d; }
int tests_a_struct(struct point p) { return p ? 1 : 0; }
int mixes_arms(int c, struct point p) { return c ? p : 1; }
int *mixes_pointer_and_integer(int c, int *p) { return c ? p : 1; }
int uses_void(void) { return 1 + nothing(); }
int dereferences_an_int(int n) { return *n; }
int subscripts_an_int(int n) { return n[0]; }
int subscripts_with_a_double(int *p) { return p[1.0]; }
void steps_over_an_unknown_size(struct opaque *p) { p++; }
int measures_an_unknown_size(struct opaque *p) { return sizeof *p; }
int casts_a_struct(struct point p) { return (int)p; }
double casts_a_pointer(int *p) { return (double)p; }

// These look as odd, and are allowed.
int subscripts_backwards(int *p) { return 1[p]; }
void *steps_over_void(void *p) { return p + 1; }
int *has_a_null_arm(int c, int *p) { return c ? p : 0; }

// record: esra fre1 -O1
struct pair { int x, y; };
struct pair make(int);
void use(struct pair);
void keep(struct pair *);
int copied(struct pair p) { struct pair q = p; return q.x + q.y; }
int read_twice(int n) { struct pair q = make(n); return q.x * q.x + q.y; }
void passed_whole(int n) { struct pair q = {n, 2}; use(q); q.x++; use(q); }
void swapped(struct pair *p, struct pair *q) { struct pair t = *p; *p = *q; *q = t; }
struct pair returned(int a, int b) { struct pair r; r.x = a; r.y = b; return r; }
int small_array(int n) { int w[2] = {n, 1}; return w[0] + w[1]; }
int indexed(int n, int i) { int w[2] = {n, 1}; return w[i] + w[0]; }
int address_taken(int n) { struct pair q = {n, 2}; keep(&q); return q.x; }
unsigned punned(float f) { union { float f; unsigned u; } w; w.f = f; return w.u; }
union mixed { struct pair p; double d[3]; };
int copied_with_its_other_data(void) {
  union mixed x = {{1, 2}}, y = {{0, 0}};
  y = x;
  int first = y.p.x;
  x.d[2] = 3;
  y = x;
  return first + y.d[2];
}

void floating(double *d) { __atomic_load_n(d, 5); }
void no_pointer(void) { __atomic_load_n(1, 5); }
void too_few(int *i) { __atomic_load_n(i); }
void too_many(int *i) { __atomic_load_n(i, 1, 2); }
void untyped(void *v) { __atomic_load(v, v, 5); }
void sizes(int *i, double *d) { __atomic_load(i, d, 5); }
void truth(_Bool *b) { __atomic_fetch_add(b, 1, 5); }
void no_second_pointer(int *i) { __atomic_load(i, 1, 5); }
void count(int *i) { __atomic_load(i, 5); }
void older(int *i) { __sync_fetch_and_add(i); }
void order(int *i, double *d) { __atomic_load(i, i, d); }
void plain_pointer(_Atomic int *a) { int *p = a; }
struct bits { _Atomic int b : 3; };

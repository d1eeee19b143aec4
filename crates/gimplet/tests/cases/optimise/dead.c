// record: dse1 cddce1 -O1
void *malloc(unsigned long);
void free(void *);
void unknown(void);
void overwritten(int *p, int n) { *p = 1; *p = n; }
void read_between(int *p, int n) { *p = 1; unknown(); *p = n; }
int never_read(int i) { int a[50]; a[i] = 3; return i; }
int feeds_only_itself(int n) { int unused = 0, s = 0; for (int i = 0; i < n; i++) { unused += i * 3; s ^= i; } return s; }
void allocated_for_nothing(void) { int *p = malloc(4); *p = 1; free(p); }
int mostly_zero(int i) { int a[32] = {1, 2}; return a[i]; }
volatile int port;
void volatile_stays(void) { port = 1; port = 2; }
typedef struct { long price, spare[3]; } item;
void show(item *);
void cleared_through_typedef(void) { item pen = {7}; show(&pen); }

// A variable in memory is loaded into a temporary that is named after it; a register is used as it is.
int global;
void keep(int *);

int in_register(int a, int b) { return a * b + a; }
int in_memory(int a) { return global * a + global; }
int address_taken(int a) { keep(&a); return a + 1; }
unsigned named_conversion(int a) { return a / 3u; }
long unnamed_conversion(int a) { return a / 3L; }
void stores(int *p, int a) { *p = a; *p = a + 1; global = *p; }

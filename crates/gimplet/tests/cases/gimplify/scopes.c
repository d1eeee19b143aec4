// Variables in stack memory are clobbered where their block ends; registers, statics and volatiles are not.
void keep(const volatile void *), leave(int *);

void kinds(int parameter) { int plain = 1, taken, array[2]; static int kept; volatile int v; keep(&taken); keep(&parameter); }
void inner(void) { int outer[1]; { int nested[1]; keep(nested); } }
void cleanup(void) { __attribute__((cleanup(leave))) int guard = 1; keep(0); }
int statement_expression(int a) { return ({ int twice = a * 2; twice + 1; }) * 3; }

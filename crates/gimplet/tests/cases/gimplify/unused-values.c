// Of an unused expression, only the calls, the operands and the volatile reads are left.
int f(int), global;
volatile int port;

void plain(int a, int *p) { *p; (void)global; a + f(1); }
void volatile_reads(volatile int *p) { port; (void)*p; }
int volatile_assignment(void) { return port = 2; }
int plain_assignment(void) { return global = 2; }
int volatile_steps(void) { return port++ - ++port; }

// record: ccp1 -O2
void use(int);

// The search goes round the loop once for each bit of the counter, and the copies of its last value stay.
static int halvings(int n) { int steps = 0; while (n > 1) { n /= 2; steps++; } return steps; }
void counter_copied(int n) { use(halvings(n)); }

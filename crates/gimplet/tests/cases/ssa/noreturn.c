// record: cfg ssa
// A `return` that can be reached in a function declared not to return becomes a trap.
void work(void);
_Noreturn void broken(int n) { if (n) return; work(); }
_Noreturn void sound(void) { for (;;) work(); }
void ordinary(int n) { if (n) return; work(); }

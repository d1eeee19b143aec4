// Operands go left to right, arguments right to left, and the right side of an assignment before its left.
int f(int), three(int, int, int), table[8], global;

int operands(void) { return f(1) - f(2); }
int arguments(void) { return three(f(1), f(2), f(3)); }
void call_waits_for_target(void) { table[f(1)] = f(2); }
void last_step_waits_for_target(int *p, int i) { p[i] = p[global] + 1; }
int chained(int a, int *p) { return a = *p = global = 3; }
int commas(int a) { return f(1), a++, f(2); }
int through_pointer(int (*const *p)(int)) { return (*p)(f(1)); }

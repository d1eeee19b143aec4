// What branches, what selects, and what is decided at compile time.
const int K = 3;
int as_branch(int a, char b) { if (a && !b || (a ? b : a)) return 1; return 0; }
int as_value(int a, bool b) { return a && b || a > 2; }
int constant_sides(int a) { return (1 && a) + (0 && a) + (a && 1); }
int selected(int a) { return a ? K : 4; }
int not_selected(int a) { return a ? a : 4; }
int first_if_nonzero(int a) { return a ?: 4; }
int dead_arm(int a) { if (K == 2) a = 1; else a = 2; return a; }
int arm_with_label(int a) { if (a) goto in; if (0) { in: a = 1; } return a; }
int own_addresses(int i) { int a[4]; if (&a[1] > a) i = 1; if (&a[i] > a) i = 2; return i; }

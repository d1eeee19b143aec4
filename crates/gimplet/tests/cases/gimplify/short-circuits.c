// With no else, && is nested ifs; otherwise the tests share labels. A branch that only jumps lends its label.
int f(int);

void and_alone(int a, int b) { if (a && b) f(1); }
void and_else(int a, int b) { if (a && b) f(1); else f(2); }
void or_alone(int a, int b) { if (a || b) f(1); }
void or_only_else(int a, int b) { if (a || b); else f(1); }
void shared_end(int a, int b) { if ((a || b) && (f(1) || f(2))) f(3); }
void jumps(int a, int b) { while (a && b) if (f(1) || f(2)) break; }
void choice_inside(int a, int b, int c) { if (a && (b ? c : f(1))) f(2); else f(3); }
int as_value(int a, int b) { return a || f(b); }

// The jump over an else is left out where control cannot reach it. A return in a branch is predicted unlikely.
void f(int);
[[noreturn]] void die(void);

void no_else(int a) { if (a) f(1); }
void with_else(int a) { if (a) f(1); else f(2); }
void empty_branches(int a) { if (a) {} else f(1); if (a) f(2); else {} }
void dead_end(int a) { if (a) die(); else f(2); }
void constant(void) { if (0) f(1); }
int chain(int a) { if (a == 1) return 1; else if (a == 2) f(2); else f(3); return 0; }
void written_jump(int a) { while (a) if (a > 3) break; }
void empty_else(int a) { if (a) f(1); else; }

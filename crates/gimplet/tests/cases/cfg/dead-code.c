// Blocks that no path reaches are removed, even at -O0.
int test(void);
_Noreturn void stop(void);
void after_return(void) { return; test(); }
void after_noreturn(void) { stop(); test(); }
void constant(void) { if (0) test(); if (1) test(); else stop(); }
void entered_by_goto(int x) { if (x) goto inside; if (0) { test(); inside: test(); } }
void *label_kept(void) { return &&dead; dead: test(); return 0; }

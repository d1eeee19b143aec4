// An empty block stays if it holds a place in the source, such as a `break`, and goes if it does not.
int test(void);
void with_break(void) { while (test()) if (test()) break; }
void empty_branches(int x) { if (x) ; else ; test(); }
void nested_ifs(int x, int y) { if (x) { if (y) test(); } else test(); }
void user_labels(void) { first: second: test(); third: ; }
void empty(void) {}
void spin(void) { for (;;) ; }

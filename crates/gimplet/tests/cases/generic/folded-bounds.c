// record: original gimple ssa llvm
// A bound that is no integer constant expression makes a variable-length array, even if its value is known.
unsigned long strlen(const char *);
void fill(void *);
void by_floating(void) { char text[(int) (2.5 * 2)]; fill(text); }
void by_call(void) { char text[strlen("abc") + 1]; fill(text); }
void inner(void) { int rows[2][(int) (1.5 + 1)]; fill(rows); }
void by_const(void) { const int width = 12; char line[width]; fill(line); }
void constant(void) { char text[(int) 2.5 + __builtin_popcount(3)]; fill(text); }

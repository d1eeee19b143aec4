// record: gimple
// A dump lists a function's attributes, and the bounds of its array parameters.
__attribute__((noinline, cold)) void declared(void) {}
__attribute__((nonnull(1), format(printf, 1, 2))) void typed(char *format, ...) {}
void arrays(int n, int fixed[3], int open[], int variable[n]) {}
void pointers(int *p, int (*row)[3]) {}

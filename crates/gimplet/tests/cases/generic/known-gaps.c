// Kinds of difference that the fidelity page names.
#include <stdlib.h>

int overflow_test(unsigned long n, unsigned long size) { return n > -1ul / size; }
void attributes_in_function_type(void *(**allocate)(size_t)) { *allocate = malloc; }

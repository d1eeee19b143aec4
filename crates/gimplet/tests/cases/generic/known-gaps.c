// Kinds of difference that the fidelity page names.
#include <stdlib.h>

void attributes_in_function_type(void *(**allocate)(size_t)) { *allocate = malloc; }
int wide_product(unsigned a, unsigned b) { return (unsigned long)a * b >> 32 != 0; }

// record: original gimple lower ssa
// record: gimple --raw
#include <stdckdint.h>
#include <stddef.h>

int next(void);
int *place(void);

int tested(int x, int y) { int sum; return ckd_add(&sum, x, y) ? -1 : sum; }
int mixed_types(char x, long y, unsigned *p) { return __builtin_mul_overflow(x, y + 1, p + 1); }
int constant_first(size_t n, size_t *p) { return __builtin_mul_overflow(4, n, p) || __builtin_sub_overflow(4, n, p); }
int constants(char *p) { return __builtin_sub_overflow(300, 1, p); }
int typed(int x, long *p) { return !__builtin_saddl_overflow(x, 1, p); }
void answer_unused(void) { __builtin_add_overflow(next(), next(), place()); }
int by_division(size_t n, size_t size) { return size && n > (size_t)-1 / size; }

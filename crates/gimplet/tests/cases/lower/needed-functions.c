// An unused `static` function is compiled. An `inline` one is compiled only if reachable code or data mentions it.
static int unused(void) { return 0; }
static inline int unused_inline(void) { return 1; }
static inline int in_dead_code(void) { return 2; }
static inline int called_by_inline(void) { return 3; }
static inline int called(void) { return called_by_inline(); }
static inline int in_table(void) { return 4; }
int (*table[])(void) = { in_table };
int user(void) { if (0) in_dead_code(); return called(); }

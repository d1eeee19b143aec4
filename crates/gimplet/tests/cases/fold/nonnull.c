__attribute__((returns_nonnull)) char *always(void);
char *sometimes(void);
int result_is_not_null(void) { return always() != 0; }
int result_is_not_null_assigned(char *p) { return (p = always()) == 0; }
int result_is_not_null_miss(void) { return sometimes() != 0; }

// record: gimple --gcc 8 -std=gnu17
// Each way in which GCC 8 gimplifies differently.
int puts(const char *), printf(const char *, ...);
void keep(void *);
union word { char c; int i; };

void folds_builtins(void) { printf("hello\n"); }
int iftmp(int c) { int x = c ? puts("") : 2; return x; }
void partial_union(void) { union word small = {.c = 1}, whole = {.i = 1}; }
void literal(void) { keep(&(int){1}); }
void sizes(int n) { int a[n], b[2]; keep(a); }
unsigned division(unsigned a) { return a / 8; }
void copies(char *p, char *q) { long a[5]; __builtin_memcpy(p, q, 8); __builtin_memcpy(a, p, sizeof a); }
void appends(char *s) { __builtin_strcat(s, "ab"); }

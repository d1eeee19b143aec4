// ?: assigns to a register or an aggregate in each branch; anything else goes through iftmp.
struct pair { int a, b; } left, right;
int f(int), global;

int to_register(int c) { int x = c ? f(1) : 2; return x; }
void to_memory(int c) { global = c ? f(1) : 2; }
int as_operand(int c) { return f(c ? f(1) : 2); }
int chain(int c) { return c < 0 ? f(1) : c > 9 ? f(2) : 3; }
void aggregate(int c, struct pair *p) { *p = c ? left : right; }
int member(int c) { return (c ? left : right).b; }

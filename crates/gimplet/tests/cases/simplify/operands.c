// record: gimple
// Variables come before temporaries, and an operation is folded if gimplification shows that it can be.
int f(int), global;

int swapped(int a) { return f(1) + a; }
int mirrored(int a) { return f(1) < a; }
int not_commutative(int a) { return f(1) - a; }
int same_operands(int a, int b) { return (a = b) - a; }
void settled(int a) { if ((a++, a) == a) f(1); }
unsigned unsigned_division(unsigned a) { return a / 8; }
int signed_division(int a) { return a / 8; }

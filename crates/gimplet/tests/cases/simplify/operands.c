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

int high_nibble(int n) { return (n & 0xf0) / 16; }
int scaled_bytes(unsigned char a, unsigned char b) { return a * b / 256; }
int half_square(int n) { return n * n / 2; }
int mean_of_bytes(unsigned char a, unsigned char b) { return (a + b) / 2; }
int half_of_variable(unsigned short a) { int n = a; return n / 2; }

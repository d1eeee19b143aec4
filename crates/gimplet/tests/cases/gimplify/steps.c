// x++ keeps the old value only if it is used, or if x is narrower than int.
int global;
struct flags { unsigned level : 3; int delta : 5; };

void unused(int a, double d, int *p) { a++; d--; p--; global++; }
int postfix(int a) { return a++; }
int prefix(int *p) { return ++*p; }
void narrow(char c, unsigned char u, short s) { c++; u--; --s; }
void bit_fields(struct flags *f) { f->level++; --f->delta; }

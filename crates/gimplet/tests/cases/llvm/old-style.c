// record: llvm -std=gnu17
// Without a prototype arguments are promoted, and a call is made as if variadic.
int unknown();
int defined(c, f) char c; float f; { return c; }
int caller(void) { return unknown(1, 2.0f) + defined(1, 2.0); }

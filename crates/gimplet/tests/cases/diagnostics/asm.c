void no_lvalue(int x) { asm("" : "=r"(x + 1)); }
void constant(void) { const int x = 0; asm("" : "=r"(x)); }
void no_such_name(int x) { asm("%[y]" : : [x] "r"(x)); }
void same_name(int x) { asm("" : [x] "=r"(x) : [x] "r"(x)); }
void in_a_register(register int x) { asm("" : : "m"(x)); }
void no_string(void) { asm(nop); }
void qualifier(void) { asm const(""); }

// Numbers and characters that are not C.
int octal = 09;
int binary = 0b12;
int suffix = 12abc;
double points = 1.2.3;
double exponent = 1e;
double hexadecimal = 0x1.8;
int empty = '';

long separated = 1'000'000L;
double fraction = 0x.8p1, leading_zero = 09.5;

// A truncation moves into the operation below it, and promotions are undone where that changes nothing.
struct flags { unsigned low : 3; };

char sum_is_narrowed(int a, int b) { return a + b; }
char quotient_is_not(int a, int b) { return a / b; }
short negation_is_unsigned(int a) { return -a; }
char arms_are_narrowed(int c, int a) { return c ? a : 200; }
int mask_is_shortened(unsigned char a, unsigned char b) { return a & b; }
int widths_differ(unsigned char a, unsigned short b) { return a & b; }
int shift_is_shortened(unsigned char a) { return a >> 1; }
int left_shift_is_not(unsigned char a) { return a << 1; }
int comparison_is_shortened(char a, char b) { return a < b; }
int comparison_is_decided(unsigned char a) { return a == -1; }
int bit_field_stays_promoted(struct flags *f) { return f->low % 3; }
long comparison_takes_the_type(int a, int b) { return a < b; }
int qualifiers_are_dropped(const int a, volatile int b) { return a + b; }

char through_comma(int a, int b, int (*next)(void)) { return next(), a + b; }
int last_index(int n) { int a[n]; return sizeof a / sizeof a[0] - 1; }
int rows(int n) { int a[n][n]; return sizeof a / sizeof a[0]; }

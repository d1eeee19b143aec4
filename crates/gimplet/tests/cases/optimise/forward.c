// record: forwprop1 -O1
int constants_meet(int x) { x += 7; x -= 2; return x; }
long through_a_sum(long *p) { long *q = p + 1; return *q; }
struct pair { int a[4], b; };
int through_an_address(struct pair *p, int i) { int *q = &p->a[i]; return *q; }
int shared_sum(int x, int *out) { int t = x + 1; *out = t; return t == 5; }
int own_sum(int x) { int t = x + 1; return t == 5; }
int mask_narrowed(unsigned char c) { int i = c; return i & 15; }
int truncated(int i) { unsigned char c = i; return c; }
int remainder_of_multiple(int x) { int t = x * 6; return t % 3; }
int remainder_of_other(int x) { int t = x * 6; return t % 4; }
unsigned long multiple_subtracted(unsigned long x) { unsigned long t = x * 4; return t - 8; }
int low_bit(int x) { int t = x & 1; return t == 1; }
int narrow_switch(char c) { switch (c) { case 'a': return 1; case 'z': return 5; case '0': return 9; } return 0; }

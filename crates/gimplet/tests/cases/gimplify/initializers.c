// An object is cleared first if its initialiser leaves something out, or is mostly zeros.
struct pair { int a, b; };
union word { char c; int i; };

void complete(int x) { int a[3] = {1, x, 0}; struct pair p = {x + 1, 2}; }
void incomplete(int x) { int a[3] = {1, x}; struct pair p = {.b = x}; }
void six_zeros(void) { int a[6] = {0, 0, 0, 0, 0, 0}; }
void seven_zeros(void) { int a[7] = {0, 0, 0, 0, 0, 0, 0}; }
void negative_zero(void) { double d[3] = {0.0, -0.0}; }
void strings(void) { char s[8] = "ab"; char rows[3][4] = {"a", ""}; }
void unions(void) { union word some = {1}, none = {}; }

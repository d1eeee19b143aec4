void use(void *);
struct padded { char c; int i; };

void between(int x) { struct padded v = {1, x}; use(&v); }
void after(int x) { struct { long l; char c; } v = {1, x}; use(&v); }
void bits(int x) { struct { unsigned a : 3, b : 4; } v = {1, x}; use(&v); }
void in_elements(int x) { struct padded v[2] = {{1, x}, {2, 3}}; use(v); }
void short_member(void) { union { char c; int i; } v = {1}; use(&v); }
struct padded literal(int x) { return (struct padded){1, x}; }

void none(int x) { struct { int a, b; } v = {1, x}; use(&v); }
void full_member(void) { union { char c; int i; } v = {.i = 1}; use(&v); }
void odd_size(int x) { struct { int a, b; char c; } v = {1, 2, x}; use(&v); }
void odd_member(int x) { struct { char s[3]; int i; } v = {"ab", x}; use(&v); }
void too_large(int x) { struct padded v[4] = {{1, x}, {2, 3}, {4, 5}, {6, 7}}; use(v); }

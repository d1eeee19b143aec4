// A local is copied, cleared or stored to, depending on its size and on how much of it is constant or zero.
struct padded { char c; int i; short s; };
struct flags { char c; unsigned a : 3, b : 7; };
union either { char c; long l; };
void constant(void) {
    int copied[3] = {1, 2, 3};
    int cleared[10] = {0};
    int few_stores[100] = {1, 2};
    int same_byte[10] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    char text[100] = "abc";
}
void computed(int n) {
    int looped[4] = {n, n};
    int mostly_zero[8] = {[3] = n};
    struct padded p = {n};
    struct flags f = {n, 1};
    union either u = {n};
    struct { int n; long row[3]; char name[6]; } nested = {n, {1, 2, 3}, "ab"};
    p = (struct padded){1, n};
}

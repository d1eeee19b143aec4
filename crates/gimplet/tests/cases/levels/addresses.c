// record: ssa -O1
void use(void *);

int only_in_dead_code(int x, int i) {
    int j = 1, a[3], kept = 2;
    if (0) use(&x), use(&j);
    a[i] = j;
    use(&kept);
    for (; i < x; i++) j += kept;
    return a[1] + j;
}

unsigned bits(float f) {
    unsigned u;
    __builtin_memcpy(&u, &f, sizeof u);
    return u;
}

int cancelled(int x) {
    *&x += 1;
    return x;
}

struct large { long a, b, c; } make(void);
long built_in_place(void) {
    struct large made = make();
    return made.b;
}

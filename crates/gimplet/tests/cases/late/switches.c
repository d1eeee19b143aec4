// record: switchlower_O0 optimized
// record: optimized --vops
void g(int);

int two(int x) {
    switch (x) { case 1: return 5; case 7: g(2); break; }
    return 0;
}

int dense(int x) {
    int r = 0;
    switch (x) {
    case 0: r = 4;
    case 1: r += 5; break;
    case 2: r = 6; break;
    case 3: r++; break;
    case 4: g(1); break;
    default: g(3);
    }
    return r;
}

int ranges(unsigned char x) {
    int r = 0;
    switch (x) { case 0 ... 9: r = 4; break; case 20 ... 29: case 40: r = 6; break; case 100 ... 255: r++; }
    return r;
}

int two_ranges(long x) {
    switch (x) { case -5 ... 9: return 1; case 20 ... 29: return 2; }
    return 0;
}

int value_then_range(int x) {
    switch (x) { case 1: return 1; case 5: case 6: return 2; }
    return 0;
}

int ends_of_the_type(unsigned x) {
    switch (x) { case 0 ... 3: return 1; case 9: return 2; case 4294967295u: return 3; }
    return 0;
}

int straight_to_a_loop(int x, int n) {
    switch (x) {
    case 1: n++;
    case 2:
    case 5:
        do n -= 2; while (n > 0);
    }
    return n;
}

int in_a_loop(const char *p) {
    int n = 0;
    for (;;)
        switch (*p++) {
        case 0: return n;
        case 'a': continue;
        case 'b': switch (n) { case 1: n = 7; break; case 3: n = 9; } break;
        case 'c': n++;
        }
}

int after_a_label(int x) {
again:
    switch (x) { case 1: x = 2; goto again; case 2: x = 3; goto again; }
    return x;
}

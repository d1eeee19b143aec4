// Loops, switches, jumps and the block that returns.
[[noreturn]] void stop(void);
void loops(int i) {
    while (1) { if (i) break; }
    do i++; while (0);
    do i++; while (i < 9);
    for (;;) break;
    for (int j = 0; j < 3; j++) continue;
}
int cases(int i) {
    switch (i) { case 1: case 2: i++; case 3 ... 5: break; case 10 ... 1000: return 2; default: i--; }
    switch (i) { }
    return i;
}
int constant_switch(int i) { switch (2) { case 1: i = 1; break; case 2: i = 2; case 3: i++; break; } return i; }
int computed(int i) { static void *table[] = {&&a, &&b}; goto *table[i]; a: return 1; b: return 2; }
int after_return(int i) { return i; i = 3; int unreached = 4; }
int falls_off(int i) { if (i) return 1; }
int never_back(int i) { if (i) stop(); return i ? i : (stop(), 1); }
int in_expression(int i) { return ({ if (i) return 2; int k = 3; k; }); }

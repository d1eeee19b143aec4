// record: cfg ssa --vops
// record: ssa --vops --raw
// record: ssa --vops --gcc 8 -std=gnu17
int total;
void unknown(void);
int reads(const int *) __attribute__((pure));
int computes(int) __attribute__((const));

int no_memory(int a) { return a + 1; }

int kinds_of_call(int *p) {
    unknown();
    return reads(p) + computes(*p);
}

void joined(int *p, int n) {
    for (int i = 0; i < n; i++)
        if (p[i] > 0)
            total += p[i];
}

int clobbered(void) {
    int local[2] = {1, 2};
    __asm__("" ::: "memory");
    return local[1];
}

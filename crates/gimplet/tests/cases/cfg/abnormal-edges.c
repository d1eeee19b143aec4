// record: cfg ssa
// Computed gotos share one jump, and calls reach a `setjmp` through one dispatcher. A `const` call cannot.
__attribute__((returns_twice)) int save(void);
__attribute__((const)) int square(int);
int work(int);
int computed(int i) {
    static void *targets[] = { &&even, &&odd };
    goto *targets[i & 1];
even:
    i++;
    goto *targets[1];
odd:
    return i;
}
int twice(int n) {
    int kept = work(n);
    if (save()) return kept;
    kept = square(kept);
    return work(kept);
}

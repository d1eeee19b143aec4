// Attributes that change the code.
void (*stop)(void) __attribute__((noreturn));
struct hooks { void (*fail)(int) __attribute__((noreturn)); };
int through_pointers(struct hooks *h, int n) { if (n) h->fail(n); stop(); return 1; }
int first;
extern int second __attribute__((alias("first")));
int aliases(void) { return &first == &second; }
void release(int *);
void cleanup_in_for(int n) {
    for (int i __attribute__((cleanup(release))) = 0, j = 1; i < n; i++) {
        if (i == 2) continue;
        if (j) break;
    }
}

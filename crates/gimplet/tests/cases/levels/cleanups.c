// record: eh cfg ssa -O1
// record: eh cfg -O2 -fexceptions
void release(int *);
int work(int);

static int never_called(void) { return work(0); }
static int called(void) { return work(1); }

int copied(int n) {
    for (int i = 0; i < n; i++) {
        __attribute__((cleanup(release))) int outer = i;
        if (work(i)) continue;
        __attribute__((cleanup(release))) int inner = called();
        if (work(inner)) return 1;
        if (work(outer)) break;
    }
    return 0;
}

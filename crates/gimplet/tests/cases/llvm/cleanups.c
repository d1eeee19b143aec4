// Each way out of a scope runs its cleanups.
void done(int *);
void falls_out(void) { [[gnu::cleanup(done)]] int a = 1; }
int one_return(int n) { [[gnu::cleanup(done)]] int a = 1; return n; }
int many_exits(int n) {
    [[gnu::cleanup(done)]] int outer = 1;
    while (n) {
        [[gnu::cleanup(done)]] int inner;
        if (n == 2) break;
        if (n == 3) continue;
        if (n == 4) return 1;
    }
    return 0;
}
void in_for(int n) { for ([[gnu::cleanup(done)]] int i = 0; i < n; i++) ; }
void backwards(int n) { again: { [[gnu::cleanup(done)]] int a; if (n--) goto again; } }

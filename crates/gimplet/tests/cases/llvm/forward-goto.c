// A jump out of a scope to a label that comes later. Clang dispatches on a number where a plain jump would do.
void done(int *);
int forwards(int n) { { [[gnu::cleanup(done)]] int a = 2; goto out; } out: return n; }

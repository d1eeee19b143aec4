// record: fnsplit release_ssa -O2
struct node { struct node *left, *right; int value; };
struct pair { int x, y; };
int g;
void use(void *);
void note(int, int);
void stop(int) __attribute__((noreturn));
void only_recursive_miss(struct node *n) { if (!n) return; only_recursive_miss(n->left); note(n->value, 0); g = 1; }
void walk(struct node *n) { if (!n) return; walk(n->left); note(n->value, 0); walk(n->right); g = 1; }
int with_result(int unused, int n) { if (n > 0) return 1; note(n, n); note(n, 1); note(n, 2); return g; }
int loop(const int *a, int n, int key) { if (!a) return -1; for (int i = 0; i < n; i++) if (a[i] == key) return i; return -2; }
void never_returns(int i, int *p) { if (i < 0) { int z[3]; use(z); note(i, i); stop(1); } *p = 1; }
int no_block_to_return_from(struct node *n, int k) { if (!n) stop(1); while (k-- > 0) n = n->left; return n->value; }
void narrow(int n, char c) { if (n == 3) { note(c, 1); note(c, 2); note(c, 3); } }
void needs_a_local_miss(int n) { int k = g; use(0); if (n == 3) { note(k, 1); note(k, 2); note(k, 3); } }
void shares_memory_miss(int n) { int k; use(&k); if (n == 3) { use(&k); note(n, 2); note(n, 3); } }
void mostly_entered_miss(int *p) { if (p) { use(p); use(p); use(p); } else stop(1); }
static void called_once_miss(int n) { if (n == 3) { note(g, 1); note(g, 2); note(g, 3); } }
void never_called_miss(int n) { if (n == 3) { note(g, 1); note(g, 2); note(g, 3); } }
int caller(int n, int *p) {
  walk((struct node *)p);
  never_returns(n, p);
  g = no_block_to_return_from((struct node *)p, n);
  narrow(n, 'a');
  needs_a_local_miss(n);
  shares_memory_miss(n);
  mostly_entered_miss(p);
  called_once_miss(n);
  return with_result(0, n) + loop(p, n, 7);
}

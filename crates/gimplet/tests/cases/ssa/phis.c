// A PHI stands where versions meet, but only if something reads it.
int join(int c) { int x; if (c) x = 1; else x = 2; return x; }
int pruned(int c) { int x = 0; if (c) x = 1; x = 2; return x; }
int only_feeds_itself(int n) { int last = 0; while (n--) last = n; return n; }
int nested(int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (j & 1) sum += j;
    return sum;
}
int irreducible(int n) { if (n & 1) goto odd; even: n -= 2; odd: n--; if (n > 0) goto even; return n; }

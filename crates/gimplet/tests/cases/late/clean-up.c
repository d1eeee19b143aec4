// record: ompexp fixup_cfg1 fixup_cfg2 release_ssa optimized
int reads(const char *) __attribute__((pure));
int writes(const char *);

int two_ways_in(int n, const char *p) {
    if (n) n = reads(p);
    for (;;) if (++n > 9) return n;
}

int two_ways_in_miss(int n, const char *p) {
    if (n) n = writes(p);
    for (;;) if (++n > 9) return n;
}

int versions_skipped(int n) { int a[n][n]; a[1][2] = n; return a[n][0]; }

_Noreturn void returns_after_all(void) {}

const char *tidied(void) { static char *text = "text"; return text; }

static inline int dropped(int n) { return n; }
static int kept_though_unused(int n) { return n; }

// record: fixup_cfg3 ehdisp ehcleanup2 resx optimized -fexceptions
void g(int *);
void done(int *);
void quiet(int *) __attribute__((nothrow));

void no_try(void) { g(0); }
void only_clobbers(void) { int x; g(&x); }
void nothing_throws(void) { int x; quiet(&x); }
void cleans_up(void) { int x __attribute__((cleanup(done))); g(&x); }

int clobber_inside(int n) {
    int x __attribute__((cleanup(done)));
    g(&x);
    { int y; g(&y); if (n) return 1; g(0); }
    return n;
}

void two_clean_ups(void) {
    int x __attribute__((cleanup(done)));
    int y __attribute__((cleanup(quiet)));
    g(&y);
}

void variable_length(int n) { int a[n]; g(a); }

void below(int *p);
void calls_earlier(void) { int x; nothing_throws(); no_try(); below(&x); }
void below(int *p) { *p = 0; }

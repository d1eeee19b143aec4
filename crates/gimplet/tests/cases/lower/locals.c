// Scopes go. Their variables are listed newest first, `static` ones too, but no `extern` one.
int scopes(int n) {
    int outer = n;
    static int calls;
    extern int elsewhere;
    { int inner = outer + elsewhere; { int outer = inner; calls = outer; } }
    return calls;
}

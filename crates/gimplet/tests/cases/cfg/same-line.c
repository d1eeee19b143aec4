// A `goto` and its target merge only if a statement shares its place. After a call on the same line none does.
void work(void);
void same_line(void) {
    work(); goto next;
next:
    work();
}
int apart(int *p) {
    int x;
    p = &x;
    *p = 1;
    return x;
}
int get(int *);
int after_call(void) {
    int x;
    return get(&x);
}

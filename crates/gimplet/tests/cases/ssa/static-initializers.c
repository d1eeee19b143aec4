// record: cfg ssa
// By `ssa`, a static local's initialiser has lost its casts between pointers. A cast to an integer stays.
int table[4];
long statics(void) {
    static char *text = "a";
    static const char *names[] = { "b", "cd" + 1 };
    static int *second = table + 1;
    static long address = (long) table;
    return *text + **names + *second + address;
}

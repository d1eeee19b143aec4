void fill(int *p);

int read_one(void) {
    int n;
    fill(&n);
    return n;
}

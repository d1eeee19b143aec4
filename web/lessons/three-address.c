int mix(int a, int b, int c) {
    int r = (a + b) * (a - c) + 7;
    return r;
}

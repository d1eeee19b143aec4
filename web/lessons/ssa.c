int pick(int c, int x) {
    int y = 1;
    if (c) {
        int t = x * 2;
        y = t;
    }
    return y + x;
}

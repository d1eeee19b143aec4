int sign(int x) {
    if (x < 0) {
        int minus = -1;
        return minus;
    }
    return x > 0;
}

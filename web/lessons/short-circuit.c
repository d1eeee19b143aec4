int positive(int *p) {
    if (p && *p > 0)
        return 1;
    return 0;
}

int count_primes(int limit) {
    int count = 0;
    for (int n = 2; n < limit; n++) {
        int d = 2;
        while (n % d != 0)
            d++;
        if (d == n)
            count++;
    }
    return count;
}

// Edit the code, or click any part of it.
int sum_of_squares(int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += i * i;
    return sum;
}

struct node {
    int value;
    struct node *next;
};

int total(struct node *n) {
    int sum = 0;
    for (; n; n = n->next)
        sum += n->value;
    return sum;
}

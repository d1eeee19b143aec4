struct box {
    int inside[4];
    int *outside;
};

int *near(struct box *b) { return &b->inside[2]; }
int *far(struct box *b) { return &b->outside[2]; }

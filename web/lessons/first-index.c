struct point { int x, y; };

int *this_y(struct point *p) {
    return &p->y;
}

int *next_y(struct point *p) {
    return &p[1].y;
}

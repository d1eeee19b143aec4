int calls;
void show(int *p);

int count(int step) {
    int kept = step * 2;
    int shown = kept + calls;
    show(&shown);
    return kept;
}

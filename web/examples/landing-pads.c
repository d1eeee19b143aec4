void unlock(int *lock);
void may_throw(void);

void guarded(void) {
    [[gnu::cleanup(unlock)]] int lock = 1;
    may_throw();
}

#include <setjmp.h>
#include <ucontext.h>

struct thread { ucontext_t context; jmp_buf place; sigjmp_buf with_mask; } threads[8], *current;
int keeps_mask;
void work(void);

int start(int i) {
    getcontext(&threads[i].context);
    makecontext(&threads[i].context, work, 0);
    return swapcontext(&current->context, &threads[i].context);
}

int save(int i) {
    if (setjmp(threads[i + 1].place) == 0)
        work();
    return sigsetjmp(current->with_mask, keeps_mask);
}

// record: gimple ssa
// record: gimple -fexceptions
#define _GNU_SOURCE
#include <pthread.h>
#include <sched.h>
#include <threads.h>

void use(void *);

void initializers(void) {
    pthread_mutex_t plain = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_t recursive = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    pthread_cond_t ready = PTHREAD_COND_INITIALIZER;
    pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
    pthread_once_t once = PTHREAD_ONCE_INIT;
    once_flag flag = ONCE_FLAG_INIT;
    use(&plain), use(&recursive), use(&ready), use(&shared), use(&once), use(&flag);
}

void statics(void) {
    static pthread_mutex_t plain = PTHREAD_MUTEX_INITIALIZER;
    static pthread_cond_t ready = PTHREAD_COND_INITIALIZER;
    static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
    use(&plain), use(&ready), use(&shared);
}

void cleanup(void *lock, int run) {
    pthread_cleanup_push(use, lock);
    pthread_testcancel();
    pthread_cleanup_pop(run);
}

int processors(cpu_set_t *set, int cpu) {
    CPU_ZERO(set);
    CPU_SET(cpu, set);
    CPU_CLR(0, set);
    return CPU_ISSET(cpu, set) + CPU_COUNT(set);
}

// The order in which a dump lists attributes, within one declaration and across several.
extern __attribute__((visibility("hidden"))) void __attribute__((noreturn)) give_up(int code);
void __attribute__((noreturn)) give_up(int code) { for (;;) (void) code; }
__attribute__((hot)) void __attribute__((noinline)) __attribute__((used)) two_runs(void) {}
__attribute__((hot, used)) static __attribute__((noinline, noclone)) void around_static(void) {}
__attribute__((hot, used)) void before_and_after(void) __attribute__((noinline, noclone));
void before_and_after(void) {}
__attribute__((hot, used)) void equal_lists(void);
__attribute__((noinline, noclone)) void equal_lists(void) {}
__attribute__((hot)) void longer_later(void);
__attribute__((noinline, noclone)) void longer_later(void) {}
__attribute__((hot)) char *__attribute__((noinline)) inside(void) { return 0; }
__attribute__((nonnull(1), warn_unused_result)) int of_the_type(int *, int *);
__attribute__((nonnull(2))) int of_the_type(int *a, int b[3]) { return 0; }

// Attributes that GCC respells, adds or drops.
void free(void *);
__attribute__((access(read_only, 1, 2), access(write_only, 3))) void accesses(char *p, int n, char *q, int z[2]) {}
__attribute__((format(__printf__, 1, 2), no_sanitize("address", "undefined"), no_sanitize_thread)) void say(char *p, ...) {}
__attribute__((no_sanitize_address)) void unchecked(void) {}
__attribute__((malloc(free, 1), deprecated("old"))) void *make(void) { return 0; }
__attribute__((deprecated, cdecl, artificial, noipa)) void dropped(void) {}
__attribute__((hot, cold, const, pure)) int conflicts(void) { return 0; }
__attribute__((leaf)) static int local(void) { return 1; }
__attribute__((ms_abi, fd_arg(1), no_split_stack, target("avx2"), optimize("O0"))) int kept(int fd) { return local(); }
#pragma GCC push_options
#pragma GCC optimize("O0")
__attribute__((noinline)) void under_pragma(void) {}
#pragma GCC pop_options
#pragma weak replaceable
void replaceable(void) {}
#pragma weak optional
int optional(void);
int if_present(void) { return optional ? optional() : 0; }

// A large result is built in the caller's memory, and right in a variable that the callee cannot reach.
struct small { long a, b; } small(void);
struct large { long a, b, c; } large(void), global;
struct __attribute__((packed)) askew { char c; int i; } askew(void);
void keep(void *);

struct small in_registers(void) { return small(); }
struct large in_memory(void) { return large(); }
struct askew misaligned(void) { return askew(); }
void slots(void) { struct large private, shared = large(); keep(&shared); private = large(); shared = large(); global = large(); }
long member(void) { return large().c; }

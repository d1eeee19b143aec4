// The x86-64 calling convention.
struct two_ints { int a, b; };
struct three_chars { char c[3]; };
struct three_floats { float x, y, z; };
struct mixed { double d; char *p; };
struct large { long a[3]; };
struct x87 { long double l; };
struct __attribute__((packed)) unaligned { char c; int i; };
struct two_ints one_register(struct two_ints s) { return one_register(s); }
struct three_chars odd_size(struct three_chars s) { return odd_size(s); }
struct three_floats vector_pair(struct three_floats s) { s = vector_pair(s); return s; }
struct mixed both_banks(struct mixed s) { return both_banks(s); }
struct large in_memory(struct large s) { return in_memory(in_memory(s)); }
struct x87 result_only(struct x87 s) { return s; }
struct unaligned never_in_registers(struct unaligned s) { return never_in_registers(s); }
void out_of_registers(long a, long b, long c, long d, long e, long f, struct two_ints s, struct mixed m) {}
struct large built_in_place(int i) { struct large r; if (i) return r; return r; }
struct large not_in_place(int i, struct large other) { struct large r; if (i) return r; return other; }

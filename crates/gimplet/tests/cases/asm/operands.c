// Inline assembly: each kind of operand.
asm(".text");
int shared;
struct pair { int a, b; char name[20]; unsigned flag : 3; };
void basic(void) {
    asm("nop");
    asm volatile("" ::: "memory");
    __asm__ __volatile__("pause\n\tmovl $1, %eax # \"quoted\"");
    asm inline("" :);
}
int tied(int x, int y) { int sum; asm("addl %1, %0" : "=r"(sum) : "r"(x + 1), "0"(y) : "cc"); return sum; }
int read_and_written(int x, int *p, struct pair *q) {
    asm volatile("" : "+r"(x), "+m"(*p), "=r"(shared), "+r"(q->a) : "m"(q->b), "i"(1 + 2), "rm"(shared), "g"(q->name));
    return x;
}
unsigned long two_outputs(void) {
    unsigned low, high;
    asm volatile("rdtsc" : "=a"(low), "=d"(high));
    return (unsigned long) high << 32 | low;
}
int named(int x, char c) {
    int y, z;
    asm("# %[out] %k[in] %%eax %= {a|b}" : [out] "=&r"(y), "=m"(z) : [in] "r"(c), "m"(x), "[out]"(c), "r"("s"), "x"(1.5f));
    asm("" : "+rm"(y), "+g"(shared));
    return y + z;
}
void effects(struct pair *q, int i, volatile int *v) {
    asm("" : "=r"(q[i++].a), "+r"(q[i++].b), "=r"(q->flag) : "r"(i++), "m"(*q), "r"(*v), "m"(*v));
}
long system_call(long number, long a) {
    register long fourth asm("r10") = a + 1;
    long result;
    asm volatile("syscall" : "=a"(result) : "0"(number), "D"(a), "r"(fourth) : "rcx", "%r11", "memory");
    return result + fourth;
}
_Bool flag(int x, long wide) {
    _Bool zero;
    asm("test %1, %1" : "=@ccz"(zero) : "r"(x));
    asm("" : "=r"(x) : "0"(wide));
    return zero;
}
int in_a_loop(int n) {
    int a = 0, b = 1;
    while (n--) asm("xchg %0, %1" : "+r"(a), "+r"(b));
    return a;
}

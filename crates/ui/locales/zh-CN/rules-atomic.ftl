# Atomic operations.

rule-atomic_read = 这是读取 `_Atomic` 对象的一部分。GCC 调用 `__atomic_load` 内建函数，并把值存进临时变量。内建函数的参数 `5` 是最严格的内存序 `memory_order_seq_cst`。
rule-atomic_write = 这是给 `_Atomic` 对象赋值的一部分。值先存进临时变量，再由 `__atomic_store` 内建函数一步写入。内建函数的参数 `5` 是最严格的内存序 `memory_order_seq_cst`。
rule-atomic_update = 这是更新 `_Atomic` 对象的一部分。读取、计算和写入由一个内建函数完成，其他线程无法插入其间。操作数和结果都经过临时变量。
rule-atomic_retry = 这是更新 `_Atomic` 对象的一部分，而没有哪个内建函数能完成整个运算。GCC 先读出旧值、算出新值，只有对象仍是旧值时才写入，否则重试。
rule-atomic_floating = 原子更新可能要尝试多次，而只有最后一次可以引发浮点异常。所以先保存处理器的异常标志，每次失败后清除，最后再引发。
rule-atomic_builtin = 这是原子内建函数调用的一部分。对象为 1、2、4、8 或 16 字节时，GCC 选用该大小的版本，它的参数和结果都是无符号整数。
rule-atomic_macro = 这是 `<stdatomic.h>` 中的宏展开后的一部分：它把地址和值放进变量，再对它们调用 `__atomic` 内建函数。
rule-llvm_atomic = 这是访问 `_Atomic` 对象的一部分：其他线程要么看到完整的访问，要么完全看不到。C 的运算符使用最严格的内存序 `seq_cst`。
rule-llvm_atomic_retry = 这是更新 `_Atomic` 对象的循环的一部分。只有对象仍是旧值时，`cmpxchg` 才写入新值；否则循环用读到的值重新开始。
rule-llvm_atomic_builtin = 这是原子内建函数或 `<stdatomic.h>` 中的宏的一部分。Clang 把它变成原子指令，做不到时则调用库函数。其间的值可能经过临时变量。

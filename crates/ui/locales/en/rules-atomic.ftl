# Atomic operations.

rule-atomic_read = Part of reading an `_Atomic` object. GCC calls an `__atomic_load` builtin and keeps the value in a temporary. The builtin's `5` is `memory_order_seq_cst`, the strictest order.
rule-atomic_write = Part of assigning to an `_Atomic` object. The value goes into a temporary, and an `__atomic_store` builtin writes it in one step. The builtin's `5` is `memory_order_seq_cst`, the strictest order.
rule-atomic_update = Part of updating an `_Atomic` object. One builtin reads, computes and writes, so no other thread can come between. Its operand and its result pass through temporaries.
rule-atomic_retry = Part of updating an `_Atomic` object where no builtin does the whole operation. GCC reads the old value, computes the new one, and stores it only if the object still holds the old one. If not, it tries again.
rule-atomic_floating = An atomic update may be tried several times, and only the last try may raise floating-point exceptions. So the processor's exception flags are put aside, cleared after each failed try, and raised at the end.
rule-atomic_builtin = Part of a call of an atomic builtin. Where the object has 1, 2, 4, 8 or 16 bytes, GCC picks the version for that size, which takes and gives unsigned integers.
rule-atomic_macro = Part of what a macro of `<stdatomic.h>` expands to: it puts the address and the values in variables, and calls an `__atomic` builtin on them.
rule-llvm_atomic = Part of an access to an `_Atomic` object, which other threads see either whole or not at all. C's operators use the strictest order, `seq_cst`.
rule-llvm_atomic_retry = Part of a loop that updates an `_Atomic` object. `cmpxchg` stores the new value only if the object still holds the old one; if not, the loop starts over with what it found.
rule-llvm_atomic_builtin = Part of an atomic builtin, or of a macro of `<stdatomic.h>`. Clang makes an atomic instruction of it, or a library call if it cannot. Values may pass through temporaries on the way.

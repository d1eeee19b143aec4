rule-memory_static = 它的生存期比这次调用长，其他函数也可能修改它，所以它留在内存中，没有 SSA 名字。
rule-memory_aggregate = 结构体、联合体或数组可以只改动一部分，所以它留在内存中，没有 SSA 名字。
rule-memory_volatile = 对 `volatile` 变量的每次读写都必须真正发生，所以它留在内存中，没有 SSA 名字。
rule-memory_address_taken = 它被取了地址，通过指针的写入可能悄悄改变它，所以它留在内存中，没有 SSA 名字。

# GIMPLE 化（gimplification）的规则，以及 GCC 对单条语句所做的化简。

## 三地址形式

rule-three_address = 一条 GIMPLE 语句至多做一次运算。较大表达式中的这一部分单独成为一条语句，结果存入一个临时变量。
rule-load_variable = 这个变量位于内存中，而 GIMPLE 在这里只能使用寄存器或常量，所以先把它读入一个以它命名的临时变量。
rule-load_memory = 这是一次内存读取。使用这个值之前，先用一条单独的语句把它读入临时变量。
rule-conversion_step = 改变值的宽度、符号或种类的类型转换也是一次运算，无论它是显式写出的还是 C 语言隐含的。
rule-address_step = 这个地址要到运行时才知道，所以先算到临时变量里。偏移量以字节计。
rule-call_result = 函数调用是独立的语句，不能充当操作数，它的结果先存入临时变量。在 x86-64 上，GCC 从最后一个实参开始向前求值。
rule-value_before_store = 写内存的语句只能复制寄存器或常量，所以先把值算到临时变量里。
rule-pointer_in_register = GCC 只对寄存器中的指针解引用，所以先把这个常量地址复制到寄存器。
rule-kept_for_reuse = 这个值要在多处使用，或者必须先于别的部分求出，却只能计算一次，所以用一个变量保存它。
rule-aggregate_temporary = 这个结构体、联合体或数组的值没有自己的对象。编译器为它建立一个，以便传递它或读取其成员。
rule-volatile_read = 没有地方使用这个值，但读取 `volatile` 对象本身就是副作用，所以这次读取被保留。
rule-chained_assignment = GIMPLE 中的赋值没有值，所以先执行内层的赋值，这次赋值再取用它存入的值。
rule-volatile_assignment = 这次赋值的值还要使用，而回读 `volatile` 对象会多出一次访问，所以改用临时变量保存这个值。
rule-bit_as_truth_value = 最低位本来就是 0 或 1，所以直接用它作答案，不再比较。
rule-truth_as_bool = 在 C 中，真值的类型是 `int`；在 GIMPLE 中是 `_Bool`，随后再做转换。
rule-shift_count_unsigned = GCC 要求移位次数是 `int` 或 `unsigned int`，所以对它做了转换。
rule-step_as_assignment = GIMPLE 没有自增和自减运算符，它们变成一次普通的运算和一次赋值。
rule-step_old_value = 后缀自增或自减的值是修改之前的值，所以先保存一份副本。对于比 `int` 窄的类型，即使没有用到，GCC 也会生成这份副本。
rule-offset_in_access = 这是赋值的整个右侧，所以常量偏移直接并入内存访问。`MEM[(int *)p + 8B]` 就是位于 `p` 之后 8 个字节处的 `int`。
rule-pointer_as_element = 已知这个指针指向数组的某个元素，所以这次访问写成索引形式。

## 分支

rule-condition_as_jump = GIMPLE 的条件语句里不嵌套语句：它比较两个简单的值，然后跳到两个位置之一。
rule-then_label = 条件为真时，控制流来到这里。
rule-else_label = 条件为假时，控制流来到这里。
rule-join_label = 条件的各条路径从这里继续执行。
rule-skip_else = 第一个分支到此结束。这个跳转防止控制流继续进入另一个分支。
rule-short_circuit_and = `&&` 的左侧为假时不求右侧，所以两侧各有自己的测试和跳转。
rule-short_circuit_or = `||` 的左侧为真时不求右侧，所以两侧各有自己的测试和跳转。
rule-next_test_label = 上面的测试还不能决定整个条件时，控制流来到这里，接着进行下一个测试。
rule-branch_value = 这个表达式的值取决于走了哪条路径。每条路径都把值赋给同一个 `iftmp` 变量。
rule-assigned_in_branch = 这个 `?:` 的值只用于赋值，所以每个分支直接赋值，不需要 `iftmp`。
rule-switch_table = `switch` 变成一条带有分支表的跳转，表按值排序。
rule-case_label = `switch` 的一个分支从这里开始。它已变成普通标号，由 switch 的分支表引用。
rule-implied_default = GIMPLE 的 `switch` 一定有 default。源代码没有写，所以它指向语句体的末尾。
rule-nested_switch = GCC 把嵌套在另一个 `switch` 中的 `switch` 放进一个块里，这样在检查分支贯穿（fall through）时才能区分两者的标号。

## 调用与返回

rule-return_value = `return` 只接受简单的操作数，所以函数中的每个 `return` 都先把值赋给这同一个变量。
rule-return_operand = GIMPLE 的 `return` 不做任何计算，它只指出先前存放函数结果的那个位置。
rule-return_in_memory = 返回值寄存器放不下这个结果。调用者为它提供一块内存，称为 `<retval>`。
rule-early_return = 这个 `return` 位于条件分支中。GCC 猜测这种提前返回很少发生，于是给优化器留下提示；提示本身不产生代码。
rule-va_arg_call = `va_arg` 暂时保持为一个内部操作，由后面的 pass 展开。两个空指针只用来携带类型。

## 块与初始化

rule-outer_block = 函数体是一个块，所有临时变量也都在这里声明。
rule-initialization = 声明被移到所在块的开头，初始化则留在原处，成为一次赋值。
rule-initializer_element = 带花括号的初始化器变成对每个成员或元素的一次存储。
rule-initializer_clears = 初始化器省略了某些部分，或者大部分是零（优化时，小对象的填充也算作省略的部分），所以先把整个对象清零，再只存入其余的值。
rule-initializer_copied = 逐个存储这么多常量需要太多代码，所以把它们放在只读数据中，一次复制过来。
rule-initializer_read_first = 新值可能依赖于它要覆盖的对象，所以先读出所有元素，再开始存储。
rule-end_of_life = 变量的生存期到此结束，它的栈空间可以给别的变量使用。clobber 只是一个标记，不产生代码。
rule-scope_exit = 无论是执行到末尾还是中途跳出这个块，都有事情要做。这些事情放在 `finally` 部分。
rule-variable_array_size = 变长数组的最大索引和大小只在声明处计算一次。GCC 分别以位和字节保存大小，类型一份，变量再一份。
rule-variable_array_stride = 一行的大小到运行时才知道，所以索引访问带上这个大小，以该行的对齐值为单位。
rule-variable_array_allocation = 变长数组在运行时从栈上分配空间。此后，该数组就是这个指针所指的对象。
rule-stack_saved = 这个块含有变长数组。先记下栈指针，以便之后归还空间。
rule-stack_restored = 离开这个块时，归还其中变长数组占用的栈空间。

## 单条语句的化简

rule-constant_read = 这里读取的对象永远不会改变，而且它的值已知，所以即使在 `-O0` 下，GCC 也直接换成它的值。
rule-expectation_split = `&&` 或 `||` 的两边各有自己的分支，所以 `__builtin_expect` 分别作用于每一边。
rule-division_as_shift = 这个数不可能是负数，所以除以 2 的幂就是右移。负数不能这样做，因为除法是向零舍入的。
rule-printf_simplified = 这个 `printf` 不需要格式化，返回值也没有用到，所以 GCC 改为调用开销更小的 `puts` 或 `putchar`；`puts` 会自己加上换行。
rule-fprintf_simplified = 这个 `fprintf` 不需要格式化，返回值也没有用到，所以 GCC 改为调用开销更小的 `fputs` 或 `fputc`。
rule-fputs_known_length = 文本是常量，调用的返回值也没有用到。GCC 在编译时数出字符个数，改为调用 `fwrite`；只有一个字符时调用 `fputc`。
rule-call_does_nothing = 对于这些实参，该调用无事可做，所以只留下它的结果。
rule-string_copy_known_length = 要复制的字符串是常量，长度已知，所以用 `memcpy` 复制即可，不必查找结尾。
rule-string_append_known_length = 要追加的字符串是常量。GCC 用 `strlen` 找到目标的结尾，再把已知数量的字节复制过去。
rule-compare_first_characters = 有一个字符串为空，或者只比较一个字符，所以由首字符决定结果，不需要调用函数。
rule-string_search_simplified = 要查找的内容已知，所以改用更简单的查找：用 `strlen` 找结束符，用 `strchr` 找单个字符。
rule-string_known_length = 字符串是常量，所以 GCC 在编译时就数出了它的长度。
rule-string_known_order = 两个字符串都是常量，所以 GCC 在编译时就完成了比较。
rule-plainer_function = 对于这些实参，另一个更常用的库函数效果相同，所以 GCC 改为调用它。
rule-math_call_not_needed = 对于这些实参，不调用函数也能得到结果。例如，对没有小数部分的数取整不会改变它，求 1 次幂也是如此。
rule-floor_as_trunc = 这个值不可能是负数，所以向下取整就等于直接截去小数部分。
rule-operand_supplied = GCC 用更简单的代码取代了你的调用，这个操作数是为它生成的。
rule-operand_order = 这两个操作数可以互换，所以 GCC 按惯用的顺序排列它们：先是变量，再是临时变量，最后是常量。
rule-argument_order = 这两个实参可以互换，所以 GCC 按惯用的顺序排列它们：先是变量，再是临时变量，最后是常量。
rule-memory_copy_as_assignment = 要复制的字节能放进一个寄存器，或者恰好是一个对象，所以调用变成了赋值；`{"{"}ref-all{"}"}` 表示这块内存可以是任何类型。
rule-memory_fill_as_assignment = 这里的 `memset` 恰好填充一个整数或指针，所以变成了赋值。

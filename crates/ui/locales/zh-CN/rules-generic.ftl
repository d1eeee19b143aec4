# What the C front end adds or rewrites while it builds GENERIC.

## Conversions

rule-implied_conversion = C 会把这个值转换成上下文所需的类型。你没有写出这个转换，但编译器把它明确写了出来。
rule-integer_promotion = C 在 `int` 或更宽的类型上做运算。更窄的值和枚举值会先被提升。
rule-qualifiers_dropped = 读取对象得到的是普通的值，不带其类型的限定符。这个转换只是去掉限定符，没有任何开销。
rule-array_decay = 数组作为值使用时会退化为指向首元素的指针，也就是数组的地址再做一次类型转换。
rule-tested_against_zero = 在 C 中，条件不为零即为真。编译器把这个比较明确写了出来。
rule-truncation_moved_in = 结果只保留低位，而低位只取决于操作数的低位。所以运算直接在窄类型中进行；可能溢出时改用无符号类型。
rule-operation_shortened = 操作数是从窄类型提升而来的，而这个运算在窄类型中结果相同，所以 GCC 撤销了提升。
rule-comparison_shortened = 这些值是从窄类型提升而来的，可以直接在窄类型中比较。如果常量超出该类型的范围，结果在编译时就已确定。
rule-known_at_compile_time = 编译器已经知道这个值，所以它只剩下一个数。

## Pointers and assignments

rule-index_in_bytes = GCC 给指针加的是字节数而不是元素个数。索引先扩展为 `sizetype`，再乘以元素大小；负的偏移会显示成很大的无符号数。
rule-distance_in_elements = 指针相减得到字节数，再除以元素大小。`/[ex]` 表示已知没有余数的除法。
rule-compound_assignment_expanded = 复合赋值被展开成一次运算和一次普通赋值。确定赋值位置的计算仍然只进行一次。
rule-value_saved = 这个值要用两次，却只能求值一次。`SAVE_EXPR` 在第一次使用时求值并记住结果。
rule-bool_stepped = `bool` 只能是 0 或 1，所以自增把它置 1，自减把它取反。
rule-statement_expression_value = 语句表达式的值是它的最后一个表达式。这个值存入一个临时变量，块结束后仍然可用。

## Builtins and arrays

rule-builtin_evaluated = GCC 认识这个函数，参数又都是常量，所以它在编译时算出结果，不再调用。
rule-builtin_expanded = GCC 认识这个函数，于是用它所代表的几个运算取代了调用。
rule-checked_arithmetic = 带溢出检查的运算有两个结果，GCC 把它们装进一个复数。`REALPART_EXPR` 是回绕后的值，`IMAGPART_EXPR` 表示是否溢出。
rule-bytes_as_string = 由常量字节组成的列表以字符串形式保存，这样编译器占用的内存少得多。
rule-array_bound_saved = 变长数组的长度在声明处就确定了。这个值被保存下来，之后再修改变量也不会改变数组大小。
rule-array_size_computed = 变长数组的大小在运行时由保存的长度和元素大小算出。

## Control flow

rule-loop_entry = GCC 把循环条件放在底部，这样每轮只需一次跳转。这个跳转让第一轮之前先去检查条件。
rule-loop_body = 循环体的开头。底部的条件判断会跳回这里。
rule-loop_test = 循环条件：成立就跳回循环体，不成立就离开循环。
rule-loop_test_label = 循环条件从这里开始。第一轮之前，循环体上方的那个跳转会来到这里。
rule-loop_back = 这个循环没有可能失败的条件，所以循环体末尾直接跳回开头。
rule-loop_skipped = 这个循环的条件永远不成立，所以控制流直接越过循环体。
rule-loop_exit = 循环结束后，控制流来到这里。
rule-switch_exit = `switch` 的末尾，其中的每个 `break` 都跳到这里。
rule-break_as_goto = `break` 就是跳到紧跟在它所离开的语句之后的标号。
rule-continue_as_goto = `continue` 就是跳到紧跟在循环体之后的标号。
rule-continue_label = 循环体的末尾，`continue` 跳到这里。
rule-jump_unlikely = 这是给优化器的提示而不是代码：经过这个跳转的路径被认为较少执行。
rule-scope = 一个作用域。它先列出其中声明的名字，再列出语句。
rule-declaration_reached = 这是该声明在语句序列中所处的位置。作用域的开头也列出了这个名字，所以它被打印了两次。
rule-cleanup_as_finally = 无论以何种方式离开这个块，`cleanup` 函数都必须运行，所以块的其余部分放进 `try`，调用放进 `finally`。
rule-main_returns_zero = 从 C99 起，执行到 `main` 末尾就返回 0。GCC 总会加上这条 return，若执行不到，之后再删掉。
rule-const_variable_read = 这个变量是 `const` 的，初值又是常量。优化时 GCC 直接换成这个值。
rule-math_in_result_type = 这个函数的结果马上就被转换。优化时 GCC 改为调用直接给出该类型的版本，值不变。

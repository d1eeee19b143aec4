# Complex numbers and vectors.

rule-complex_conversion = 这是与复数类型之间的转换的一部分。实数得到为零的虚部，复数丢掉虚部；复数类型之间则分别转换两个部分。
rule-complex_with_real = 这是复数与实数之间的运算的一部分。实数操作数没有虚部，所以 GCC 分别算出结果的两个部分。
rule-complex_tested = 这是对复数的测试的一部分：只要有一个部分不为零，它就为真。
rule-complex_literal = 虚数常量（例如 `I`）是实部为零的复数常量。
rule-complex_function = GCC 认识 `<complex.h>` 中的这个函数，把它改写成自己的运算符或实数的函数。
rule-vector_repeated = 与向量一起运算的数，代表每个元素都是这个数的向量。
rule-vector_compared = 这是两个向量的比较的一部分。比较成立的位置上结果的元素是 -1，否则是 0。
rule-vector_as_array = 为了选取一个元素，GCC 把向量的字节看作数组。
rule-vector_cast = 与向量之间的转换保持各个位不变，只是按另一种类型来解读。
rule-vector_known_element = 索引是常量，所以用元素在向量中所占的位来指明它：共多少位，从第几位开始。
rule-not_ssa_used_in_parts = 这个变量没有 SSA 版本，因为函数给这个复数的某个部分赋值，或选取了这个向量的元素。不优化时，这样的变量留在内存中。
rule-unary_on_components = 操作数是复数或向量常量，所以 GCC 现在就算出结果。
rule-undone_twice = 这个运算符连用两次，得到的就是原来的复数或向量。
rule-part_of_complex = GCC 看得出这个复数是怎样构成的，于是直接从各部分取得所需的值。
rule-binary_on_components = 操作数都是常量，所以 GCC 现在就算出这个复数或向量运算。
rule-complex_from_parts = 两个常量部分构成一个复数常量；同一个数的两个部分又构成这个数本身。
rule-neutral_vector = 另一个操作数的每个元素都是 0 或都是 1，所以不做运算就知道结果。
rule-negated_components = 加上取负的复数或向量就是减去它，反之亦然。
rule-llvm_complex_part = 复数在内存中是有两个字段的结构体。这是其中一个的地址：字段 0 是实部，字段 1 是虚部。
rule-llvm_complex_arithmetic = LLVM 没有复数类型，所以这是对实部和虚部所做运算中的一步。
rule-llvm_complex_library = 这是为了让复数运算正确处理无穷大。除法总是调用编译器的库；乘法则在普通公式算出的两个部分都是 NaN 时才调用。
rule-llvm_complex_test = 实部和虚部已分别比较过，这里把两个结果合在一起。
rule-llvm_vector_element = 向量是一个值。`extractelement` 从中取出一个元素，`insertelement` 则生成替换了一个元素的新向量。
rule-llvm_vector_splat = 这是把一个数填入向量每个元素的一部分：先放进元素 0，再由 `shufflevector` 复制到其余元素。
rule-llvm_vector_cast = 与向量之间的转换保持各个位不变，只是按另一种类型来解读。
rule-llvm_vector_mask = 比较向量时每个元素得到一个位。C 要求用 -1 表示真，所以对每个位做符号扩展。

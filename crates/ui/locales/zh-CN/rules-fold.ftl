# The folds: what GCC simplifies in an expression while it builds it, even at -O0.

## Constants and order

rule-constant_conversion = 常量在编译时就完成了转换，所以不再有类型转换。
rule-constant_operand = 操作数是常量，所以结果在编译时算出。
rule-constant_comparison = 两边都是常量，所以比较结果在编译时就已知。
rule-constant_operands = 两个操作数都是常量，所以结果在编译时算出。`(OVF)` 表示发生了有符号溢出。
rule-canonical_order = 顺序无关紧要时，GCC 把常量放在最后，简单变量放在常量之前，让相同的表达式写法一致。
rule-regrouped = 操作数被重新结合，使常量凑到一起并合并。

## Conversions

rule-discarded_value = 这个值会被丢弃，事先转换它没有意义。
rule-conversions_merged = 连续两次转换的结果与只转换一次或不转换相同。
rule-narrow_floating = 在这里，用 `double` 计算再舍入为 `float`，与直接用 `float` 计算的结果完全相同。
rule-converted_negation = 取负直接在结果类型中进行，省去一次转换。
rule-converted_shift = 左移用不到会被转换丢掉的高位，所以先做转换。如果保留下来的位全被移位清零，结果就是 0。
rule-bit_as_truth = 这个值本来就是 0 或 1，变成真值不需要再比较。
rule-converted_comparison = 比较的结果是 0 或 1，可以直接以所需的类型给出。
rule-address_of_first_member = 第一个成员的地址与整个对象的地址相同。
rule-converted_assignment = 赋的值是常量，所以结果就是转换后的该常量。
rule-converted_mask = 先转换再掩码，与先掩码再转换得到的位相同。
rule-converted_pointer_sum = 无论指针是什么类型，偏移都以字节计，所以转换移到了指针上。
rule-converted_complement = 无论有无符号，`~` 翻转的位都一样，所以两个转换相互抵消。
rule-narrow_sum = 和只保留低位，所以各项不必先扩展。
rule-converted_bit_product = 其中一个因数是 0 或 1，乘积不会溢出，所以直接在结果类型中计算。
rule-narrow_product = 乘积的低位只取决于因数的低位，所以在窄类型中计算。
rule-needless_wrapper = 这已经是类型正确的普通值，不需要再包一层。

## Commas and arms

rule-unary_past_comma = 逗号表达式的值是它的右边，所以运算符移到了那里。
rule-unary_into_arms = 运算符被分别作用到 `?:` 的两个分支上，在那里也许能被化简掉。
rule-binary_past_comma = 逗号左边先执行，运算只用到它的右边。
rule-binary_into_arms = 运算被分别作用到 `?:` 的两个分支上，在那里可能变成常量。比较被看作 `c ? 1 : 0`。

## Signs

rule-double_negation = 两次取负相互抵消。
rule-negated_complement = `~x` 等于 `-x - 1`，所以 `-~x` 就是 `x + 1`。
rule-needless_sign = 绝对值与操作数的符号无关；操作数不可能为负时，它什么也不改变。
rule-narrow_absolute = 绝对值在扩展之前求出。`ABSU_EXPR` 的结果是无符号的，所以连最小值也放得下。
rule-negation_absorbed = 负号被无代价地吸收了：`-(a - b)` 就是 `b - a`，`-(x * 3)` 就是 `x * -3`。
rule-double_complement = 所有位翻转两次等于没变。
rule-complemented_sum = `~x` 等于 `-x - 1`，所以对和或负数取反可以改写成算术运算。
rule-complement_absorbed = `~` 被移到里面，与另一个 `~` 抵消或并入常量。

## Sums

rule-adding_zero = 加零或减零不改变值。
rule-subtracting_itself = 整数减去自身等于 0。
rule-subtracting_from_zero = `0 - x` 就是 `-x`。
rule-remainder_by_hand = `x - x / y * y` 正是 `x % y` 的定义。
rule-division_undone = 商乘以除数再加上余数，就是被除数。
rule-adding_a_negation = `a + -b` 就是 `a - b`，`a - -b` 就是 `a + b`。
rule-terms_cancel = 同一项既被加上又被减去，于是抵消。
rule-addresses_subtracted = 两个数都是从同一个指针出发的地址，所以只剩下它们的偏移。
rule-constants_combined = 两个常量合并成一个：`(x + 1) + 2` 就是 `x + 3`。
rule-complement_in_sum = `~x` 等于 `-x - 1`，据此这个和式可以化简。
rule-low_bits_mask = `(1 << n) - 1` 是低 `n` 位的掩码，GCC 把它写成 `~(-1 << n)`。
rule-disjoint_masks_added = 两个掩码没有共同的位，不会产生进位，所以 `+` 等同于 `|`。
rule-adding_itself = `x + x` 就是 `x * 2`。
rule-addend_joins_product = 无符号运算会回绕，所以可以把括号乘开，再把两个常量相加。
rule-multiple_subtracted = 常量是因数的倍数，所以提出因数：`x * 3 - 6` 就是 `(x + -2) * 3`。
rule-subtracting_a_constant = GCC 对正负两种情况只保留一种形式：`x - 1` 写作 `x + -1`。在无符号类型中，-1 显示为最大值。
rule-subtraction_as_addition = 减数可以吸收负号，所以减法变成了加法。
rule-products_gathered = 两个乘积被移到一起，以便提取可能的公因数。
rule-common_factor = 提出了公因数，省去一次乘法。

## Products and quotients

rule-times_zero = 整数乘以 0 等于 0。
rule-times_one = `x * 1` 就是 `x`，`x * -1` 就是 `-x`。
rule-factors_combined = 两个常量因数合并成一个。
rule-constant_factor_last = 常量因数被移到最后，以便与其他常量合并。
rule-times_power_of_two = 乘以 `1 << n` 就是左移 `n` 位。
rule-signs_cancel = 负号移到另一个因数上并被它吸收。
rule-product_of_bits = 两个因数都只能是 0 或 1，所以乘积等于按位与。
rule-sign_moved_off_constant = 另一个因数可以吸收负号，于是常量变成正数。
rule-exact_division_undone = 这个除法没有余数，再乘回去就还原了。
rule-rounded_down_by_mask = 向下取整到 2 的幂的倍数，只需清除低位。
rule-factor_moved_in = 因数被乘进括号里，与另一个常量合并。
rule-divided_by_one = 除以 1 或 -1 至多改变符号，也没有余数。
rule-trivial_division = 程序不允许除以零，所以 `0 / x` 是 0，`x / x` 是 1。
rule-divided_by_shifted_one = 这个值不可能为负，所以除以 `1 << n` 就是右移 `n` 位。
rule-divisors_combined = 连续除以两个常量，等于除以它们的乘积。
rule-remainder_repeated = 再取一次同样的余数不会改变结果。
rule-remainder_ignores_sign = 余数的符号跟随被除数，所以除数的符号无关紧要。
rule-remainder_as_mask = 这个值不可能为负，所以它除以 2 的幂的余数就是它的低位。
rule-product_divided = 有符号乘法不允许溢出，所以除以一个因数就剩下另一个。
rule-quotient_signs_cancel = 负号移到除号的另一边并被吸收。
rule-factor_divided_out = 有符号乘法不允许溢出，所以常量因数可以与除数约分。

## Bits

rule-trivial_shift = 不用真的移位就能知道结果，例如 `x << 0` 或 `0 << n`。
rule-shift_past_width = 移位数不小于类型的位宽，这在 C 中是未定义行为。GCC 把结果当作 0。
rule-shifts_combined = 同方向的两次移位等于一次移位，位数相加。
rule-shifted_there_and_back = 移出去再移回来，只是清除了被移出的位。
rule-shift_before_mask = GCC 先移位再掩码，掩码本身也随之移位。
rule-count_is_not_negative = 移位次数不可以是负数，所以它除以 2 的幂的余数就是一个简单的掩码。
rule-rotation_goes_right = 常量位数的循环左移被写成循环右移。
rule-shifts_as_rotation = 从一端移出的位又从另一端移入：这是循环移位，写作 `r<<` 或 `r>>`。
rule-mask_of_one_bit = 一个位取负后要么全是 1，要么全是 0，所以用它作掩码就是乘以这个位。
rule-low_bit_of_negation = `-x` 与 `x` 的奇偶性相同，所以取最低位时不必取负。
rule-trivial_mask = 这个常量会保留、清除、置位或翻转该值所有可能的位，所以不需要掩码运算。
rule-bitwise_with_itself = 两个操作数相同或互为反码，所以结果是已知的。
rule-complements_hoisted = 根据德摩根定律，或因为 `^` 不受影响，`~` 被移到了外面。
rule-operand_absorbed = 一个操作数也出现在另一个操作数里面，所以可以省去一个运算。
rule-xor_by_hand = 这里保留的是恰好只在一个值中为 1 的位，这正是 `^` 的作用。
rule-same_operands_twice = 两边都由同样的两个值构成，对它们只做一次运算就能得到相同的结果：`(a | b) - (a & b)` 就是 `a ^ b`。
rule-own_bits_subtracted = 被减去的每一位在原值中都是 1，不会产生借位，所以只需把这些位清零。
rule-rounded_up_to_even = 加上自己的最低位，就是向上取到偶数，GCC 把它写成 `(x + 1) & -2`。
rule-choice_by_mask = 比较结果被当作掩码或因数，用来从两个值中选出一个。GCC 把它写成 `?:`。
rule-bitwise_before_extension = 这个运算在扩展前后得到的位相同。
rule-masks_combined = 两个常量掩码被合并。
rule-shared_operand_hoisted = 两边用了相同的掩码或移位，所以改为最后只做一次。
rule-mask_after_shift = 移位补入的是零，所以掩码不必再清除这些位。
rule-masked_sum_narrowed = 掩码只保留低位，所以加法在操作数原来的窄类型中进行。
rule-mask_trimmed = 掩码去掉了不会影响结果的位。
rule-mask_ignores_addend = 掩码只保留低位，所以只影响高位的部分被去掉了。

## Conditions

rule-negation_pushed_in = `!` 被推到里面：比较换成相反的比较，`&&` 和 `||` 按德摩根定律互换。
rule-constant_condition = 有一边是常量，它要么直接决定结果，要么把结果交给另一边。
rule-opposite_conditions = 两个条件相同或相反，所以结果是已知的。
rule-bound_implies_strict = 第一个条件说明加 1 不会回绕，所以第二个条件不必做加法。
rule-operator_on_truths = 两个操作数都是真假值，所以这是一个两边都求值的逻辑运算。
rule-comparisons_merged = 两边比较的是同样的两个值，所以最多比较一次就能得出结果。
rule-signs_compared = 两个值的符号不同，当且仅当它们的 `^` 为负。
rule-zero_tests_merged = 两个值都为 0，当且仅当它们的 `|` 为 0，所以测试一次就够了。
rule-bounds_merged = 两个值与同一个界限比较，所以只需比较其中较大或较小的那一个。
rule-constant_choice = 条件是常量，所以只剩下一个分支。
rule-equal_arms = 两个分支的值相同，不需要选择。
rule-negated_condition = 不对条件取反，而是交换两个分支。
rule-repeated_condition = 内层条件已经由外层条件决定了。
rule-choice_as_extreme_of_constant = 这个 `?:` 把值限制在一个常量以内，用一个 `MIN_EXPR` 或 `MAX_EXPR` 即可，不需要分支。
rule-choice_as_absolute = 这个 `?:` 按符号在一个值和它的相反数之间选择：也就是绝对值，不需要分支。
rule-choice_as_extreme = 这个 `?:` 从被比较的两个值中选一个，所以不需要分支：对 `<` 或 `>` 来说就是 `MIN_EXPR` 或 `MAX_EXPR`。
rule-choice_of_extremes = 这些嵌套的 `?:` 在三个值中取最小或最大，不需要分支。
rule-known_in_arm = 在这个分支里变量等于该常量，所以用常量代替它。
rule-simpler_arm_last = GCC 把较简单的分支放在后面，并相应地把条件取反。
rule-choice_as_truth = 在 1 和 0 之间选择，就是条件本身或它的反面。
rule-choice_as_bit = 结果就是被测试的那一位，所以用掩码代替分支。
rule-choice_as_connective = 一个分支是 0 或 1，另一个是真假值，所以这其实是 `&&` 或 `||`。
rule-applied_if_bit_set = 两个分支只差一个操作数，而被测试的值是 0 或 1。用它去乘这个操作数，就不需要分支了。
rule-complemented_if_negative = 把符号位一直右移会得到全 1 或全 0，与它做 `^` 就能把值取反或保持不变，不需要分支。
rule-sum_limited = 常量分支正是这个和在边界处的值。所以先用 `MIN_EXPR` 或 `MAX_EXPR` 限定取值，不需要分支。
rule-decremented_unless_zero = 恰好在需要减 1 时 `x != 0` 的值为 1，所以直接减去它，不需要分支。
rule-needless_special_case = 在 `?:` 会选择 0 的情况下，另一个分支的值也是 0，所以可以去掉这个判断。

## Comparisons

rule-compared_with_itself = 值与自身比较，结果是已知的。
rule-truth_compared = 比较的结果已经是 0 或 1，再测试一次只会得到它本身或它的反面。
rule-bool_compared = `bool` 已经是 0 或 1，所以比较结果就是它本身或它的 `!`。
rule-remainder_below_divisor = 无符号的余数总是小于除数。
rule-bound_nearer_zero = 对整数来说 `x < 10` 和 `x <= 9` 是同一个测试。GCC 保留常量更接近零的那种写法。
rule-bound_at_end_of_range = 常量位于类型取值范围的端点，所以可以用更简单的测试：无符号的 `u > 0` 就是 `u != 0`。
rule-never_negative = 这个值不可能为负，所以测试可以化简。
rule-absolute_value_bounded = 对绝对值的一个界限，变成了对原值的上下两个界限。
rule-never_zero = 这个值不可能为零，所以结果是已知的。它的副作用仍会发生。
rule-empty_string_tested = 字符串的第一个字符是 0 就说明它为空，不必求长度。
rule-compared_with_nan = 没有任何值等于 NaN，连 NaN 自己也不等。
rule-compared_with_infinity = 只有无穷大会超过最大的有限值，所以改为与后者比较。
rule-negative_zero_compared = `-0.0` 与 `0.0` 比较时相等。
rule-compared_before_conversion = 转换不会改变比较结果，所以直接比较原来的值。
rule-compared_before_extension = 值直接在它的窄类型中比较。超出该类型范围的常量会直接决定结果。
rule-compared_as_narrow_floats = 两边都能用较窄的浮点类型精确表示，所以在该类型中比较。
rule-compared_as_integers = 这个浮点值来自整数，所以改为比较该整数。
rule-shared_term_cancels = 两边有相同的项，于是抵消。
rule-difference_compared = 差为零，当且仅当两个值相等。
rule-sum_compared_with_term = 和式中的一项就是比较的另一边，所以剩下的一项与 0 比较。
rule-borrow_tested = 无符号的差只有在回绕时才会大于被减数，所以改为比较两个操作数。
rule-carry_tested = 这个类型溢出时会回绕。所以和与它的操作数谁大谁小，只取决于是否发生了回绕，而这与一个常量比较就能知道。
rule-factor_cancels = 两边同时约去常量因数。
rule-negations_compared = 两边同时取负，比较的方向随之反转。
rule-addend_moved_across = 常量被移到另一边：`x + 1 < 10` 就是 `x < 9`。对 `<` 来说，这依赖于有符号加法不会溢出。
rule-quotient_compared = GCC 不做除法，而是测试能得到这个商的取值范围。
rule-exact_quotients_compared = 两个距离都要除以同样的元素大小，所以直接按字节数比较。
rule-quotient_is_zero = 无符号的商为 0，当且仅当被除数小于除数。
rule-divisibility_by_hand = `x / y * y == x` 就是在问余数是否为 0。
rule-product_overflow_tested = `n > MAX / size` 就是在问 `n * size` 是否溢出。`.MUL_OVERFLOW` 不用除法就能得知，`IMAGPART_EXPR` 读出它的答案。
rule-addends_combined = 两边的常量合并成一个。
rule-addend_nearer_zero = `i <= n - 1` 就是 `i < n`：GCC 改变运算符，让常量更接近零。
rule-extreme_compared_with_operand = 最小值或最大值与它自己的一个操作数比较，所以结果要么已知，要么只取决于哪个操作数更大。
rule-extreme_compared_with_constant = 最小值或最大值中的常量要么直接决定了比较结果，要么对它没有影响。
rule-impossible_bits = 掩码使这个位模式不可能出现，所以结果是已知的。
rule-xor_compared = `a ^ b` 恰好在 `a` 与 `b` 相等时为 0，而两边与同一个值做的 `^` 可以抵消。所以 `^` 可以去掉。
rule-no_bits_outside_mask = 这是在问该值在掩码之外是否还有置位，所以 GCC 直接测试那些位。
rule-complement_tested = 某一位在 `~x` 中为 1，当且仅当它在 `x` 中为 0，所以直接测试 `x`。
rule-single_bit_against_zero = 单独一位经过掩码后要么是它自己，要么是 0，所以改为与 0 比较。
rule-sign_bit_tested = 最高位就是符号位，所以这是在测试值是否为负。
rule-high_bits_tested = 高位全为 0，当且仅当该值作为无符号数足够小。
rule-moving_bit_tested = 最多只有一个移位数能把这一位移到掩码的位置上，所以改为测试移位数。
rule-shifted_bit_tested = GCC 测试某一位只用固定的形式：常量掩码，或在位置可变时用 `x >> n & 1`。
rule-shifted_field_compared = 这些位在原位置上接受测试：移位的是掩码和常量，而不是值本身。
rule-shifted_constant_compared = 至多只有一个移位数能得到这个值，所以改为比较移位数。
rule-remainder_tested_as_mask = 除以 2 的幂的余数是否为 0 只取决于低位，与符号无关。
rule-masked_values_compared = 两个值在掩码范围内相同，当且仅当它们的 `^` 在该范围内没有置位。
rule-masked_value_bounded = 值超过这个界限，当且仅当它有更高的位被置位。
rule-bit_field_tested_in_place = 位域没有被提取出来。`BIT_FIELD_REF` 读取它所在的字节，常量也移到对应的位置。

## Pointers

rule-zero_offset = 加零个字节，指针不变。
rule-offsets_combined = 两个偏移先相加，指针只移动一次。
rule-distance_from_same_base = 两个指针从同一个地址出发，所以只需把偏移相减。
rule-pointer_cast_compared = 指针与整数之间的转换保留了所有位，所以直接比较原来的值。
rule-result_is_not_null = 这个函数带有 `returns_nonnull` 属性，所以 GCC 不做检查，直接认定它的结果不是空指针。
rule-address_is_not_null = 对象或函数的地址永远不是空指针。
rule-addresses_compared = 编译器知道这两个地址的关系，所以结果是常量。
rule-same_member_compared = 偏移相同，所以地址相等当且仅当两个指针相等。
rule-offsets_compared = 两个指针从同一个地址出发，所以比较它们的偏移。
rule-sum_below_addend = 无符号数的和只有发生回绕时才会小于加数，所以 GCC 改为判断另一个操作数是否大到会回绕。
rule-idle_condition = `||` 的右边永远为假，所以结果只由左边决定。
rule-condition_factored = 两边有一个相同的条件。优化时 GCC 把它提出来，只判断一次。
rule-range_test = 两边都把同一个值与常量比较，所以优化时合并成一次判断。对于区间，先按无符号数减去下界：小于下界的值会回绕成很大的数。
rule-value_tested_twice = 两边都把同一个值与常量比较。优化时 GCC 只读取它一次，两个比较都做，省去一次分支。
rule-condition_already_decided = 这个条件中有一部分与另一部分正好相反，凡是它起作用的时候，其结果都已确定。优化时 GCC 去掉这一部分。
rule-same_operands_compared = 两边比较的是同样的两个值，所以优化时最多只剩一次比较。
rule-zero_tests_joined = 两个数都为零，当且仅当它们的按位或为零。优化时 GCC 改为判断按位或的结果。
rule-both_sides_evaluated = 这两个条件开销很小，也不会有副作用，所以优化时 GCC 两个都求值，不在中间分支。这个运算符不再短路。
rule-exact_reciprocal = 除数的绝对值是 2 的幂，它的倒数是精确的。优化时 GCC 改为乘以倒数，这样更快。
rule-bit_fields_compared_in_place = 两个位域的位置相同，所以优化时都不提取出来，而是用掩码比较它们所在的字节。

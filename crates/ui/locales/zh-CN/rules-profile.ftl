# 一条边的概率从何而来，以及基本块的计数是什么意思。

rule-notation_local_count = GCC 估计的该块执行次数。这个数只用于比较同一函数内的各个块：最繁忙的块约为 2³⁰。用它除以函数的第一个计数，就得到每次调用时的执行次数。
rule-notation_never_runs = GCC 认为这个块不会执行：它调用了 `abort` 之类的冷函数，或者只能通向或来自这样的块。代码仍然保留，真的执行到时照常工作。

rule-guess_trips_counted = GCC 算出了这个判断要执行多少次才结束循环，于是认为每这么多次中有一次离开循环。它最多数到 100。
rule-guess_trips_bounded = 数组的大小或边界的取值范围使这个循环只能执行很少几轮。GCC 预计它会执行完这几轮再离开。
rule-guess_expected = `__builtin_expect` 指明了这个分支的走向。GCC 认为它有 90% 的把握。
rule-guess_expected_with_probability = `__builtin_expect_with_probability` 给出了这个分支的概率。
rule-guess_both_expected = 这个判断依赖两个预期的值，它们来自 `__builtin_expect` 或 `malloc`。GCC 把两者的概率相乘。
rule-guess_allocation = 这个指针来自 `malloc` 或类似的函数，GCC 预计它们失败的概率只有 0.04%。
rule-guess_no_return = 有一条路通向 `exit (1)` 之类永不返回的调用。GCC 给这条路 0.04%。
rule-guess_cold_call = 有一条路通向对冷函数的调用。GCC 给这条路 0.04%。
rule-guess_loop_exit = 有一条路会离开循环，而 GCC 不知道何时离开。它猜每轮为 11%，由循环的各个出口平分，每个出口至少 2%。
rule-guess_recursive_loop_exit = 有一条路会离开一个含有递归调用的循环。这类循环往往很短：GCC 猜每轮为 22%，由各个出口平分。
rule-guess_exit_by_flag = 有一条路会设置一个随后结束循环的标志。GCC 给这条路 33%。
rule-guess_counter_share = 循环的计数器在两个常量之间变化，因此 GCC 能估算这个判断在多少轮中成立。
rule-guess_counter_test = 这里判断的是循环的计数器。GCC 猜它有 64% 的可能不在所比较的值上，或尚未到达所比较的边界。
rule-guess_loop_guard = 有一条路通向一个可被外层循环绕过的内层循环。GCC 猜进入它的概率是 27%。
rule-guess_recursive_loop_guard = 有一条路通向一个含有递归调用的内层循环。GCC 猜进入它的概率是 15%。
rule-guess_pointers_differ = 指针很少为空，也很少彼此相等：GCC 猜这种情况占 30%。
rule-guess_values_differ = 两个整数很少相等：GCC 猜这种情况占 34%。
rule-guess_positive = 与 0、1 或 -1 比较时，被比较的值多半更大：GCC 猜这种情况占 59%。
rule-guess_ordered = 数值很少是 NaN：GCC 猜这种情况占 10%。
rule-guess_call = 有一条路直接通向有副作用的调用，处理特殊情况的代码常常如此。GCC 猜走这条路的概率是 33%。
rule-guess_early_return = 有一条路通向带条件的 `return`。GCC 猜走这条路的概率是 34%。
rule-guess_goto = 有一条路通向 `goto`。GCC 猜走这条路的概率是 34%。
rule-guess_continue = 有一条路通向 `continue`。GCC 猜走这条路的概率是 33%。
rule-guess_null_result = 有一条路返回空指针，这常常表示失败。GCC 猜走这条路的概率是 29%。
rule-guess_negative_result = 有一条路返回负的常量，这多半表示出错。GCC 猜走这条路的概率是 2%。
rule-guess_constant_result = 有一条路返回 0 和 1 以外的常量，这常常是特殊情况。GCC 猜走这条路的概率是 35%。

rule-odds_combined = 这里有多个猜测同时适用，它们被当作相互独立的证据：对同一条边的 `p` 和 `q` 合成为 `pq / (pq + (1-p)(1-q))`。
rule-odds_even = GCC 的启发式规则都不偏向这条边，所以它平分剩余的概率。
rule-odds_only_way = 离开这个块时没有别的边可选，所以剩余的概率全归这条边。
rule-odds_never = 这条边进入或离开一个 GCC 认为不会执行的块，例如调用 `abort` 的块。
rule-odds_rare_case = 这条边通向永不返回的调用或冷函数。在三条或更多的边中，GCC 给这样的边 0.05%。

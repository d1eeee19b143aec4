# Why an edge has its probability, and what a block's count means.

rule-notation_local_count = How often GCC guesses that this block runs. The number only compares the blocks of one function: the busiest gets about 2³⁰. Divide it by the function's first count to get the runs for each call.
rule-notation_never_runs = GCC takes it that this block does not run: it calls a cold function such as `abort`, or can only lead to or come from a block that does. The code stays, and works if it is reached.

rule-guess_trips_counted = GCC has counted how often this test runs until it ends the loop, and expects it to leave once in that many times. It counts to 100 at most.
rule-guess_trips_bounded = The size of an array or the range of a bound allows this loop only a few rounds. GCC expects it to make them all, and then to leave.
rule-guess_expected = `__builtin_expect` says which way this branch goes. GCC believes it 90% of the time.
rule-guess_expected_with_probability = `__builtin_expect_with_probability` gives the probability of this branch.
rule-guess_both_expected = The test rests on two expected values, from `__builtin_expect` or from `malloc`. GCC multiplies their probabilities.
rule-guess_allocation = The pointer comes from `malloc` or a function like it, which GCC expects to fail only 0.04% of the time.
rule-guess_no_return = One way leads to a call that never returns, such as `exit (1)`. GCC gives that way 0.04%.
rule-guess_cold_call = One way leads to a call of a cold function. GCC gives that way 0.04%.
rule-guess_loop_exit = One way leaves a loop, and GCC cannot tell when. It guesses 11% for each round, shared among the loop's exits, and at least 2% for each.
rule-guess_recursive_loop_exit = One way leaves a loop in which the function calls itself. Such loops tend to be short: GCC guesses 22% for each round, shared among the exits.
rule-guess_exit_by_flag = One way sets a flag that then ends the loop. GCC gives that way 33%.
rule-guess_counter_share = The loop's counter runs between constants, so GCC estimates in how many of the rounds this test holds.
rule-guess_counter_test = This tests a loop's counter. GCC guesses 64% that it has not come to the value or the bound that it is compared with.
rule-guess_loop_guard = One way leads to an inner loop that the outer loop can pass by. GCC's guess for entering it is 27%.
rule-guess_recursive_loop_guard = One way leads to an inner loop in which the function calls itself. GCC's guess for entering it is 15%.
rule-guess_pointers_differ = Pointers are seldom null or equal to each other: GCC's guess for that is 30%.
rule-guess_values_differ = Two integers are seldom equal: GCC's guess for that is 34%.
rule-guess_positive = In a comparison with 0, 1 or -1, the value is more often the greater: GCC's guess for that is 59%.
rule-guess_ordered = Numbers are seldom NaN: GCC's guess for that is 10%.
rule-guess_call = One way leads straight to a call that has effects, as the handling of a special case does. GCC's guess for that way is 33%.
rule-guess_early_return = One way leads to a `return` under a condition. GCC's guess for that way is 34%.
rule-guess_goto = One way leads to a `goto`. GCC's guess for that way is 34%.
rule-guess_continue = One way leads to a `continue`. GCC's guess for that way is 33%.
rule-guess_null_result = One way returns a null pointer, which often reports a failure. GCC's guess for that way is 29%.
rule-guess_negative_result = One way returns a negative constant, which mostly reports an error. GCC's guess for that way is 2%.
rule-guess_constant_result = One way returns a constant other than 0 and 1, which is often a special case. GCC's guess for that way is 35%.

rule-odds_combined = Several guesses apply, and count as independent evidence: `p` and `q` for the same edge make `pq / (pq + (1-p)(1-q))`.
rule-odds_even = None of GCC's heuristics favours this edge, so it gets an equal share of what is left.
rule-odds_only_way = No other edge out of this block is in question, so this one gets all the probability that is left.
rule-odds_never = This edge enters or leaves a block that GCC takes never to run, such as one that calls `abort`.
rule-odds_rare_case = This edge leads to a call that never returns or is cold. Among three or more edges, GCC gives such a one 0.05%.

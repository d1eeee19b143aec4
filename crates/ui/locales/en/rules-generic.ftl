# What the C front end adds or rewrites while it builds GENERIC.

## Conversions

rule-implied_conversion = C converts this value to the type that its context needs. You did not write the cast, but the compiler spells it out.
rule-integer_promotion = C does arithmetic in `int` or a wider type. A narrower value, or an enum's, is promoted first.
rule-qualifiers_dropped = Reading an object gives a plain value, without the qualifiers of its type. The cast only drops those, and costs nothing.
rule-array_decay = An array used as a value becomes a pointer to its first element: the address of the array, converted.
rule-tested_against_zero = In C a condition is true when it is not zero. The compiler writes that comparison out.
rule-truncation_moved_in = Only the low bits of the result are kept, and they depend only on the low bits of the operands. So the operation is done in the narrow type, unsigned where it could overflow.
rule-operation_shortened = The operands were promoted from a narrow type in which this operation gives the same answer, so GCC undoes the promotion.
rule-comparison_shortened = The values were promoted from a narrow type, so they can be compared in that type. If the constant lies outside its range, the answer is already known.
rule-known_at_compile_time = The compiler knows this value already, so only a number is left of it.

## Pointers and assignments

rule-index_in_bytes = GCC adds bytes to a pointer, not elements. The index is widened to `sizetype` and multiplied by the size of an element; a negative offset shows as a huge unsigned number.
rule-distance_in_elements = Subtracting pointers gives bytes, which are divided by the size of an element. `/[ex]` is a division known to leave no remainder.
rule-compound_assignment_expanded = A compound assignment is spelled out as an operation and a plain assignment. The place to assign to is still found only once.
rule-value_saved = This value is needed twice but must be computed once. `SAVE_EXPR` computes it at its first use and remembers it.
rule-bool_stepped = A `bool` holds only 0 or 1, so stepping it up sets it, and stepping it down flips it.
rule-statement_expression_value = The value of a statement expression is its last expression. It is stored in a temporary, which outlives the block.

## Builtins and arrays

rule-builtin_evaluated = GCC knows this function, and its arguments are constant, so it computes the result now and makes no call.
rule-builtin_expanded = GCC knows this function, and replaces the call with the few operations that it stands for.
rule-checked_arithmetic = Checked arithmetic has two results, which GCC packs into one complex number. `REALPART_EXPR` is the wrapped value, and `IMAGPART_EXPR` says whether it overflowed.
rule-bytes_as_string = A list of constant bytes is stored as a string, which takes the compiler much less memory.
rule-array_bound_saved = The length of a variable-length array is fixed where it is declared. It is saved, so later changes to the variable do not resize the array.
rule-array_size_computed = The size of a variable-length array is computed at run time, from its saved length and the size of an element.

## Control flow

rule-loop_entry = GCC puts a loop's test at the bottom, so that each round takes one jump. This jump reaches the test before the first round.
rule-loop_body = The top of the loop's body. The test at the bottom jumps back here.
rule-loop_test = The loop's test: back to the body while it holds, and out of the loop once it fails.
rule-loop_test_label = The loop's test starts here. The jump above the body comes here before the first round.
rule-loop_back = This loop has no test that can fail, so its body ends in a plain jump back to the top.
rule-loop_skipped = This loop's test is never true, so control jumps straight past the body.
rule-loop_exit = Control comes here when the loop is over.
rule-switch_exit = The end of the `switch`, where each of its `break`s goes.
rule-break_as_goto = `break` is a jump to a label just after the statement that it leaves.
rule-continue_as_goto = `continue` is a jump to a label just after the loop's body.
rule-continue_label = The end of the loop's body, where `continue` goes.
rule-jump_unlikely = A hint for the optimiser, not code: the path that takes this jump is guessed to be the rarer one.
rule-scope = A scope. It lists the names that it declares, and then its statements.
rule-declaration_reached = This is the point where the declaration stands among the statements. The top of its scope lists the name as well, so it is printed twice.
rule-cleanup_as_finally = The `cleanup` function must run however the block is left, so the rest of the block goes in a `try` and the call in its `finally`.
rule-main_returns_zero = Since C99, reaching the end of `main` returns 0. GCC always adds this return, and removes it later if it cannot be reached.
rule-const_variable_read = The variable is `const` and its initial value is a constant. When optimising, GCC puts that value in its place.
rule-math_in_result_type = The result of this function is converted at once. When optimising, GCC calls a form of it that gives that type, with the same value.

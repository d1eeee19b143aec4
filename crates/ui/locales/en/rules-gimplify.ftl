# The rules of gimplification, and of what GCC simplifies one statement at a time.

## Three-address form

rule-three_address = A GIMPLE statement does at most one operation. This part of a larger expression gets a statement of its own, and a temporary to hold its result.
rule-load_variable = This variable lives in memory, and GIMPLE can work only on registers and constants here. So it is first loaded into a temporary that is named after it.
rule-load_memory = This reads memory. A load gets a statement of its own, and a temporary, before the value is used.
rule-conversion_step = A conversion that changes a value's width, sign or kind is an operation like any other, whether you wrote it or C implies it.
rule-address_step = This address is not known until the program runs, so it is computed into a temporary. Offsets are counted in bytes.
rule-call_result = A call is a statement of its own and cannot be an operand. Its result waits in a temporary. On x86-64, GCC evaluates arguments from last to first.
rule-value_before_store = A statement that writes to memory can only copy a register or a constant. So the value is first computed into a temporary.
rule-pointer_in_register = GCC dereferences only a pointer that is in a register, so it copies this constant address into one.
rule-kept_for_reuse = This value is needed at more than one point, or before something else, but may be computed only once. A variable keeps it.
rule-aggregate_temporary = This struct, union or array value has no object of its own. It gets one, so that it can be passed on or a member can be read.
rule-volatile_read = Nothing uses this value, but reading a `volatile` object is a side effect. So the load stays.
rule-chained_assignment = In GIMPLE an assignment has no value. So the inner assignment comes first, and this one takes what that has stored.
rule-volatile_assignment = The value of this assignment is used, and reading the `volatile` object back would be one more access. A temporary keeps the value instead.
rule-bit_as_truth_value = The lowest bit is 0 or 1 already, so it serves as the answer, with no comparison.
rule-truth_as_bool = In C a truth value is an `int`. In GIMPLE it is a `_Bool`, which is then converted.
rule-shift_count_unsigned = GCC wants the count of a shift as an `int` or an `unsigned int`, so it converts this one.
rule-step_as_assignment = GIMPLE has no operator that steps a variable. A step becomes ordinary arithmetic and an assignment.
rule-step_old_value = A postfix step gives the value from before the change, so a copy is put aside first. For a type narrower than `int`, GCC makes the copy even if nothing uses it.
rule-offset_in_access = This is the whole right side of an assignment, so the constant offset goes into the access itself. `MEM[(int *)p + 8B]` is the `int` that lies 8 bytes past `p`.
rule-pointer_as_element = This pointer is known to point at one element of an array, so the access is written with a subscript.

## Branches

rule-condition_as_jump = A condition in GIMPLE has no statements nested in it. It compares two simple values, and jumps to one of two places.
rule-then_label = Control comes here when the condition is true.
rule-else_label = Control comes here when the condition is false.
rule-join_label = The paths through the condition go on from here.
rule-skip_else = The first branch is over. This jump keeps control from running on into the other.
rule-short_circuit_and = `&&` skips its right side when its left is false. So each side gets a test and a jump of its own.
rule-short_circuit_or = `||` skips its right side when its left is true. So each side gets a test and a jump of its own.
rule-next_test_label = Control comes here when the tests above have not settled the whole condition. The next test follows.
rule-branch_value = The value of this expression depends on the path taken. Each path assigns it to one `iftmp` variable.
rule-assigned_in_branch = The value of this `?:` is only assigned, so each branch assigns it directly and no `iftmp` is needed.
rule-switch_table = A `switch` becomes one jump with a table of its cases, sorted by value.
rule-case_label = One case of the `switch` starts here. It has become a plain label, which the switch's table names.
rule-implied_default = Every GIMPLE `switch` has a default. You wrote none, so it leads to the end of the body.
rule-nested_switch = GCC puts a `switch` that is inside another in a block. Its warning about falling through can then tell their labels apart.

## Calls and returns

rule-return_value = `return` takes only a simple operand. So each `return` in the function first assigns its value to this one variable.
rule-return_operand = A `return` in GIMPLE computes nothing. It names the place to which the function's result was assigned before.
rule-return_in_memory = This result does not fit the registers for results. The caller provides memory for it, which is called `<retval>`.
rule-early_return = This `return` is inside a condition. GCC guesses that such early exits are rare, and leaves a hint for the optimiser; the hint produces no code.
rule-va_arg_call = `va_arg` stays one built-in operation until a later pass expands it. Its two null pointers only carry types.

## Blocks and initialisers

rule-outer_block = A function's body is one block, which also declares all the temporaries.
rule-initialization = The declaration moves to the top of its block. The initialiser stays here, as an assignment.
rule-initializer_element = A braced initialiser becomes one store for each member or element.
rule-initializer_clears = The initialiser leaves something out, or is mostly zeros; when optimising, the padding of a small object counts as left out. So the whole object is cleared first, and only the other values are stored.
rule-initializer_copied = Storing so many constants one by one would take too much code. They are kept as read-only data and copied in one go.
rule-initializer_read_first = The new value may depend on the object that it replaces. So every element is read before the first is stored.
rule-end_of_life = The variable's life ends here, and its stack space may be used for another. A clobber only marks that; it produces no code.
rule-scope_exit = Something has to happen however this block is left, at its end or by a jump. That goes in the `finally` part.
rule-variable_array_size = The highest index and the size of a variable-length array are computed once, where it is declared. GCC keeps the size in bits and in bytes, for the type and again for the variable.
rule-variable_array_stride = The size of a row is known only at run time, so the subscript carries it along, in units of the row's alignment.
rule-variable_array_allocation = A variable-length array takes its space from the stack at run time. From here on the array is what this pointer points to.
rule-stack_saved = The block has a variable-length array. The stack pointer is noted first, so that the space can be given back.
rule-stack_restored = Leaving the block gives back the stack space of its variable-length arrays.

## Single statements, simplified

rule-constant_read = What this reads can never change, and its value is known. So GCC puts the value in its place, even at `-O0`.
rule-expectation_split = Each side of the `&&` or `||` gets a branch of its own, so `__builtin_expect` is applied to each.
rule-division_as_shift = This number cannot be negative, so dividing it by a power of two is a shift to the right. That would not do for a negative number, since division rounds towards zero.
rule-printf_simplified = This `printf` has nothing to format and its result is unused. GCC calls the cheaper `puts` or `putchar`; `puts` adds the newline itself.
rule-fprintf_simplified = This `fprintf` has nothing to format and its result is unused. GCC calls the cheaper `fputs` or `fputc`.
rule-fputs_known_length = The text is constant and the call's result is unused. GCC counts the characters now, and calls `fwrite`, or `fputc` for just one.
rule-call_does_nothing = With these arguments the call has nothing to do, so only its result is left.
rule-string_copy_known_length = The string to copy is constant, so its length is known. `memcpy` can copy it without looking for its end.
rule-string_append_known_length = The string to append is constant. GCC finds the end of the destination with `strlen`, and copies a known number of bytes there.
rule-compare_first_characters = One string is empty, or only one character is compared. So the first characters decide, and no call is needed.
rule-string_search_simplified = What is searched for is known, so a simpler search does: `strlen` finds the terminator, and `strchr` a single character.
rule-string_known_length = The string is constant, so GCC counts its characters now.
rule-string_known_order = Both strings are constant, so GCC compares them now.
rule-plainer_function = With these arguments a more common library function does the same, so GCC calls that one.
rule-math_call_not_needed = With these arguments the result needs no call. Rounding a number that has no fraction changes nothing, for example, and neither does a power of 1.
rule-floor_as_trunc = This value cannot be negative, so rounding it down is the same as cutting off its fraction.
rule-operand_supplied = GCC made this operand for the simpler code that replaces your call.
rule-operand_order = These two operands may be exchanged, so GCC puts them in its usual order: variables, then temporaries, then constants.
rule-argument_order = These two arguments may be exchanged, so GCC puts them in its usual order: variables, then temporaries, then constants.
rule-memory_copy_as_assignment = The bytes to copy fit one register, or are exactly one object. So the call becomes an assignment; `{"{"}ref-all{"}"}` says that the memory may have any type.
rule-memory_fill_as_assignment = `memset` fills exactly one integer or pointer here, so it becomes an assignment.

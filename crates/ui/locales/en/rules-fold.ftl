# The folds: what GCC simplifies in an expression while it builds it, even at -O0.

## Constants and order

rule-constant_conversion = A constant is converted at compile time, so no cast is left.
rule-constant_operand = The operand is a constant, so the result is computed at compile time.
rule-constant_comparison = Both sides are constants, so the answer is known at compile time.
rule-constant_operands = Both operands are constants, so the result is computed at compile time. `(OVF)` marks a signed overflow.
rule-canonical_order = Where order does not matter, GCC puts constants last and plain variables before them, so that equal expressions look alike.
rule-regrouped = The operands are regrouped so that the constants meet and can be combined.

## Conversions

rule-discarded_value = The value is thrown away, so converting it first is pointless.
rule-conversions_merged = Two conversions in a row give the same result as one, or as none.
rule-narrow_floating = Computing in `double` and rounding to `float` gives exactly what computing in `float` does here.
rule-converted_negation = The negation is done in the result's type, which saves a conversion.
rule-converted_shift = A left shift never needs the high bits that the conversion drops, so the conversion comes first. If the shift clears every bit that is kept, the result is 0.
rule-bit_as_truth = The value is already 0 or 1, so it needs no comparison to become a truth value.
rule-converted_comparison = A comparison gives 0 or 1, so it can give them straight in the type that is wanted.
rule-address_of_first_member = The first member has the same address as the whole object.
rule-converted_assignment = The assigned value is a constant, so the result is that constant, converted.
rule-converted_mask = Converting before the mask gives the same bits as converting after it.
rule-converted_pointer_sum = The offset is in bytes whatever the pointer's type, so the cast moves onto the pointer.
rule-converted_complement = `~` flips the same bits whether the value is signed or not, so the casts cancel.
rule-narrow_sum = Only the low bits of the sum are kept, so its terms need not be widened first.
rule-converted_bit_product = One factor is 0 or 1, so the product cannot overflow and is computed in the result's type.
rule-narrow_product = The low bits of a product depend only on the low bits of its factors, so it is computed in the narrow type.
rule-needless_wrapper = This is already a plain value of the right type, so it needs no wrapper.

## Commas and arms

rule-unary_past_comma = The value of a comma expression is its right side, so the operator moves there.
rule-unary_into_arms = The operator is applied to each arm of the `?:`, where it may fold away.
rule-binary_past_comma = The left side of the comma runs first, and the operation takes its right side.
rule-binary_into_arms = The operation is applied to each arm of the `?:`, where it may become a constant. A comparison counts as `c ? 1 : 0`.

## Signs

rule-double_negation = Two negations cancel.
rule-negated_complement = `~x` is `-x - 1`, so `-~x` is `x + 1`.
rule-needless_sign = An absolute value ignores its operand's sign, and changes nothing if the operand cannot be negative.
rule-narrow_absolute = The absolute value is taken before widening. `ABSU_EXPR` gives it unsigned, so even the lowest value fits.
rule-negation_absorbed = The minus sign is absorbed at no cost: `-(a - b)` is `b - a`, and `-(x * 3)` is `x * -3`.
rule-double_complement = Flipping every bit twice changes nothing.
rule-complemented_sum = `~x` is `-x - 1`, so a `~` on a sum or a negation becomes arithmetic.
rule-complement_absorbed = The `~` moves inside, where it cancels another or joins a constant.

## Sums

rule-adding_zero = Adding or subtracting zero changes nothing.
rule-subtracting_itself = An integer minus itself is 0.
rule-subtracting_from_zero = `0 - x` is `-x`.
rule-remainder_by_hand = `x - x / y * y` is the definition of `x % y`.
rule-division_undone = The quotient times the divisor, plus the remainder, is the dividend.
rule-adding_a_negation = `a + -b` is `a - b`, and `a - -b` is `a + b`.
rule-terms_cancel = One term is both added and subtracted, so it cancels.
rule-addresses_subtracted = Both numbers are addresses that start from the same pointer, so only their offsets are left.
rule-constants_combined = The two constants are combined into one: `(x + 1) + 2` is `x + 3`.
rule-complement_in_sum = `~x` is `-x - 1`, which makes this sum simpler.
rule-low_bits_mask = `(1 << n) - 1` is a mask of the low `n` bits, which GCC writes as `~(-1 << n)`.
rule-disjoint_masks_added = The masks share no bit, so nothing can carry and `+` is `|`.
rule-adding_itself = `x + x` is `x * 2`.
rule-addend_joins_product = Unsigned arithmetic wraps, so the bracket can be multiplied out and the two constants added.
rule-multiple_subtracted = The constant is a multiple of the factor, so the factor is taken out: `x * 3 - 6` is `(x + -2) * 3`.
rule-subtracting_a_constant = GCC keeps one form for both signs: `x - 1` is `x + -1`. In an unsigned type, -1 shows as the greatest value.
rule-subtraction_as_addition = What is subtracted can absorb the minus sign, so the subtraction becomes an addition.
rule-products_gathered = The products are moved next to each other, in case they share a factor.
rule-common_factor = A common factor is taken out, which saves a multiplication.

## Products and quotients

rule-times_zero = An integer times 0 is 0.
rule-times_one = `x * 1` is `x`, and `x * -1` is `-x`.
rule-factors_combined = The two constant factors are combined into one.
rule-constant_factor_last = The constant factor moves to the end, where it can meet another.
rule-times_power_of_two = Multiplying by `1 << n` is shifting left by `n`.
rule-signs_cancel = The minus sign moves to the other factor, which absorbs it.
rule-product_of_bits = Both factors are 0 or 1, so their product is their `&`.
rule-sign_moved_off_constant = The other factor can absorb the minus sign, which leaves a positive constant.
rule-exact_division_undone = The division left no remainder, so multiplying undoes it.
rule-rounded_down_by_mask = Rounding down to a multiple of a power of two just clears the low bits.
rule-factor_moved_in = The factor moves inside, where it joins another constant.
rule-divided_by_one = Dividing by 1 or -1 at most changes the sign, and leaves no remainder.
rule-trivial_division = A program may not divide by zero, so `0 / x` is 0 and `x / x` is 1.
rule-divided_by_shifted_one = The value cannot be negative, so dividing by `1 << n` is shifting right by `n`.
rule-divisors_combined = Two divisions by constants are one division by their product.
rule-remainder_repeated = Taking the same remainder again changes nothing.
rule-remainder_ignores_sign = A remainder has the sign of the dividend, so the divisor's sign does not matter.
rule-remainder_as_mask = The value cannot be negative, so its remainder by a power of two is its low bits.
rule-product_divided = A signed product may not overflow, so dividing by one factor leaves the other.
rule-quotient_signs_cancel = The minus sign moves to the other side of the division, which absorbs it.
rule-factor_divided_out = A signed product may not overflow, so its constant factor cancels against the divisor.

## Bits

rule-trivial_shift = The result of this shift is clear without shifting, as in `x << 0` or `0 << n`.
rule-shift_past_width = The count is at least the width of the type, which C leaves undefined. GCC takes the result to be 0.
rule-shifts_combined = Two shifts in one direction are one shift by the sum.
rule-shifted_there_and_back = Shifting there and back only clears the bits that fell off.
rule-shift_before_mask = GCC shifts first and masks after, with the mask shifted too.
rule-count_is_not_negative = A shift count may not be negative, so its remainder by a power of two is a plain mask.
rule-rotation_goes_right = A constant rotation to the left is written as one to the right.
rule-shifts_as_rotation = The bits that leave at one end come in at the other: this is a rotation, written `r<<` or `r>>`.
rule-mask_of_one_bit = A negated bit is all ones or all zeros, so masking with it is multiplying by the bit.
rule-low_bit_of_negation = `-x` is odd exactly when `x` is, so the lowest bit needs no negation.
rule-trivial_mask = This constant keeps, clears, sets or flips every bit that the value can have, so no mask is needed.
rule-bitwise_with_itself = The operands are the same value, or each other's complement, so the result is known.
rule-complements_hoisted = The `~` moves outside, by De Morgan's law or because `^` passes it through.
rule-operand_absorbed = One operand also occurs inside the other, so an operation can go.
rule-xor_by_hand = This keeps the bits that are set in exactly one of two values, which is what `^` does.
rule-same_operands_twice = Both sides are made of the same two values, and one operation on them gives the same result: `(a | b) - (a & b)` is `a ^ b`.
rule-own_bits_subtracted = Every bit that is subtracted is set in the value, so nothing is borrowed and the bits are just cleared.
rule-rounded_up_to_even = Adding a value's own lowest bit rounds it up to an even number, which GCC writes as `(x + 1) & -2`.
rule-choice_by_mask = The comparison, used as a mask or a factor, selects one of two values. GCC writes that as a `?:`.
rule-bitwise_before_extension = The operation gives the same bits before the widening as after it.
rule-masks_combined = The two constant masks are combined.
rule-shared_operand_hoisted = Both sides apply the same mask or shift, so it is applied once, afterwards.
rule-mask_after_shift = The shift brings in zeros, so the mask need not clear those bits.
rule-masked_sum_narrowed = The mask keeps only low bits, so the sum is computed in the operands' narrow type.
rule-mask_trimmed = The mask drops the bits that cannot affect the result.
rule-mask_ignores_addend = The mask keeps only low bits, so what affects only higher ones is dropped.

## Conditions

rule-negation_pushed_in = The `!` is pushed inside: a comparison becomes its opposite, and `&&` and `||` change places by De Morgan's law.
rule-constant_condition = One side is a constant, which either decides the answer or leaves it to the other side.
rule-opposite_conditions = The two conditions are the same or opposite, so the answer is known.
rule-bound_implies_strict = The first test shows that adding 1 cannot wrap around, so the second needs no addition.
rule-operator_on_truths = Both operands are truth values, so this is a logical operator that evaluates both sides.
rule-comparisons_merged = Both sides compare the same two values, so one comparison, or none, gives the answer.
rule-signs_compared = Two signs differ exactly when the `^` of the values is negative.
rule-zero_tests_merged = Both values are 0 exactly when their `|` is, so one test does.
rule-bounds_merged = Two values are tested against the same bound, so it is enough to test the greater or the lesser of them.
rule-constant_choice = The condition is a constant, so only one arm is left.
rule-equal_arms = Both arms have the same value, so there is nothing to choose.
rule-negated_condition = Instead of negating the condition, the arms change places.
rule-repeated_condition = The inner condition was already decided by the outer one.
rule-choice_as_extreme_of_constant = This `?:` limits a value to a constant, which is one `MIN_EXPR` or `MAX_EXPR` and needs no branch.
rule-choice_as_absolute = This `?:` chooses between a value and its negative by its sign: an absolute value, with no branch.
rule-choice_as_extreme = This `?:` picks one of the two values that it compares, so it needs no branch: for `<` or `>` it is `MIN_EXPR` or `MAX_EXPR`.
rule-choice_of_extremes = These nested `?:` pick the least or greatest of three values, which needs no branch.
rule-known_in_arm = In this arm the variable equals the constant, so the constant stands in for it.
rule-simpler_arm_last = GCC puts the simpler arm last, and reverses the condition to match.
rule-choice_as_truth = Choosing between 1 and 0 is just the condition, or its opposite.
rule-choice_as_bit = The result is the tested bit itself, so a mask replaces the branch.
rule-choice_as_connective = One arm is 0 or 1 and the other a truth value, so this is an `&&` or an `||`.
rule-applied_if_bit_set = The arms differ by one operand, and the tested value is 0 or 1. Multiplying that operand by it needs no branch.
rule-complemented_if_negative = Shifting the sign bit down gives all ones or all zeros, so a `^` with it flips the value or keeps it, with no branch.
rule-sum_limited = The constant arm is what the sum gives at the bound. So the value is limited first, with `MIN_EXPR` or `MAX_EXPR`, and needs no branch.
rule-decremented_unless_zero = `x != 0` is 1 exactly when there is 1 to subtract, so it is subtracted itself, with no branch.
rule-needless_special_case = Where the `?:` would choose 0, the other arm is 0 as well, so the test can go.

## Comparisons

rule-compared_with_itself = A value is compared with itself, so the answer is known.
rule-truth_compared = A comparison is already 0 or 1, so testing it again gives itself or its opposite.
rule-bool_compared = A `bool` is already 0 or 1, so the comparison is the value itself or its `!`.
rule-remainder_below_divisor = An unsigned remainder is always less than its divisor.
rule-bound_nearer_zero = For integers `x < 10` and `x <= 9` are the same test. GCC keeps the one whose constant is nearer to zero.
rule-bound_at_end_of_range = The constant is at an end of the type's range, so a simpler test does: an unsigned `u > 0` is `u != 0`.
rule-never_negative = This value can never be negative, which simplifies the test.
rule-absolute_value_bounded = A bound on an absolute value becomes two bounds on the value itself.
rule-never_zero = This value can never be zero, so the answer is known. Its side effects still happen.
rule-empty_string_tested = A string is empty if its first character is 0, so there is no need to measure it.
rule-compared_with_nan = Nothing equals a NaN, not even a NaN.
rule-compared_with_infinity = Only infinity is beyond the greatest finite value, so that is compared instead.
rule-negative_zero_compared = `-0.0` and `0.0` compare equal.
rule-compared_before_conversion = The conversion cannot change the answer, so the original value is compared.
rule-compared_before_extension = The value is compared in its narrow type. A constant outside that type's range decides the answer.
rule-compared_as_narrow_floats = Both sides fit the narrower floating type exactly, so they are compared in it.
rule-compared_as_integers = The floating value came from an integer, so the integer is compared instead.
rule-shared_term_cancels = The same term is on both sides, so it cancels.
rule-difference_compared = A difference is zero exactly when the two values are equal.
rule-sum_compared_with_term = One term of the sum is also the other side, so the remaining term is compared with 0.
rule-borrow_tested = An unsigned difference exceeds its first operand only if it wrapped around, so the operands are compared.
rule-carry_tested = This type wraps around on overflow. So how the sum compares with its operand depends only on whether it has wrapped, and a comparison with a constant tells that.
rule-factor_cancels = The constant factor is divided out of both sides.
rule-negations_compared = Both sides are negated, which reverses the comparison.
rule-addend_moved_across = The constant moves to the other side: `x + 1 < 10` is `x < 9`. For `<` that relies on signed sums never overflowing.
rule-quotient_compared = Instead of dividing, GCC tests the range of values that give this quotient.
rule-exact_quotients_compared = Both distances would be divided by the same element size, so they are compared in bytes.
rule-quotient_is_zero = An unsigned quotient is 0 exactly when the dividend is less than the divisor.
rule-divisibility_by_hand = `x / y * y == x` asks whether the remainder is 0.
rule-product_overflow_tested = `n > MAX / size` asks whether `n * size` overflows. `.MUL_OVERFLOW` finds out with no division, and `IMAGPART_EXPR` reads its answer.
rule-addends_combined = The constants on the two sides are combined into one.
rule-addend_nearer_zero = `i <= n - 1` is `i < n`: GCC changes the operator to bring the constant nearer to zero.
rule-extreme_compared_with_operand = A minimum or maximum is compared with one of its own operands, so the answer is known or depends only on which operand is greater.
rule-extreme_compared_with_constant = The constant in this minimum or maximum either decides the comparison or cannot affect it.
rule-impossible_bits = The mask makes this bit pattern impossible, so the answer is known.
rule-xor_compared = `a ^ b` is 0 exactly where `a` and `b` are equal, and a `^` with one value on both sides cancels. So the `^` can go.
rule-no_bits_outside_mask = This asks whether the value has any bit outside the mask, so GCC tests those bits directly.
rule-complement_tested = A bit is set in `~x` exactly when it is clear in `x`, so `x` itself is tested.
rule-single_bit_against_zero = One masked bit is either itself or 0, so it is compared with 0.
rule-sign_bit_tested = The top bit is the sign, so this tests whether the value is negative.
rule-high_bits_tested = All the high bits are 0 exactly when the value, read as unsigned, is small.
rule-moving_bit_tested = At most one shift count moves this single bit under the mask, so the count is tested.
rule-shifted_bit_tested = GCC has one form for testing a bit: a constant mask, or for a variable position `x >> n & 1`.
rule-shifted_field_compared = The bits are tested where they lie: the mask and the constant are shifted instead of the value.
rule-shifted_constant_compared = At most one shift count gives this value, so the count is compared.
rule-remainder_tested_as_mask = Whether a remainder by a power of two is 0 depends only on the low bits, whatever the sign.
rule-masked_values_compared = Two values agree under a mask exactly when their `^` has no bit in it.
rule-masked_value_bounded = The value exceeds this bound exactly when one of its higher bits is set.
rule-bit_field_tested_in_place = The bit-field is not extracted. `BIT_FIELD_REF` reads the bytes around it, and the constant is shifted to match.

## Pointers

rule-zero_offset = Adding no bytes leaves the pointer as it is.
rule-offsets_combined = The two offsets are added first, so the pointer moves once.
rule-distance_from_same_base = Both pointers start from the same address, so only their offsets are subtracted.
rule-pointer_cast_compared = The cast between pointer and integer keeps every bit, so the original is compared.
rule-result_is_not_null = The function has the attribute `returns_nonnull`, so GCC takes its result to be not null without testing it.
rule-address_is_not_null = The address of an object or function is never null.
rule-addresses_compared = The compiler knows how these two addresses relate, so the answer is a constant.
rule-same_member_compared = The offsets are equal, so the addresses are equal exactly when the pointers are.
rule-offsets_compared = Both pointers start from the same address, so their offsets are compared.
rule-sum_below_addend = An unsigned sum is below what was added only if it wrapped around. GCC asks instead whether the other operand is that large.
rule-idle_condition = The right side of `||` is always false, so the left side alone gives the answer.
rule-condition_factored = Both sides make one test in common. When optimising, GCC takes it out and makes it once.
rule-range_test = Both sides compare one value with constants, so when optimising they become one test. For a range, the lower bound is subtracted as an unsigned number: whatever is below it wraps around and is too large.
rule-value_tested_twice = Both sides compare the same value with constants. When optimising, GCC reads it once and makes both comparisons, which saves a branch.
rule-condition_already_decided = One part of this condition is the opposite of another, which decides it wherever it matters. When optimising, GCC drops that part.
rule-same_operands_compared = Both sides compare the same two values, so when optimising at most one comparison is left.
rule-zero_tests_joined = Two numbers are both zero exactly when their bitwise or is. When optimising, GCC tests that instead.
rule-both_sides_evaluated = These tests are cheap and can do no harm, so when optimising GCC makes both rather than branch between them. The operator no longer short-circuits.
rule-exact_reciprocal = The divisor is plus or minus a power of two, so its reciprocal is exact. When optimising, GCC multiplies by that, which is faster.
rule-bit_fields_compared_in_place = The two bit-fields lie at the same position, so when optimising neither is extracted. The bytes around them are compared under a mask.

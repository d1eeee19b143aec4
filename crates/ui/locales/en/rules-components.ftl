# Complex numbers and vectors.

rule-complex_conversion = Part of a conversion to or from a complex type. A real number gets an imaginary part of zero, a complex one loses its imaginary part, and between complex types each part is converted.
rule-complex_with_real = Part of arithmetic on a complex number and a real one. GCC works out the two parts separately, because the real operand has no imaginary part to take into account.
rule-complex_tested = Part of testing a complex number, which is true if either of its parts is not zero.
rule-complex_literal = An imaginary constant, such as `I`, is a complex constant whose real part is zero.
rule-complex_function = GCC knows this function of `<complex.h>`, and writes it with its own operators or with a function of real numbers.
rule-vector_repeated = A number beside a vector stands for a vector with that number in each element.
rule-vector_compared = Part of comparing two vectors. Each element of the result is -1 where the comparison holds, and 0 where it does not.
rule-vector_as_array = To pick an element, GCC looks at the vector's bytes as an array.
rule-vector_cast = A conversion to or from a vector keeps the bits, and only reads them as another type.
rule-vector_known_element = The index is a constant, so the element is named by its bits in the vector: how many, and from which on.
rule-not_ssa_used_in_parts = This variable has no SSA versions, because the function assigns to one part of the complex number, or picks an element of the vector. Without optimization such a variable stays in memory.
rule-unary_on_components = The operand is a complex or vector constant, so GCC works out the result now.
rule-undone_twice = Applied twice, this operator gives back the complex number or vector that it started with.
rule-part_of_complex = GCC sees how the complex number is made, and takes what it needs straight from the parts.
rule-binary_on_components = The operands are constants, so GCC works out this operation on complex numbers or vectors now.
rule-complex_from_parts = Two constant parts make a complex constant, and the two parts of one number make that number again.
rule-neutral_vector = The other operand is 0 or 1 in every element, so the result is known without the operation.
rule-negated_components = Adding a negated complex number or vector is subtracting it, and the other way round.
rule-llvm_complex_part = In memory a complex number is a struct of two fields. This is the address of one: field 0 is the real part, and field 1 the imaginary part.
rule-llvm_complex_arithmetic = LLVM has no complex type, so this is one step of the arithmetic on the real and imaginary parts.
rule-llvm_complex_library = Part of getting infinities right in complex arithmetic. A division always calls the compiler's library, and a multiplication does if the plain formula gives NaN for both parts.
rule-llvm_complex_test = The real and the imaginary parts were compared separately, and this joins the two answers.
rule-llvm_vector_element = A vector is one value. `extractelement` takes an element out of it, and `insertelement` makes a new vector with one element replaced.
rule-llvm_vector_splat = Part of repeating a number in each element of a vector: it is put in element 0, and `shufflevector` copies that to the others.
rule-llvm_vector_cast = A conversion to or from a vector keeps the bits, and only reads them as another type.
rule-llvm_vector_mask = Comparing vectors gives one bit for each element. C wants -1 for true, so each bit is sign-extended.

# Inline assembly.

rule-asm_operands = Inline assembly. GCC does not read the instructions; it knows only the lists after the colons: outputs, inputs, and what else is overwritten. An operand written with `+` is split into an output and an input.
rule-not_ssa_hard_register = This variable is tied to one of the processor's registers, which other code may change. GCC tracks it as it tracks memory, so it gets no SSA names.
rule-llvm_asm = This belongs to an `asm` statement, which LLVM writes as a call. Outputs in registers are the call's result and are stored afterwards. Inputs, and the addresses of operands in memory, are its arguments.
rule-llvm_module_asm = An `asm` outside any function. Its text goes to the assembler as it is.

# Inline assembly.

rule-asm_operands = 内联汇编。GCC 不解读其中的指令，只知道冒号后面的几个列表：输出、输入，以及其他会被改写的东西。带 `+` 的操作数被拆成一个输出和一个输入。
rule-not_ssa_hard_register = 这个变量绑定在处理器的某个寄存器上，别的代码可能改动它。GCC 像对待内存一样对待它，所以它没有 SSA 名字。
rule-llvm_asm = 这属于一条 `asm` 语句，LLVM 把它写成一次调用。放在寄存器中的输出是调用的结果，随后再存入变量；输入以及内存操作数的地址是调用的参数。
rule-llvm_module_asm = 函数之外的 `asm`。它的文本原样交给汇编器。

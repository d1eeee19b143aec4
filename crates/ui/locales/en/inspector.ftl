inspector-label = Inspector
inspector-hint = Click anything in the code or in a pane to see what it is, where it went and why.
inspector-uses = assigned { $assigned }×, used { $used }×
inspector-definition = Go to definition

gimplify-start = Gimplify step by step
gimplify-close = End the walk-through
gimplify-emitted = Statements so far
gimplify-intro = This is the whole expression, after folding. GCC works from the innermost operands outwards, and emits one statement for each operation.
gimplify-nothing = There is no expression here to take apart.

## What sort of thing is selected, and what to say of it when no rule has more to tell

kind-source = C source
kind-source-about = What the compiler makes of this code is lit in each pane.
kind-statement = Statement
kind-statement-about = It stands as it was written: it is simple enough already.
kind-instruction = Instruction
kind-instruction-about = One LLVM instruction, made from the source that is lit.
kind-expression = Expression
kind-expression-about = It stands as it was written.
kind-node = Tree node
kind-node-about = A node of GENERIC. Its tree code names the operation, and its operands hang below it.
kind-name = Name
kind-name-about = A name from your program. Its uses are lit; a thick line marks where it is declared or assigned.
kind-function = Function
kind-function-about = A function. Its calls are lit.
kind-temporary = Temporary
kind-temporary-about = The compiler made this name to hold a value on its way.
kind-ssa-name = SSA name
kind-ssa-name-about = One version of a variable. It is assigned in exactly one place.
kind-value = LLVM value
kind-value-about = A value that is defined once, as a parameter or by one instruction, and never changes.
kind-label = Label
kind-label-about = A place that a jump can go to.
kind-block = Basic block
kind-block-about = Statements that always run together: control enters only at the top, and leaves only at the bottom.
kind-entry = Block 0
kind-entry-about = ENTRY holds no statements. It gives every function one starting point, which dominates all other blocks.
kind-exit = Block 1
kind-exit-about = EXIT holds no statements. Every `return` has an edge to it.
kind-notation = Notation
kind-notation-about = A note that the dump adds. It is no part of the program.

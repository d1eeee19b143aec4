example-combine = Two functions and a branch (`combine.c`)
example-complicate = A nested struct (`complicate.c`)
example-welcome = A counting loop
example-folding = What the front end folds
example-search = Binary search in SSA form
example-nested-loops = Nested loops
example-landing-pads = Cleanups and exceptions
example-linked-list = A linked list in GIMPLE and LLVM

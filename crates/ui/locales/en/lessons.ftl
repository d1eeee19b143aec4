lesson-label = Lesson
lesson-close = Close the lesson
lesson-answer = Answer

lesson-three-address-title = Three-address form
lesson-three-address-text = A GIMPLE statement does one operation, on simple operands. GCC takes a longer expression apart and keeps the pieces in temporaries: `_1`, `_2`, … Predict each line before you reveal it.
lesson-three-address-question = How many temporaries does `r` need?
lesson-three-address-answer = Three: for `a + b`, for `a - c` and for their product. The last addition goes straight into `r`. Click the `*` and choose “Gimplify step by step” to watch.

lesson-short-circuit-title = Short circuits
lesson-short-circuit-text = GIMPLE has no `&&`. The right side may run only if the left is true, so each side gets an `if` of its own. Click `*p` and find its block in the graph.
lesson-short-circuit-question = Change `&&` to `||`. Which edge leads to `*p` now?
lesson-short-circuit-answer = The false edge of `p != 0B`. So `*p` is read exactly when `p` is null: the graph shows the bug.

lesson-loops-title = Loops
lesson-loops-text = GIMPLE has no `for` or `while`, only labels and jumps. GCC puts the test after the body and jumps to it first. A loop is later found again as a cycle in the graph.
lesson-loops-question = Where did `i < 10` go?
lesson-loops-answer = It is `i <= 9`, in the loop's header. GCC spells a comparison with the constant nearer to zero, so that later passes need to know only one form.

lesson-switch-title = Switch
lesson-switch-text = A `switch` stays one statement: a sorted table of values and labels. The cases follow as plain code. `break` is a `goto`; without one, control just runs on.
lesson-switch-question = There are three cases. How many edges leave the switch?
lesson-switch-answer = Four. GCC adds the `default` that you left out, and sends it past the last case. Note also the edge from case 1 into case 2: there is no `break`.

lesson-lowering-title = From high to low GIMPLE
lesson-lowering-text = High GIMPLE still has nested scopes. The `lower` pass makes one flat list of statements, and moves all variables to the top. The numbers in the margin lead to the reason for each change.
lesson-lowering-question = The C code has two `return`s. How many does `lower` have?
lesson-lowering-answer = One. Each old `return` leaves its value in the same temporary, and jumps to a shared `return` at the end.

lesson-try-finally-title = try and finally, in C
lesson-try-finally-text = `n` lives in memory, so GCC marks the end of its life with a `CLOBBER`. That must happen on every way out of the scope, which is what `finally` means. The `eh` pass turns it into jumps.
lesson-try-finally-question = Change `fill(&n)` to `n = 1`. What happens to the `try`?
lesson-try-finally-answer = It goes. With its address never taken, `n` needs no place in memory, so there is nothing to give back at the end.

lesson-blocks-title = Blocks and edges
lesson-blocks-text = A basic block starts at a label or after a jump, and runs to its end without a choice. The `cfg` pass cuts the statements into blocks and turns the jumps into edges. Draw the graph, then reveal it.
lesson-blocks-question = Which block has two edges in and two edges out?
lesson-blocks-answer = The test `b != 0`, bb 4. It is entered from the start and from the body, and leads to the body or onwards. Its labels and `goto`s are gone: the edges say it all.

lesson-ssa-title = SSA form
lesson-ssa-text = In SSA form each assignment makes a new name, such as `y_2`. Where two paths meet, a PHI picks the name from the path that was taken. Step through the construction under the graph.
lesson-ssa-question = Both `t` and `y` are assigned inside the `if`. Which gets a PHI?
lesson-ssa-answer = Only `y`. Nothing reads `t` after the paths meet, so its PHI is pruned. `x` is never assigned, and keeps the value it came in with: `(D)`.

lesson-variables-title = Variables
lesson-variables-text = Some variables are like registers, and get SSA names. Others live in memory: an operation cannot use them directly, so they are copied through temporaries. Click a row of the table to see its uses.
lesson-variables-question = Why is there a `kept_4`, but no numbered `shown`?
lesson-variables-answer = `&shown` is passed to `show`, which could change it unseen, so it must stay in memory. So must the global `calls`. Delete the call and look again.

lesson-padding-title = Padding
lesson-padding-text = Each member starts at a multiple of its alignment, and the compiler never reorders them. The bytes skipped are padding. These four members hold 14 bytes. Work out their offsets, then reveal the layout.
lesson-padding-question = How large is the struct, and how small could another order make it?
lesson-padding-answer = 24 bytes. It shrinks to 16 with `value` first, then `count`, then the two `char`s. Two bytes of padding stay at the end, so that `value` is aligned in every element of an array.

lesson-first-index-title = The first GEP index
lesson-first-index-text = `getelementptr` computes an address. Its first index steps over whole objects, as `p[i]` does. Only the later indices go inside one.
lesson-first-index-question = `p->y` names one member. Why does its GEP have two indices?
lesson-first-index-answer = `p->y` is `p[0].y`. The 0 stays at the struct that `p` points to, and the 1 picks its second field, 4 bytes in. `p[1].y` first steps 8 bytes, which makes 12.

lesson-gep-or-load-title = GEP against load
lesson-gep-or-load-text = A GEP only adds to a pointer. It never reads memory. These two functions look alike in C, but one member is an array and the other a pointer.
lesson-gep-or-load-question = Which of them must read the struct to find its address?
lesson-gep-or-load-answer = `far`. `inside[2]` is part of the struct, 8 bytes from `b` whatever it holds. But where `outside` points is stored in memory, so a `load` stands between its two GEPs.

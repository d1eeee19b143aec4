lesson-label = 课程
lesson-close = 关闭课程
lesson-answer = 答案

lesson-three-address-title = 三地址形式
lesson-three-address-text = 一条 GIMPLE 语句只对简单的操作数做一个运算。较长的表达式会被 GCC 拆开，各部分暂存在临时变量 `_1`、`_2`……中。每揭晓一行之前，先试着预测它。
lesson-three-address-question = 计算 `r` 需要几个临时变量？
lesson-three-address-answer = 三个：`a + b`、`a - c` 和它们的积各用一个。最后的加法直接写入 `r`。点击 `*` 并选择“逐步转成 GIMPLE”即可观看这个过程。

lesson-short-circuit-title = 短路求值
lesson-short-circuit-text = GIMPLE 里没有 `&&`。只有左边为真时右边才能执行，所以两边各有一个 `if`。点击 `*p`，在流图中找到它所在的块。
lesson-short-circuit-question = 把 `&&` 改成 `||`。现在是哪条边通向 `*p`？
lesson-short-circuit-answer = 是 `p != 0B` 为假的那条边。也就是说恰好在 `p` 为空指针时才读取 `*p`：流图直接暴露了这个错误。

lesson-loops-title = 循环
lesson-loops-text = GIMPLE 里没有 `for` 和 `while`，只有标号和跳转。GCC 把条件测试放在循环体之后，并首先跳到那里。之后再从流图的环中重新识别出循环。
lesson-loops-question = `i < 10` 去哪儿了？
lesson-loops-answer = 它变成了循环头里的 `i <= 9`。GCC 总是用更接近零的常量来写比较，这样后面的 pass 只需认识一种形式。

lesson-switch-title = switch 语句
lesson-switch-text = `switch` 仍是一条语句：一张排好序的值与标号的对照表。各个分支作为普通代码跟在后面。`break` 就是 `goto`；没有它，控制就继续往下走。
lesson-switch-question = 这里有三个 case。从 switch 出发的边有几条？
lesson-switch-answer = 四条。GCC 补上了你没写的 `default`，让它跳过所有分支。另请注意从 case 1 到 case 2 的那条边：那里没有 `break`。

lesson-lowering-title = 从高级 GIMPLE 到低级 GIMPLE
lesson-lowering-text = 高级 GIMPLE 仍有嵌套的作用域。`lower` pass 把它变成一个扁平的语句序列，并把所有变量移到函数开头。左侧的编号对应每处改动的原因。
lesson-lowering-question = C 代码里有两个 `return`。`lower` 里有几个？
lesson-lowering-answer = 一个。原来的每个 `return` 都把值放进同一个临时变量，再跳到末尾共用的那个 `return`。

lesson-try-finally-title = C 里的 try 与 finally
lesson-try-finally-text = `n` 存放在内存中，所以 GCC 用 `CLOBBER` 标记它生存期的结束。无论从哪条路离开作用域都必须如此，这正是 `finally` 的含义。`eh` pass 把它变成普通的跳转。
lesson-try-finally-question = 把 `fill(&n)` 改成 `n = 1`。`try` 会怎样？
lesson-try-finally-answer = 它消失了。`n` 不再被取地址，就不需要内存位置，结束时也就没有什么要归还的。

lesson-blocks-title = 基本块与边
lesson-blocks-text = 基本块从标号处或跳转之后开始，一路执行到结尾，中途没有分支。`cfg` pass 把语句切分成基本块，并把跳转变成边。先自己画出流图，再揭晓答案。
lesson-blocks-question = 哪个块有两条入边和两条出边？
lesson-blocks-answer = 是测试 `b != 0` 所在的 bb 4。它可以从函数开头或循环体进入，通向循环体或后面的代码。它的标号和 `goto` 都不见了：边已经说明了一切。

lesson-ssa-title = SSA 形式
lesson-ssa-text = 在 SSA 形式中，每次赋值都产生一个新名字，例如 `y_2`。两条路径汇合时，由 PHI 根据实际走过的路径选出名字。请用流图下方的按钮逐步观看构造过程。
lesson-ssa-question = `t` 和 `y` 都在 `if` 里被赋值。谁会得到 PHI？
lesson-ssa-answer = 只有 `y`。路径汇合之后没有人再读 `t`，所以它的 PHI 被剪除。`x` 从未被赋值，一直保持进入函数时的值：`(D)`。

lesson-variables-title = 变量
lesson-variables-text = 有些变量像寄存器一样，会得到 SSA 名字。另一些存放在内存中：运算不能直接使用它们，必须借助临时变量来回复制。点击表格中的一行，可以看到该变量的使用处。
lesson-variables-question = 为什么有 `kept_4`，却没有带编号的 `shown`？
lesson-variables-answer = `&shown` 被传给了 `show`，后者可能悄悄修改它，所以它必须留在内存中。全局变量 `calls` 也是如此。删掉那个调用再看看。

lesson-padding-title = 填充
lesson-padding-text = 每个成员的起始位置都是其对齐值的整数倍，而且编译器从不调整成员的顺序。被跳过的字节就是填充。这四个成员共有 14 字节的数据。先算出它们的偏移，再揭晓布局。
lesson-padding-question = 这个结构体有多大？调整成员顺序后最小能有多小？
lesson-padding-answer = 24 字节。可以缩小到 16 字节：先放 `value`，再放 `count`，最后是两个 `char`。末尾仍有两字节的填充，以保证数组中每个元素的 `value` 都对齐。

lesson-first-index-title = GEP 的第一个索引
lesson-first-index-text = `getelementptr` 用来计算地址。它的第一个索引像 `p[i]` 那样跨过整个对象，后面的索引才进入对象内部。
lesson-first-index-question = `p->y` 只涉及一个成员。为什么它的 GEP 有两个索引？
lesson-first-index-answer = `p->y` 就是 `p[0].y`。0 表示停在 `p` 所指的那个结构体上，1 选出它的第二个字段，偏移 4 字节。`p[1].y` 先跨过 8 字节，合计 12 字节。

lesson-gep-or-load-title = GEP 与 load
lesson-gep-or-load-text = GEP 只是对指针做加法，从不读取内存。这两个函数在 C 里看起来很像，但一个成员是数组，另一个是指针。
lesson-gep-or-load-question = 哪个函数必须读取结构体才能得到地址？
lesson-gep-or-load-answer = 是 `far`。数组是结构体的一部分，无论内容是什么，目标都在距 `b` 8 字节处。而 `outside` 指向哪里是存放在内存中的，所以它的两个 GEP 之间必须有一条 `load`。

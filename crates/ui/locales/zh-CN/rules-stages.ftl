# 每个阶段整体上做的事。某处改动没有自己的原因时，差异视图显示这些说明。

rule-stage_gimple = GIMPLE 化把嵌套的表达式拆成每条只做一个运算的语句，并把 `if` 和循环变成跳转。
rule-stage_lower = `lower` 把各层作用域展平为一个语句序列，并把其中的变量移到函数开头。
rule-stage_eh = `eh` 把每个 `try` 和 `finally` 换成途经清理代码的普通跳转。
rule-stage_cfg = `cfg` 把语句切分成基本块；标号和跳转变成了基本块以及它们之间的边。
rule-stage_ssa = `ssa` 让每次赋值都产生变量的一个新版本，于是每个名字都恰好只有一处定义。
rule-as_written = 这里没有经过任何改写：源代码里就是这样写的。

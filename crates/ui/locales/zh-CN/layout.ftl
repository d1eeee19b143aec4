layout-none = 这段代码没有定义结构体或联合体。
layout-target = 目标平台
layout-second = 对比
layout-no-second = 与另一平台对比…
layout-second-fails = 代码在第二个目标平台上有错误：
layout-own-data-layout = 大小和对齐取自文本中的 `target datalayout`。
layout-copy = 复制为 Markdown
layout-bytes = { $count } 字节
layout-bits = { $count } 位
layout-bytes-and-bits = { $bytes }又 { $bits }
layout-padding = 填充 { $amount }
layout-no-padding = 没有填充
layout-summary = { $size }，按 { $align } 对齐，{ $padding }，占 { $lines } 个缓存行
layout-map = { $name } 的各个字节
layout-cache-line = 缓存行 { $number }
layout-unused = 未使用

layout-offset = 偏移
layout-size = 大小
layout-align = 对齐
layout-index = GEP
layout-member = 成员
layout-unnamed = （无名）

layout-hole-alignment = 填充：`{ $name }` 必须从 { $align } 的倍数开始
layout-hole-attribute = 填充：对齐属性要求 `{ $name }` 从 { $align } 的倍数开始
layout-hole-pragma = 填充：在 `#pragma pack` 下，`{ $name }` 仍要从 { $align } 的倍数开始
layout-hole-straddle = 填充：`{ $name }` 不能跨越两个 `{ $type }` 单元
layout-hole-zero-width = 填充：宽度为 0 的位域结束了当前单元
layout-hole-byte = 填充：该字节剩余的位
layout-hole-unit = 填充：按微软的规则，位域要占满一个 `{ $type }`
layout-hole-tail = 填充：大小须是 { $align } 的倍数，这样 `{ $name }` 在数组中仍然对齐
layout-hole-tail-own = 填充：大小须是指定的对齐值 { $align } 的倍数
layout-hole-empty = 填充：按微软的规则，结构体的大小不能为 0

layout-reorder = 按这个顺序只占 { $size }，省下 { $saved }。
layout-apply = 重新排列
layout-reorder-caution = 它的大小和偏移会改变。含有这个结构体的其他文件和已保存的数据必须随之修改。
layout-reorder-designators = 按位置书写的初始化列表会加上指示符，如 `.x = 1`。大小和偏移会改变，所以含有这个结构体的其他文件和已保存的数据必须随之修改。
layout-reorder-yourself = 移动这些成员可能改变程序的含义，所以 Gimplet 不会自动移动它们。
layout-line = 第 { $line } 行
layout-hindrance-error = 代码有错误，无法得知它的全部用法：
layout-hindrance-macro = 它的成员，或按成员位置书写的初始化列表，是由宏生成的：
layout-hindrance-between = 它的成员之间有注释以外的内容：
layout-hindrance-definition = 某个成员用到了另一个成员定义的名字：
layout-hindrance-repeated = 它还有第二处定义：
layout-hindrance-initializer = 某个初始化列表按位置书写，且无法加上指示符：
layout-hindrance-effects = 某个初始化列表中的值有副作用，它们发生的顺序会改变：
layout-hindrance-cast = 它的地址可能被当作别的类型使用，或别的地址被当作这个类型：
layout-hindrance-union = 它在联合体中，其字节可能被当作另一个成员读取：
layout-hindrance-bytes = 它的字节可能被不分成员地读写：
layout-hindrance-neighbour = 某个成员的地址可能被用来访问另一个成员，或与之比较：
layout-hindrance-elsewhere = 本文件之外的代码可能用到它，并依赖现在的顺序：
layout-hindrance-size = 它的大小或其中的偏移被拿来作比较：
layout-hindrance-skipped = 被 `#if` 略去的代码提到了它：

kind-layout-member = 成员
kind-layout-member-about = 成员从其对齐值的倍数处开始。GEP 一栏是 `getelementptr` 选取它所用的编号：位域共用一个编号，联合体的成员没有编号。`4:3–7` 表示从偏移 4 字节处数起的 3 号到 7 号位（从 0 数起）。

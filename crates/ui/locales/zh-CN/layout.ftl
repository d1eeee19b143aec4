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
layout-reorder-caution = 不带指示符的初始化列表，以及文件或网络格式，都依赖成员的顺序。
layout-reorder-yourself = 其中有宏、预处理指令或嵌套的定义，所以 Gimplet 不会自动移动这些成员。

kind-layout-member = 成员
kind-layout-member-about = 成员从其对齐值的倍数处开始。GEP 一栏是 `getelementptr` 选取它所用的编号：位域共用一个编号，联合体的成员没有编号。`4:3–7` 表示从第 4 字节数起的第 3 到第 7 位。

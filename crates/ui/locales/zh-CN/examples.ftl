example-combine = 两个函数和一个分支（`combine.c`）
example-complicate = 嵌套的结构体（`complicate.c`）
example-welcome = 计数循环
example-folding = 前端折叠了什么
example-search = 二分查找的 SSA 形式
example-nested-loops = 嵌套循环
example-landing-pads = 清理函数与异常
example-linked-list = 链表的 GIMPLE 与 LLVM 形式

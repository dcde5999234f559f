input-error = 第 { $line } 行第 { $column } 列：{ $fault }
input-error-with-hint = 第 { $line } 行第 { $column } 列：{ $fault }（{ $hint }）
input-hint = 提示：{ $hint }
input-note = 第 { $line } 行：{ $note }

input-found =
    { $found ->
        [FileEnd] 文件已经结束
        [LineEnd] 这一行已经结束
        [Byte] 读到了字节 0x{ $found_code }
        [Character] 读到了字符 U+{ $found_code }
       *[Text] 读到了 `{ $found_text }`
    }
input-quantity =
    { $quantity ->
        [Cases] 数据组数
        [Layers] 层数
        [Rows] 行数
        [Columns] 列数
        [Side] 网格的边长
        [StartLayer] 起点的层号
        [StartRow] 起点的行号
        [StartColumn] 起点的列号
        [GoalLayer] 终点的层号
        [GoalRow] 终点的行号
        [GoalColumn] 终点的列号
        [ItemRow] 列表中的行号
        [ItemColumn] 列表中的列号
       *[Named] 参数 { $quantity_name } 的值
    }
input-symbol =
    { $symbol_role ->
        [Wall] 墙 `{ $symbol_text }`
        [Start] 起点 `{ $symbol_text }`
        [Goal] 终点 `{ $symbol_text }`
        [Hazard] 危险源 `{ $symbol_text }`
        [Portal] 传送门 `{ $symbol_text }`
        [Key] 钥匙 `{ $symbol_text }`
        [Door] 门 `{ $symbol_text }`
       *[Floor] 符号 `{ $symbol_text }`
    }
input-end =
    { $end ->
        [Start] 起点
       *[Goal] 终点
    }
input-cell =
    { $at_layer ->
        [none] 第 { $at_row } 行第 { $at_col } 列
       *[other] 第 { $at_layer } 层第 { $at_row } 行第 { $at_col } 列
    }
input-row =
    { $at_layer ->
        [none] 第 { $at_row } 行
       *[other] 第 { $at_layer } 层第 { $at_row } 行
    }
input-lines =
    { $last_line ->
        [none] 第 { $first_line } 行
       *[other] 第 { $first_line } 至 { $last_line } 行
    }
input-cells = { $cells } 个格子
input-cases = { $cases } 组数据
symbol-range = `{ $first }` 到 `{ $last }`
one-then-next = { $first }，下一行是 { $next }

expectation-header = 这里应是网格的大小，但{ input-found }
expectation-first-row = 这里应是网格的第一行，但{ input-found }
expectation-row = 这里应是网格的{ input-row }（共 { $rows } 行），但{ input-found }
expectation-symbol = 这里应是 { $list }，但{ input-found }
expectation-number = 这里应是{ input-quantity }，但{ input-found }
expectation-blank-and-number = 这里应是空格和{ input-quantity }，但{ input-found }
expectation-number-end = 数字应在这里结束，但{ input-found }
expectation-line-end = 这里应该换行，但{ input-found }
expectation-line-end-after-cells = { input-cells }之后应该换行，但{ input-found }
expectation-empty-line = 这里应是空行，但{ input-found }
expectation-case = 这里应是第 { $case } 组数据（共 { $cases } 组），但{ input-found }
expectation-case-or-zeros = 这里应是下一组数据或表示结束的 `{ $zeros }`，但{ input-found }
expectation-file-end = 文件应在这里结束，但{ input-found }
expectation-file-end-after-cases = { input-cases }之后文件应该结束，但{ input-found }
expectation-argument = 这里应是 `{ $name }`，但{ input-found }
expectation-grid-opening = 这里应是网格开头的 `[`，但{ input-found }
expectation-row-opening = 这里应是一行开头的 `{ $mark }`，但{ input-found }
expectation-row-closing = 这里应是一行末尾的 `{ $mark }`，但{ input-found }
expectation-after-row = 一行之后应是 `,` 或 `]`，但{ input-found }
expectation-cell-opening = 这里应是格子开头的 `"`，但{ input-found }
expectation-cell-closing = 这里应是格子末尾的引号，但{ input-found }
expectation-after-cell = 格子之后应是 `,` 或 `]`，但{ input-found }
expectation-pair-opening = 这里应是坐标开头的 `[`，但{ input-found }
expectation-pair-comma = 行号之后应是 `,`，但{ input-found }
expectation-pair-closing = 列号之后应是 `]`，但{ input-found }

complaint-unreadable = 无法读取输入：{ $cause }
complaint-too-long-to-infer = 输入太长，无法据此判断题目；请用 --judge 指定题目
complaint-fits-no-problem = 无法根据输入判断题目：没有哪道题符合这种格式
complaint-fits-several-problems = 无法根据输入判断题目：{ $list } 都符合

complaint-row-without-header = 这一行上面缺少网格的大小
complaint-no-header = 没有找到以网格大小开头的行
complaint-zero-side = 边长至少为 1，但这里是 0
complaint-huge-side = 网格最多有 { $most } 格，但这里的边长达到了 20 位数或更多
complaint-huge-header = 网格最多有 { $most } 格，但给出的大小是 { $first }×{ $second }
complaint-huge-number = { $name } 不能超过 { $most }
complaint-too-many-cells = 网格超过了 { $most } 格的上限
complaint-too-large-for-rules = 这组数据太大：在这些规则下，网格最多有 { $most } 格
complaint-too-large-for-budget = 这组数据太大：有 { $budget } 次特殊移动时，网格最多有 { $most } 格
complaint-out-of-memory = 内存不足，放不下这么大的网格
complaint-extra-number = 这一行多了一个数

complaint-extra-row = 开头给出的是 { $rows } 行，但这里多出了一行
complaint-row-length =
    { $found ->
        [none] { input-row }应有 { input-cells }，实际多得多
       *[other] { input-row }应有 { input-cells }，实际有 { $found } 个
    }
complaint-longer-row = 应和第 1 行一样在 { input-cells }后以 `]` 结束，但这一行更长
complaint-other-argument = 这里应是 `{ $wanted }`，但读到了 `{ $found }`
complaint-forbidden-symbol = 不应出现{ input-symbol }
complaint-second-symbol = { input-symbol } 只能有一个，这是第二个；第一个在{ input-cell }
complaint-symbol-too-often = { input-symbol } 最多出现 { $most } 次，这里超出了
complaint-symbol-missing =
    { $is_single ->
        [true] { input-lines }中应有一个{ input-symbol }，但没有找到
       *[false] { input-lines }中至少应有一个{ input-symbol }，但没有找到
    }
complaint-symbol-too-seldom =
    { $count ->
        [0] { input-lines }中至少应有 { $least } 个{ input-symbol }，但没有找到
       *[other] { input-lines }中至少应有 { $least } 个{ input-symbol }，但只有 { $count } 个
    }
complaint-end-on-wrong-symbol = { input-end }（{ input-cell }）处应是 { $list }，实际是{ input-symbol }
complaint-end-outside = { input-end }在 { $size } 的网格之外（行列从 { $first } 开始编号）

complaint-no-final-newline = 最后一行必须以换行结束
complaint-byte-order-mark = 不允许有 BOM
complaint-utf16 = 文件必须是 ASCII 编码，不能是 UTF-16
complaint-carriage-return = 换行必须是 LF，不能是 CR 或 CRLF
complaint-tab = 不允许有制表符
complaint-leading-blank = 行首不能有空格
complaint-trailing-blank = 行末不能有空格
complaint-extra-blank = 这里不能有空格
complaint-empty-line = 不允许有空行
complaint-empty-file = 文件是空的
complaint-leading-zero = { input-quantity }不能有前导零

complaint-too-small = { input-quantity }至少为 { $least }
complaint-too-large = 在 { $problem } 中，{ input-quantity }不能超过 { $most }
complaint-number-out-of-range = 在这个网格中，{ input-quantity }必须在 { $least } 到 { $most } 之间
complaint-side-out-of-range = 在 { $problem } 中，{ input-quantity }必须在 { $least } 到 { $most } 之间，不能是 { $found }
complaint-not-square = { $problem } 的网格是正方形，不能是 { $size }
complaint-cells-out-of-range = { $problem } 的网格应有 { $least } 到 { $most } 格，不能是 { $found } 格
complaint-too-many-cases = { $problem } 的一个文件最多有 { $most } 组数据
complaint-no-case = 文件中至少要有一组数据
complaint-symbol-count = { $problem } 不允许{ input-symbol } 出现 { $count } 次
complaint-end-misplaced = { input-end }不能在这里
complaint-no-way = { $problem } 保证有解，但这组数据无解
complaint-all-walls = { $problem } 保证至少有一个格子不是墙
complaint-open-border = { $problem } 保证终点在边界上，且边界的其余格子都是墙
complaint-unpaired-portal = { $problem } 保证每种传送门要么出现两次，要么不出现
complaint-keys-out-of-order = { $problem } 保证钥匙是字母表的前几个字母，至少有一把，每把只出现一次，且都有对应的门
complaint-same-ends = { $problem } 保证起点和终点不同
complaint-region-count =
    { $most ->
        [none] { $problem } 保证至少有 { $least } 个连通块
       *[other]
            { $is_exact ->
                [true] { $problem } 保证恰好有 { $least } 个连通块
               *[false] { $problem } 保证有 { $least } 到 { $most } 个连通块
            }
    }
complaint-counted-regions =
    { $most ->
        [none] { $problem } 保证至少有 { $least } 个符合条件的连通块
       *[other]
            { $is_exact ->
                [true] { $problem } 保证恰好有 { $least } 个符合条件的连通块
               *[false] { $problem } 保证有 { $least } 到 { $most } 个符合条件的连通块
            }
    }
complaint-region-too-large = { $problem } 保证每个连通块不超过 { $most } 格

complaint-problem-file-too-large = 题目文件不能超过 { $bytes } 字节
complaint-problem-file-not-utf8 = 这不是 UTF-8 编码：请另存为 UTF-8
complaint-problem-file-admits-no-case = 找不到同时满足这些范围和保证的数据
complaint-problem-file-key = 题目文件有误：{ $text }

input-hint-name-problem = 请用 --judge 指定题目
input-hint-name-problem-to-see-fault = 用 --judge 指定题目，就能看到哪里有误
input-hint-needs-sides = 网格上面要写出大小；如果是 JSON，则要有方括号
input-hint-utf16 = 这可能是没有 BOM 的 UTF-16：请另存为 UTF-8
input-hint-needs-blanks = { $problem } 的格子之间有空格
input-hint-letter-case = { $problem } 区分大小写
input-hint-symbol-of-others = `{ $symbol }` 是 { $list } 的符号，而现在是按 { $problem } 读取的
input-hint-sides-exchanged =
    { $are_rows_first ->
        [true] 把开头的两个数对调就和网格相符了：{ $problem } 先给行数，再给列数
       *[false] 把开头的两个数对调就和网格相符了：{ $problem } 先给列数，再给行数
    }
input-hint-header = { $problem } 的每组数据以 { $list } 开头
input-hint-twin =
    { $has_case_count ->
        [true] { $problem } 的第一行是数据组数，{ $twin } 则没有这一行
       *[false] { $problem } 的开头没有数据组数，{ $twin } 才有
    }
input-hint-arguments = { $function } 的参数是 { $list }
input-hint-promised-cases = 文件开头写的是 { input-cases }
input-hint-one-case = { $problem } 的一个文件只有一组数据
input-hint-ended-by-zeros = `{ $zeros }` 表示输入结束

skipped-text-title = 已跳过标题 `{ $text }`
skipped-text-more-titles = 到这里为止又跳过了 { $lines } 行标题
skipped-text-tail = 已跳过 `{ $text }` 及其后的所有内容

expectation-item = 这里应是列表的第 { $item } 行（共 { $items } 行），但{ input-found }
complaint-extra-item = 开头给出的列表长度是 { $items }，但后面还有内容
complaint-listed-twice = 这个格子已经在列表中了
complaint-empty-rectangle = 这个矩形没有覆盖任何格子

complaint-end-count =
    { $count ->
        [0] 应有一个{ input-end }，但没有找到
       *[other] { input-end }只能有一个，实际有 { $count } 个
    }

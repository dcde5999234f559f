clue-when = { clue-when-inside }{ clue-when-outside }
clue-when-inside =
    { $is_of_the_rest ->
        [true] 在剩下的网格中，当{ $condition }时，你的程序{ clue-when-count }。
       *[false] 当{ $condition }时，你的程序{ clue-when-count }。
    }
clue-when-count =
    在 { GROUPED($grids) } 个{ $is_of_similar ->
        [true] 相似的网格
       *[false] 网格
    }{ $is_all ->
        [true] 上全部出错
       *[false] 中错了 { GROUPED($failed) } 个
    }
clue-when-outside =
    { $others_failed ->
        [0] 其余 { GROUPED($others) } 个全部正确。
       *[other] 其余 { GROUPED($others) } 个中错了 { GROUPED($others_failed) } 个。
    }
clue-both = { $first }，且{ $second }

clue-how =
    { $pattern }{ $has_similar ->
        [true] 在相似网格和其他网格上，
       *[false] {""}
    }{ $is_all ->
        [true] 出错的 { GROUPED($failures) } 次都是如此。
       *[false] 出错的 { GROUPED($failures) } 次中有 { GROUPED($fits) } 次如此。
    }
pattern-prints-nothing = 你的程序没有输出。
pattern-overflows = 你的程序输出了绝对值很大的负数，像是 int 最大值再加一个数后溢出的结果。
pattern-broken-route = 你输出的路径不能从起点走到终点。
pattern-first-number-right = 答案的第一个数是对的，错在它后面的部分。
pattern-denies-a-way =
    { $is_flood ->
        [true] 明明所有格子都能到达，你的程序却输出 { $no_way }。
       *[false] 明明有路可走，你的程序却输出 { $no_way }。
    }
pattern-off-by =
    { $is_high ->
        [true] 你的答案恰好比正确答案大 { $amount }。
       *[false] 你的答案恰好比正确答案小 { $amount }。
    }
pattern-only-walls-wrong = 你的程序只有墙的位置输出不对。
pattern-prints = 出错时，你的程序输出的是 { $answer }。
pattern-invents-a-way = 正确答案是 { $no_way }，你的程序却算出了一个数。
pattern-too-high = 你的答案偏大。
pattern-too-low = 你的答案偏小。
pattern-waits-too-long = 你算出的等待时间太长。
pattern-waits-too-little = 你算出的等待时间太短。
pattern-too-high-or-denies =
    { $is_flood ->
        [true] 你的答案偏大，或者明明所有格子都能到达却输出 { $no_way }。
       *[false] 你的答案偏大，或者明明有路可走却输出 { $no_way }。
    }
pattern-too-low-or-invents = 你的答案偏小，或者在正确答案是 { $no_way } 时算出了一个数。
clue-always-answers = 在测试的 { GROUPED($grids) } 个网格上，不管内容是什么，你的程序都回答 { $answer }。
clue-always-crashes = 在测试的 { GROUPED($grids) } 个网格上，不管内容是什么，你的程序都会崩溃。
clue-never-stops = 在测试的 { GROUPED($grids) } 个网格上，不管内容是什么，你的程序都停不下来。
clue-never-prints = 在测试的 { GROUPED($grids) } 个网格上，不管内容是什么，你的程序都没有输出。
clue-never-says-no-way = 有 { GROUPED($grids) } 个网格的答案是 { $no_way }，但你的程序从未输出过它。
clue-never-flushes = 你的程序没有刷新输出。第 { $line } 行的 writer 把输出留在缓冲区里，程序一结束就丢了。请在输出最后一个答案之后，以及每个提前 return 之前调用 flush。
clue-prints-characters = 你的程序输出的不是答案的数字，而是以答案为编码的字符。请先把数转成字符串再输出。
clue-only-route-wrong =
    { $is_length_right ->
        [true] 在全部 { GROUPED($grids) } 个网格上，{ $found }、{ $no_way } 和长度都是对的。
       *[false] 在全部 { GROUPED($grids) } 个网格上，{ $found } 和 { $no_way } 都是对的。
    }只有路径不对，请检查还原路径的代码。
clue-steps-over-the-edge =
    { $is_all ->
        [true] 全部 { $failures } 个错误答案，都与搜索越过边界绕到对面时的结果相同。
       *[false] { $failures } 个错误答案中有 { $fits } 个，与搜索越过边界绕到对面时的结果相同。
    }

clue-mirror =
    { $mirror ->
        [Columns] 出错的 { $tried } 个网格中，有 { $mended } 个左右翻转后就能通过。
        [Rows] 出错的 { $tried } 个网格中，有 { $mended } 个上下翻转后就能通过。
        [Layers] 出错的 { $tried } 个网格中，有 { $mended } 个颠倒层序后就能通过。
       *[Diagonal] 出错的 { $tried } 个网格中，有 { $mended } 个行列互换后就能通过。
    }这样做不会改变正确答案，说明你的程序受方向或移动顺序的影响。请检查越界判断、方向数组，以及枚举方向的循环中被修改的变量。
clue-answers-like =
    { $is_one_of_two ->
        [true] 在全部 { GROUPED($grids) } 个网格上，你的答案都和一个有两处错误的已知程序相同。下面是其中一处。
       *[false] 在全部 { GROUPED($grids) } 个网格上，你的答案都和一个已知的错误程序相同。
    }{ $behaviour }
clue-look-alikes = 有两种错误在全部 { GROUPED($grids) } 个网格上的答案都和你的相同，原因是其中之一。（1）{ $first }（2）{ $second }
clue-another-mistake = 那个错误解释不了这个输入，所以你的程序还有别的错误。
clue-not-only-printing = 不只是输出格式的问题：有些答案本身也是错的。
clue-several-answers =
    { $is_first_right ->
        [true] 你的程序对一个网格输出了多个答案，其中第一个总是对的。
       *[false] 你的程序对一个网格输出了多个答案。
    }
clue-skips-case-count = 去掉第一行的数据组数后，你的程序就能答对。请先读入组数，再循环处理每组数据。
clue-right-alone = 这 { $cases } 组数据单独运行时，你的程序都是对的。
clue-never-right-together = { clue-right-alone }而含多组数据的 { $inputs } 个输入全部出错。
clue-unset-memory = 这个输入的结果会随内存中的初始内容而变化。

change-cell = { $at }的“{ $from }”换成了“{ $to }”。
change-moved = “{ $symbol }”移动了一格，到了{ $to }。
change-start = 起点移动了一格，到了{ $to }。
change-goal = 终点移动了一格，到了{ $to }。
change-number = { $name } 从 { $from } 改成了 { $to }。
mirror-rows = 网格上下翻转了。
mirror-columns = 网格左右翻转了。
mirror-layers = 各层的顺序颠倒了。
mirror-diagonal = 行和列互换了。

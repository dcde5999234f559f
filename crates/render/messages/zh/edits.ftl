edit-reason-edge-left-out =
    { $edge ->
        [FirstRow] 代码第 { $line } 行使搜索进不了网格的第一行。
        [FirstColumn] 代码第 { $line } 行使搜索进不了网格的第一列。
        [LastRow] 代码第 { $line } 行使搜索进不了网格的最后一行。
       *[LastColumn] 代码第 { $line } 行使搜索进不了网格的最后一列。
    }
edit-reason-comparison = 第 { $line } 行的比较应该用 `{ $new }`，而不是 `{ $old }`。
edit-reason-assigns-in-test = 第 { $line } 行本该用 `==` 比较，却写成了赋值的 `=`。
edit-reason-compares-in-statement = 第 { $line } 行用 `==` 只是比较，什么也没改变。赋值要用 `=`。
edit-reason-compares-objects = 第 { $line } 行比较的是两者是否为同一个对象。比较值要用 `equals`。
edit-reason-operator = 第 { $line } 行应该用 `{ $new }`，而不是 `{ $old }`。
edit-reason-precedence = 第 { $line } 行需要加括号，否则运算符优先级会改变计算顺序。
edit-reason-one-too-low = 第 { $line } 行的 `{ $code }` 小了 1。
edit-reason-one-too-high = 第 { $line } 行的 `{ $code }` 大了 1。
edit-reason-term-missing = 第 { $line } 行的式子漏了 `{ $code }`。
edit-reason-term-too-many = 第 { $line } 行的式子不该有 `{ $code }`。
edit-reason-goes-below-zero = 第 { $line } 行的值在本该为 0 时可能变成负数。
edit-reason-value = 第 { $line } 行的 `{ $old }` 应该是 `{ $new }`。
edit-reason-text-or-number = 第 { $line } 行混淆了字符和数：`{ $old }` 和 `{ $new }` 不是一回事。
edit-reason-name = 第 { $line } 行应该用 `{ $new }`，而不是 `{ $old }`。
edit-reason-swapped = 第 { $line } 行的 `{ $first }` 和 `{ $second }` 写反了。
edit-reason-call = 第 { $line } 行应该调用 `{ $new }`，而不是 `{ $old }`。
edit-reason-wrong-end-of-queue = 第 { $line } 行用错了队列的一端，导致格子的出队顺序不对。
edit-reason-test-reversed = 第 { $line } 行有个条件写反了。
edit-reason-test-too-many = 第 { $line } 行不该判断 `{ $code }`。
edit-reason-test-missing = 第 { $line } 行漏了条件 `{ $code }`。
edit-reason-bound-missing = 第 { $line } 行漏了下标的越界判断。
edit-reason-no-lower-bound = 第 { $line } 行的下标可能小于 0。在 Python 中，下标 -1 是最后一个元素，也就是网格的另一头。
edit-reason-tested-too-late = 第 { $line } 行还没判断 `{ $code }` 就访问了格子。
edit-reason-branches-overlap = 第 { $line } 行的分支应该只在前一个分支没执行时才执行。
edit-reason-branch-skipped = 前一个分支执行后，第 { $line } 行的分支就被跳过了，但这时也需要执行它。
edit-reason-moves = 第 { $line } 行的方向数组不符合本题的走法。
edit-reason-statement-too-many = 第 { $line } 行有多余的代码。
edit-reason-statement-missing = 第 { $line } 行之后漏了 `{ $code }`。
edit-reason-order = 第 { $line } 行执行的时机不对：这里语句的顺序很重要。
edit-reason-belongs-inside = 第 { $line } 行应该放在循环或分支里面。
edit-reason-belongs-outside = 第 { $line } 行应该放在循环或分支外面。
edit-reason-goes-on = 第 { $line } 行之后需要 `{ $code }`，否则程序会继续往下执行。
edit-reason-overwrites = 第 { $line } 行在本该保留旧值时也覆盖了 `{ $name }`。
edit-reason-not-global = 第 { $line } 行修改的 `{ $name }` 是函数内的局部变量，而不是外面的那个。
edit-reason-queue-size-changes = 第 { $line } 行的循环每次都重新读取大小，而大小在循环中会变。请先把它存到变量里。
edit-reason-not-marked = 第 { $line } 行没有把格子标记为已访问。
edit-reason-start-not-set = 第 { $line } 行的搜索开始前没有标记起点：漏了 `{ $code }`。
edit-reason-start-not-tested = 第 { $line } 行只在相邻格子中找终点，漏掉了起点就是终点的情况。
edit-reason-marked-late = 第 { $line } 行入队时没有标记，同一个格子可能重复入队。
edit-reason-not-reset = 执行到第 { $line } 行时，`{ $name }` 还留着之前的内容，需要重新初始化。
edit-reason-extra-output = 第 { $line } 行输出了答案以外的内容。评测机会读取你的全部输出。
edit-reason-wording = 第 { $line } 行的输出不符合题目要求的格式。
edit-reason-not-flushed = 直到第 { $line } 行，输出还留在缓冲区里没有写出。请调用 flush。
edit-reason-uses-file = 第 { $line } 行用了文件，而评测机只用标准输入输出。
edit-reason-mixed-streams = 第 { $line } 行之后，`cin`、`cout` 不能再和 `scanf`、`printf` 等混用。
edit-reason-reading = 第 { $line } 行的读入方式与输入格式不符。
edit-reason-not-reversed = 第 { $line } 行得到的结果顺序是反的。
edit-reason-shared-rows = 第 { $line } 行创建的二维数组每一行都是同一个列表，改一行就会全部改变。
edit-reason-shallow-copy = 第 { $line } 行只是浅拷贝，修改新数组会连原数组一起改掉。
edit-reason-joined-key = 第 { $line } 行拼接数字时没有分隔符，(1, 11) 和 (11, 1) 都会变成 "111"。
edit-reason-largest-first = 第 { $line } 行的优先队列先弹出最大的元素，而搜索需要最小的。
edit-reason-unset-memory = 第 { $line } 行没有初始化 `{ $name }`，它的初值是不确定的。
edit-reason-return-missing = 第 { $line } 行的函数声明了返回值，却可能没有 `return` 就结束。
edit-reason-small-infinity = 第 { $line } 行的数太小，实际的值可能达到它。
edit-reason-small-constant = 第 { $line } 行的 { $old } 太小了。
edit-reason-small-array = 第 { $line } 行的数组开小了，有些输入放不下。
edit-reason-small-type = 第 { $line } 行的类型 `{ $old }` 存不下所有可能的值。
edit-reason-overflow = 第 { $line } 行的乘积超出了类型的范围。
edit-reason-recursion-limit = 第 { $line } 行的递归超过了 Python 的深度限制，请调高这个限制。
edit-reason-list-as-queue = 第 { $line } 行的 `pop(0)` 每次都要移动整个列表，用 deque 就不会。
edit-reason-list-as-set = 第 { $line } 行的 `in` 每次都要遍历整个列表 `{ $name }`，用 set 就不会。
edit-reason-table-copied = 第 { $line } 行的函数每次调用都会复制整个数组。加上 `&` 传引用就不会。
edit-reason-slow-reading = 第 { $line } 行的 `cin` 要和 `scanf` 保持同步，所以很慢。
edit-reason-slow-front = 第 { $line } 行的 `{ $code }` 每次都要移动其余所有元素。队列很长时这很慢。
edit-reason-name-taken = 第 { $line } 行用了名字 `{ $name }`，但程序已经把这个名字用在别处了。
edit-reason-shared-counter = 第 { $line } 行的循环与别的代码共用 `{ $name }`，而那些代码会改变它。这个循环需要自己的变量。
edit-reason-needed-before = 第 { $line } 行之前缺少 `{ $code }`。
edit-reason-state-left-out = 第 { $line } 行的访问标记没有包含 `{ $code }`。它的值不同时，同一个格子必须再访问一次。
edit-reason-array-as-key = 第 { $line } 行查找的是一个数组。在 JavaScript 中，两个数组即使元素相同也不相等。
edit-reason-chained-comparison = 第 { $line } 行把两个比较连写了。在这种语言里，这样会拿真或假去和数字比较。
edit-reason-not-sorted = 在第 { $line } 行，`{ $name }` 没有从小到大排序。
edit-reason-taken-again = 同一个格子可能多次出队，而第 { $line } 行在第一次之后没有跳过它。
edit-reason-too-many-arguments = 第 { $line } 行的 `...` 把每个元素都变成一个参数，而一次调用不能接受这么多参数。

fix-evidence-full-run = 这样修改后，你的程序通过了全部 { GROUPED($grids) } 个网格。
fix-evidence-small-grids = 这样修改后，你的程序通过了 { GROUPED($grids) } 个小网格。大网格还没有测试。
fix-evidence-small-grids-only =
    这样修改后，你的程序通过了 { GROUPED($grids) } 个小网格。{ $verdict ->
        [TimeLimit] 但在大网格上仍然超时。
        [MemoryLimit] 但在大网格上仍然超内存。
        [OutputLimit] 但在大网格上仍然输出过多。
        [RuntimeError] 但在大网格上仍然会崩溃。
       *[WrongAnswer] 但在大网格上答案仍然不对。
    }
fix-evidence-still-wrong = 这处修改是必要的，但还不够。改完后请再测试一次。
fix-evidence-partly = 这样修改后，原来出错的 { GROUPED($failed) } 个小输入中有 { GROUPED($mended) } 个能通过，也没有新的出错。但别处还有错误。
fix-withdrawn = 请不要采用上面的修改：它在后来的网格上出错了。
fix-saved = 修改内容在同一文件夹的 fix.patch 中，你的文件没有被改动。

fix-none-found = 没有找到能改对它的小改动。
fix-other-language = 没有寻找改法：这个功能只支持 Python、C++、C、Java 和 JavaScript。
fix-too-long = 源代码太长，没有寻找改法。

fix-short-replace = 第 { $line } 行：{ $code }
fix-short-insert = 在第 { $line } 行前添加：{ $code }
fix-short-delete = 删除第 { $line } 行：{ $code }
fix-short-partial = （还不够）{ $edits }

fix-page-title = 怎么改
fix-page-source = 你的代码

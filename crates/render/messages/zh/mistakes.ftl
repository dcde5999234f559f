mistake-cause-one-fire = 你的程序只让一个危险源（火、水等）蔓延。
mistake-fix-one-fire = 网格中可能有多个 { $problem_hazard_symbol }。请在 BFS 开始前把它们全部入队。

mistake-cause-one-fire-per-row = 你的程序每行只让一个危险源（火、水等）蔓延。
mistake-fix-one-fire-per-row = 一行中可能有多个 { $problem_hazard_symbol }。请检查每个格子，不要只找第一个。

mistake-cause-fires-in-turn = 你的程序让各个危险源（火、水等）先后蔓延。
mistake-fix-fires-in-turn = 它们是同时蔓延的。请把所有 { $problem_hazard_symbol } 放进同一个队列，只做一次 BFS。

mistake-cause-tie-allowed =
    { $problem_tie_wins_on_goal ->
        [true] 你的程序允许人和危险（火、水等）同时进入任何格子。
       *[false] 你的程序允许人和危险（火、水等）同时进入一个格子。
    }
mistake-fix-tie-allowed =
    { $problem_tie_wins_on_goal ->
        [true] 只有在终点，同时到达才安全。其他格子必须比危险先到。
       *[false] 同时到达算失败。只有比危险先到才能进入：用 <，不要用 <=。
    }

mistake-cause-fire-head-start = 你的程序让危险（火、水等）提前一分钟到达每个格子。
mistake-fix-fire-head-start = 人和危险都从第 0 分钟开始。请检查两个时间的初值，以及比较它们的方式。

mistake-cause-never-burns-as-zero = 你的程序避开了危险（火、水等）永远到不了的格子。
mistake-fix-never-burns-as-zero = 这样的格子始终是安全的。请把它的时间初始化为无穷大，而不是 0 或 -1。

mistake-cause-fire-through-walls = 你的程序让危险（火、水等）穿过了墙。
mistake-fix-fire-through-walls = 墙同样会挡住危险。它的 BFS 里也要判断墙。

mistake-cause-fire-stands-still = 你的程序没有让危险（火、水等）蔓延。
mistake-fix-fire-stands-still = 请检查每个 { $problem_hazard_symbol } 是否都入了队，以及人的 BFS 是否用到了蔓延的结果。

mistake-cause-goal-not-sheltered = 你的程序让危险（火、水等）进入了终点。
mistake-fix-goal-not-sheltered = 危险不会进入终点。蔓延时请把终点当作墙。

mistake-cause-tie-on-goal = 你的程序不允许人和危险（火、水等）同时进入终点。
mistake-fix-tie-on-goal = 在终点同时到达是安全的，而且只有终点如此。

mistake-cause-fire-speed = 你的程序让危险（火、水等）每分钟只蔓延一格。
mistake-fix-fire-speed = 它每分钟蔓延 { $problem_speed } 格。请把它的距离除以 { $problem_speed } 并向上取整。

mistake-cause-needs-a-fire = 网格中没有危险源（火、水等）时，你的程序会出错。
mistake-fix-needs-a-fire = 网格中可能没有 { $problem_hazard_symbol }。读取它的位置或队首之前，请先判断是否存在；队列为空时，搜索也要能正常进行。

mistake-cause-one-cell-a-turn = 你的程序在危险（火、水等）的队列和人的队列之间，每次只轮流处理一个格子。
mistake-fix-one-cell-a-turn = 每一分钟，队列里的所有格子都要扩展。请先记下队列的大小，再处理这么多个格子。

mistake-cause-file-order = 在输入中排在人后面的危险源（火、水等），在你的程序里比人后动。
mistake-fix-file-order = 请先把所有 { $problem_hazard_symbol } 入队，最后再把起点入队。

mistake-cause-route-then-fire = 你的程序先找出最短路径，然后才判断它是否安全。
mistake-fix-route-then-fire = 更长的路径可能是安全的。请在 BFS 的每一步都判断危险。

mistake-cause-exit-off-by-one = { mistake-cause-count-off-by-one }
mistake-fix-exit-off-by-one = { mistake-fix-count-off-by-one }

mistake-cause-count-off-by-one = 你的程序多算或少算了 1。
mistake-fix-count-off-by-one =
    { $problem_counts ->
        [Regions] 计数从 0 开始，每发现一个新连通块加 1。面积要算上第一个格子，且只算一次。
        [Bridge] 只数两个连通块之间的格子，它比从一块走到另一块的步数少 1。
        [Rounds] 每个起点的时间都是 0。最后一轮如果没有扩散到新格子，就不要计入。
        [Distances] 起点的距离是 0，相邻格子是 1。
        [Wait] 请检查枚举或二分等待时间的上下界。等待 0 分钟也是允许的。
        [Cells] 要数格子，而不是步数：第一格和最后一格都算。
        [MovesOut] 走出网格也要一分钟，所以起点在边界上时答案是 1。
        [MovesToBorder] 要数步数，而不是格子。到边界格子就停，不用走出去。
        [Moves] 要数步数，而不是格子：起点是 0。
       *[MovesToGoal] 要数步数，而不是格子：起点是 0，走进终点的那一步也算。
    }

mistake-cause-start-cost =
    { $problem_pays_for_start ->
        [true] 你的程序漏算了第一格的代价。
       *[false] 你的程序多算了第一格的代价。
    }
mistake-fix-start-cost =
    { $problem_pays_for_start ->
        [true] 初值应是那一格的代价，而不是 0。
       *[false] 代价应从 0 开始。
    }

mistake-cause-start-on-border =
    { $problem_start_is_no_exit ->
        [true] 你的程序把起点本身当成了出口。
       *[false] 你的程序没有考虑起点就在边界上的情况。
    }
mistake-fix-start-on-border =
    { $problem_start_is_no_exit ->
        [true] 起点即使在边界上也不算出口。判断边界时请跳过它。
       *[false] 请在出队时判断是否到了边界，这样起点也会被判断到。
    }

mistake-cause-missing-side =
    { $problem_is_about_regions ->
        [true] 连通块接触网格的某一条边时，你的程序没有发现。
       *[false] 你的程序漏掉了从网格某一条边出去的情况。
    }
mistake-fix-missing-side = 四条边都要判断。从 0 开始编号时，最后一行是行数减 1。

mistake-cause-missing-direction =
    { $problem_has_extra_moves ->
        [true] 你的程序漏掉了某个方向。
       *[false] 你的程序没有走全 { $problem_moves } 个方向。
    }
mistake-fix-missing-direction =
    { $problem_has_extra_moves ->
        [true] 请检查每个方向数组和遍历它的循环，方向不能遗漏或重复。
       *[false] 请检查方向数组（dx、dy）和遍历它的循环，方向不能遗漏或重复。
    }

mistake-cause-wrong-move = 你的程序有一种走法不是马走的“日”字。
mistake-fix-wrong-move = 请检查方向数组。每种走法中，一个数是 1 或 -1，另一个是 2 或 -2。

mistake-cause-diagonal-moves = 你的程序会斜着走。
mistake-fix-diagonal-moves =
    { $problem_moves ->
        [6] 每一步只能改变层、行、列中的一个。
       *[other] 每一步只能向上、下、左、右走。
    }

mistake-cause-rows-columns-swapped = 你的程序在某处把行和列弄反了。
mistake-fix-rows-columns-swapped =
    { $problem_gives_width_first ->
        [true] 本题先给列数，再给行数。请检查读入顺序和每处越界判断。
       *[false] 在每个循环和越界判断中，行号要和行数比，列号要和列数比。
    }

mistake-cause-no-lower-bound = 你的程序没有判断下标是否小于 0。
mistake-fix-no-lower-bound = 在 Python 中，下标 -1 是最后一行或最后一列，搜索会跳到另一头。请判断行号和列号都 >= 0。

mistake-cause-visited-ignores-state =
    { $problem_keys ->
        [0] 不管还剩几次特殊移动（破墙等），你的程序对每个格子都只访问一次。
        [1] 不管有没有钥匙，你的程序对每个格子都只访问一次。
       *[other] 不管拿着哪些钥匙，你的程序对每个格子都只访问一次。
    }
mistake-fix-visited-ignores-state =
    { $problem_keys ->
        [0] 到得晚但剩余次数更多，可能反而更优。请给访问数组加一维，写成 `visited[行][列][已用次数]`，并用移动之后的次数来判断和标记是否访问过。
        [1] 拿到钥匙后可能需要走回头路。访问数组要分有钥匙和没钥匙两种状态，并按移动之后的状态来判断和标记。
       *[other] 拿到新钥匙后可能需要走回头路。请给访问数组加一维，用状态压缩记录钥匙集合，并按移动之后的集合来判断和标记。
    }

mistake-cause-plain-queue = 你的程序把代价不同的移动放进了同一个普通队列。
mistake-fix-plain-queue =
    { $problem_has_large_costs ->
        [true] 只有每步代价都相同时 BFS 才正确。请用优先队列实现 Dijkstra 算法。
       *[false] 请用双端队列（0-1 BFS）：代价为 0 的移动放队首，其余放队尾。找到代价更小的走法时要更新该格。
    }

mistake-cause-depth-first = 你的程序采用了最先找到的路径，但它不一定最短。
mistake-fix-depth-first = 请用 BFS：从队首取格子，不要用栈或递归。

mistake-cause-memo-on-path = 你的程序对 DFS 做了记忆化，但结果其实取决于来时的路径。
mistake-fix-memo-on-path = DFS 不能再走当前路径上的格子，所以记下的结果对别的路径来说可能偏大。请改用 BFS。

mistake-cause-one-source = 你的程序只从一个起点开始搜索。
mistake-fix-one-source = 网格中可能有多个 { $problem_start_symbol }。请在 BFS 开始前把它们全部入队（多源 BFS）。

mistake-cause-one-goal = 你的程序只找一个终点。
mistake-fix-one-goal = 网格中可能有多个 { $problem_goal_symbol }。BFS 到达其中任何一个就停下。

mistake-cause-unreached-ignored = 你的程序没有发现到不了的格子。
mistake-fix-unreached-ignored = BFS 结束后请再检查一遍所有格子。如果某格不是墙却没有到达，对应的答案是 { $problem_no_way }。

mistake-cause-nothing-to-reach =
    { $problem_counts ->
        [Rounds] 一开始就没有需要扩散到的格子时，你的程序会出错。
       *[other] 起点就是终点时，你的程序会出错。
    }
mistake-fix-nothing-to-reach =
    { $problem_counts ->
        [Rounds] 这时答案是 0，即使没有起点也一样。
       *[other] 请在出队时判断是否到了终点，这样起点也会被判断到。
    }

mistake-cause-budget-off-by-one = 你的程序允许的特殊移动（破墙等）多了或少了一次。
mistake-fix-budget-off-by-one = 已用次数小于上限时才能再用。已用次数的范围是 0 到上限，两端都包含。

mistake-cause-deadline-off-by-one =
    { $problem_deadline_is_strict ->
        [true] 你的程序把用时恰好等于上限算作成功。
       *[false] 你的程序把用时恰好等于上限算作失败。
    }
mistake-fix-deadline-off-by-one =
    { $problem_deadline_is_strict ->
        [true] 那时已经来不及了：用 <，不要用 <=。
       *[false] 那时还来得及：用 <=，不要用 <。
    }

mistake-cause-blocked-start = 你的程序没有判断起点能不能走。
mistake-fix-blocked-start = 起点可能是墙，这时答案是 { $problem_no_way }。

mistake-cause-portal-cost =
    { $problem_jump_cost ->
        [0] 你的程序把传送也算作了一步。
       *[other] 你的程序没有计算传送的步数。
    }
mistake-fix-portal-cost =
    { $problem_jump_cost ->
        [0] 传送不计步数。请给另一端的传送门相同的距离，并把它放到队首。
       *[other] 一次传送算 { $problem_jump_cost } 步。
    }

mistake-cause-portal-forced = 你的程序不能直接走过传送门。
mistake-fix-portal-forced = 可以传送，也可以不传送。在传送门上也要尝试普通的走法。

mistake-cause-portal-optional = 你的程序可以走过传送门而不传送。
mistake-fix-portal-optional = 踩上传送门就必须传送。请只把另一端入队。

mistake-cause-two-portals-only = 有多个传送门时，你的程序只连接了其中两个。
mistake-fix-two-portals-only = 同一个字母可以有任意多个传送门。请把它们存进列表，并传送到每一个。

mistake-cause-portals-ignored = 你的程序从不使用传送门。
mistake-fix-portals-ignored = 请检查读入时是否记录了传送门，以及 BFS 是否从它们传送。

mistake-cause-portal-letters-mixed = 你的程序把不同字母的传送门连在了一起。
mistake-fix-portal-letters-mixed = 请给每个字母单独建一个列表。

mistake-cause-start-portal-ignored = 你的程序没有使用起点上的传送门。
mistake-fix-start-portal-ignored = 请在出队时传送，这样起点也能传送。

mistake-cause-diagonals-joined = 你的程序把只有斜角相接的格子连在了一起。
mistake-fix-diagonals-joined = 本题中斜角相接不算相邻。请从方向数组中去掉斜向。

mistake-cause-diagonals-apart = 你的程序没有把斜角相接的格子连在一起。
mistake-fix-diagonals-apart = 本题是八连通。请加上 4 个斜向，并遍历全部 8 个方向。

mistake-cause-lone-cell = 连通块只有一个格子时，你的程序会出错。
mistake-fix-lone-cell = 这样的格子没有相连的邻格，搜索不会再走到它。请在搜索开始前就把第一个格子标记为已访问，并计入面积。

mistake-cause-counted-twice = 你的程序重复统计了连通块中的某些格子。
mistake-fix-counted-twice = 请在入队时标记已访问，而不是出队时。第一个格子也要标记。

mistake-cause-sizes-unsorted = 你求出的面积是对的，但输出顺序不对。
mistake-fix-sizes-unsorted =
    { $problem_sizes_descend ->
        [true] 输出前请从大到小排序。
       *[false] 输出前请从小到大排序。
    }要按数值比较，不要按字符串比较。

mistake-cause-no-region = 你的程序只在没有连通块时出错。
mistake-fix-no-region = 这时连通块个数和最大面积都是 0。请把两者初始化为 0，也不要对空列表取最大值或第一个元素。

mistake-cause-dry-level-forgotten = 你的程序没有考虑所有格子都不被淹的水位。
mistake-fix-dry-level-forgotten = 所有格子一样高时，只有这个水位才会留下连通块。请从最低高度减 1 开始枚举。

mistake-cause-returns-at-border = 你的程序一碰到边界就停止搜索这个连通块。
mistake-fix-returns-at-border = 这样剩下的部分会被当成新的连通块。请记下碰到过边界，然后继续搜索。&& 或 and 会短路，跳过后面的调用：请先做完所有调用。

mistake-cause-first-region-only = 你的程序只从第一个连通块出发架桥。
mistake-fix-first-region-only = 最短的桥可能在任意两个连通块之间。请从每个连通块出发搜索，取最小值。

mistake-cause-recursion-too-deep = 连通块很大时，你的递归太深了。
mistake-fix-recursion-too-deep = 每个格子递归一层，而一个连通块可能占满整个网格。请改用队列做 BFS，或手写栈。如果是 Python 的 RecursionError，加上 sys.setrecursionlimit(10**6) 也许就够了。

mistake-cause-stale-state =
    { $problem_is_function ->
        [true] 你的函数残留了上一组数据的状态。
       *[false] 你的程序残留了上一组数据的状态（多测没清空）。
    }
mistake-fix-stale-state =
    { $problem_is_function ->
        [true] 网站会在同一个进程中运行所有数据。请在函数开头重置所有全局变量和静态变量。
       *[false] 每组数据开始前请重置所有数组、队列和标记，也不要访问当前网格以外的格子。
    }

mistake-cause-unset-memory = 你的程序读取了未初始化的变量或数组。
mistake-fix-unset-memory = C 和 C++ 的局部变量、局部数组的初值是不确定的。请先赋值再使用。

mistake-cause-stops-early = 你的程序没处理完所有数据就结束了。
mistake-fix-stops-early = 请循环处理每组数据，并检查是否有 return、break 或 exit 跳出了这个循环。

mistake-cause-ignores-input = 你的程序没有读取标准输入。
mistake-fix-ignores-input = 请删掉 freopen、open("input.txt") 等打开文件的语句，以及写死在代码里的网格。

mistake-cause-reads-case-count = 你的程序先读入了数据组数。
mistake-fix-reads-case-count = 本题的输入没有组数，一开始就是第一组数据。

mistake-cause-large-input = 你的程序中有数组、数据类型或常量太小了。
mistake-fix-large-input =
    { $problem_is_about_regions ->
        [true] 只有大网格会出错。网格可达 { $problem_largest } 格，队列要能装下所有格子，连通块个数可达格子数的一半。
       *[false] 只有大网格会出错。网格可达 { $problem_largest } 格，队列要能装下所有格子，路径可能经过一半的格子。
    }

mistake-cause-small-infinity = 你用来表示“未到达”的数（INF）太小了。
mistake-fix-small-infinity = 实际距离可能比它还大。请用任何路径都达不到的数，如 1000000000。

mistake-cause-marks-too-late = 你的程序反复访问同样的格子。
mistake-fix-marks-too-late = 请用 BFS。在入队时而不是出队时标记已访问，并且不要撤销标记。

mistake-cause-search-per-source =
    { $problem_has_hazard ->
        [true] 你的程序对每个危险源（火、水等）各做了一次 BFS。
       *[false] 你的程序对每个起点各做了一次 BFS。
    }
mistake-fix-search-per-source =
    { $problem_has_hazard ->
        [true] 请把所有 { $problem_hazard_symbol } 放进同一个队列，只做一次 BFS。
       *[false] 请把所有 { $problem_start_symbol } 放进同一个队列，只做一次 BFS。
    }

mistake-cause-route-copied = 你的程序每走一步都复制整条路径。
mistake-fix-route-copied = 每个格子只记录最后一步。结束后沿记录往回走，把字母依次追加到一个字符串末尾，再反转。

mistake-cause-extra-output = 你的程序输出了答案以外的内容。
mistake-fix-extra-output = 请只输出答案。调试信息要删掉，或输出到标准错误。

mistake-cause-answers-twice = 你的程序输出正确答案后，又输出了 { $problem_no_way }。
mistake-fix-answers-twice = 输出答案后就要停下：直接 return，或设置一个标记。

mistake-cause-missing-line-break = 你的程序输出的答案都连在了一起。
mistake-fix-missing-line-break =
    { $problem_has_one_wording ->
        [true] 每个答案后都要换行。
       *[false] 每个答案后都要换行，{ $problem_no_way } 也不例外。
    }

mistake-cause-wrong-word =
    { $problem_prints_words ->
        [true] 你的程序输出的文字与题目要求的不同。
       *[false] 无解时，你的程序输出的内容不对。
    }
mistake-fix-wrong-word =
    { $problem_prints_words ->
        [true]
            { $problem_has_one_wording ->
                [true] 请原样输出“{ $problem_found }”，大小写和标点都要一致。
               *[false] 请原样输出“{ $problem_found }”或“{ $problem_no_way }”，大小写和标点都要一致。
            }
       *[false] 请原样输出 { $problem_no_way }。
    }

mistake-cause-route-reversed = 你的程序把路径从终点到起点倒着输出了。
mistake-fix-route-reversed = 往回追溯时，最先得到的是最后一步。输出前请先反转。

mistake-cause-route-letters = 你的程序输出的方向字母不对。
mistake-fix-route-letters = U 是行 - 1，D 是行 + 1，L 是列 - 1，R 是列 + 1。请让字母与方向数组一一对应。

behaviour-two-hazards-only = 它只让前 2 个危险源蔓延。
behaviour-hazard-never-stopped = 它让危险进入所有不是墙的格子。
behaviour-hazard-cells-open = 它可以走到危险源所在的格子上。
behaviour-goal-always-open = 即使危险先到，它也会进入终点。
behaviour-one-mark-for-a-portal = 不管是走到还是传送到传送门，它都用同一个访问标记。
behaviour-portals-in-couples = 它把同一字母的传送门两两配对。
behaviour-no-deadline = 它没有考虑题目给出的时间上限。
behaviour-last-exit-wins = 它取的是最后一个终点，而不是最近的。
behaviour-goal-never-blocked = 即使终点是墙，它也会走进去。
behaviour-walls-are-unreached = 它对墙输出 { $problem_no_way }。
behaviour-walker-avoids-first-lines = 它从不走进第一行和第一列。
behaviour-walker-avoids-last-lines = 它从不走进最后一行和最后一列。
behaviour-hazard-avoids-first-lines = 它从不让危险进入第一行和第一列。
behaviour-hazard-avoids-last-lines = 它从不让危险进入最后一行和最后一列。
behaviour-doors-open = 它没有钥匙也能过门。
behaviour-no-return-to-start = 它从不再次经过起点。
behaviour-keys-not-needed = 它没集齐钥匙就在终点停下。
behaviour-first-way-is-kept = 即使后来找到代价更小的走法，它也只保留最先找到的。
behaviour-spreads-within-pass = 它一边遍历一边修改网格，所以刚到达的格子在同一分钟内又继续扩散。

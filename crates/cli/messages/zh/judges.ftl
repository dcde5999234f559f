judges-other-ids = { $title }（别名：{ $ids }）
judges-label-function = 函数
judges-label-input = 输入
judges-label-bounds = 范围
judges-label-symbols = 符号
judges-label-task = 任务
judges-label-output = 输出
judges-label-limits = 限制
judges-limits =
    { $time_is_assumed ->
        [true] { $seconds } 秒（估计）
       *[false] { $seconds } 秒
    }，{ $memory_is_assumed ->
        [true] { $megabytes } MB（估计）
       *[false] { $megabytes } MB
    }

judges-counted-cases = 先是 T，然后每组数据为 { $case }
judges-cases-until-zeros = 每组数据为 { $case }，最后以 { $zeros } 结束
judges-cases-until-end = 每组数据为 { $case }，直到文件结束
judges-grid = 网格
judges-spaced-grid = 以空格分隔的网格
judges-layers = L 个网格
judges-spaced-layers = L 个以空格分隔的网格
judges-list = { $length } 行 { $item }
judges-in-place = { $arguments }，由函数原地修改
judges-array-of-numbers = JSON 二维数字数组
judges-array-of-characters = JSON 二维字符数组
judges-array-of-strings = JSON 字符串数组
judges-pair = [行,列]
judges-number = 一个数

judges-range = { $least } ≤ { $name } ≤ { $most }
judges-range-of-square = 边长为 { $least } 到 { $most } 的正方形
judges-range-of-sides = { $least } ≤ R, C ≤ { $most }
judges-range-to-cells = { $least } ≤ { $name } ≤ 格子数
judges-open-range = { $name } ≥ { $least }（最大测到 { $most }）
judges-most-cells = 最多 { $most } 格
judges-most-cases = 最多 { $most } 组数据

judges-floor = 空地
judges-wall = 墙
judges-start = 起点
judges-goal = 终点
judges-hazard = 危险源
judges-portal = 传送门
judges-key = 钥匙
judges-door = 门

judges-unknown-task = gridescape 不了解其规则
judges-finish =
    { $needs_keys ->
        [true] 集齐钥匙并
       *[false] {""}
    }{ $finish ->
        [Outside] 走出网格
        [Border] 到达边界
        [OtherBorder] 到达起点以外的边界格子
        [CornerToCorner] 从左上角走到右下角
        [Corner] 到达右下角
        [Top] 到达最上面一行
        [Bottom] 到达最下面一行
        [Left] 到达最左边一列
        [Right] 到达最右边一列
       *[Goal] 到达终点
    }
judges-start-on-side =
    { $side ->
       *[top] 从最上面一行任意位置出发
        [bottom] 从最下面一行任意位置出发
        [left] 从最左边一列任意位置出发
        [right] 从最右边一列任意位置出发
    }
judges-collect = 集齐所有钥匙
judges-spread = 从所有起点同时扩散
judges-hazard-stops = 危险不会进入：{ $stops }
judges-moves = { $count } 个移动方向
judges-cell-costs-its-number = 格子上的数就是代价
judges-cost-of-symbol = 走进 { $symbol } 的代价为 { $cost }
judges-extra-moves =
    { $budget ->
        [none] 特殊移动次数不限
       *[other] 最多 { $budget } 次特殊移动
    }{ $cost ->
        [none] {""}
       *[other] （每次代价为 { $cost }）
    }
judges-doors = 开门需要对应的钥匙
judges-hazard-speed = 危险每分钟蔓延 { $speed } 格
judges-tie-wins-on-goal = 在终点同时到达算安全
judges-tie-wins = 同时到达算安全
judges-jumps =
    { $is_forced ->
        [true] 强制传送，
       *[false] 传送
    }{ $cost ->
        [0] 不花时间
       *[other] 需要 { $cost } 分钟
    }
judges-deadline =
    { $is_strict ->
        [true] 用时少于 { $limit } 分钟
       *[false] 用时不超过 { $limit } 分钟
    }

judges-unknown-output = 另一个程序的输出
judges-table = 每个格子的距离
judges-table-with-walls = 每个格子的距离：墙为 { $wall }，到不了为 { $no_way }
judges-yes-or-no = { $found } 或 { $no_way }
judges-shortest-route = { $found } 和一条最短路径，无解时为 { $no_way }
judges-any-route = { $found } 和任意一条安全路径，无解时为 { $no_way }
judges-longest-wait = 最长的安全等待时间，等多久都安全时为 { $any_wait }
judges-reach-all = 扩散到所有格子所需的时间
judges-least =
    { $measure ->
       *[Minutes] 最短时间
        [Moves] 最少步数
        [Cells] 最少经过的格子数（含两端）
        [Cost]
            { $counts_start ->
                [true] 最小代价（含第一格）
               *[false] 最小代价
            }
    }
judges-written-as = 格式为 `{ $found }`
judges-or-no-way = 无解时为 { $no_way }

judges-regions-of =
    { $groups_count ->
        [1] 由 { $groups } 组成的连通块
       *[other] 由同组格子组成的连通块（分组：{ $groups }）
    }
judges-regions-of-equal-symbols = 由相同符号组成的连通块
judges-regions-above = 高度大于 { $level }
judges-regions-above-best-level = 高于使连通块最多的水位
judges-regions-border =
    { $is_off ->
        [true] 不接触边界
       *[false] 接触边界
    }
judges-regions-holding = 含有 { $symbols }
judges-regions-condition = 条件：{ $condition }
judges-regions-size-is = 大小：{ $quantity }
judges-regions-total = 大小之和
judges-regions-count = 连通块个数
judges-regions-largest = 最大面积（没有则为 0）
judges-regions-smallest = 最小面积（没有则为 0）
judges-regions-cells = 它们的格子总数
judges-regions-sizes = 各自的面积（从小到大）
judges-regions-sizes-descending = 各自的面积（从大到小）
judges-regions-sizes-as-found = 各自的面积（按出现顺序）
judges-regions-bridge = 连接两个连通块最少需要的格子数
judges-regions-grid = 把这些格子改成 { $symbol } 后的网格
judges-regions-floor = 连通块
judges-regions-wall = 间隔

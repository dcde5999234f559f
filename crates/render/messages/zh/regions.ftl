regions-answer = 答案是 { $answer }。
regions-several-kinds = 答案涉及 { $kinds } 类连通块。
regions-count =
    { $has_rule ->
        [true] 符合条件的连通块有 { $count } 个。
       *[false] 共有 { $count } 个连通块。
    }
regions-largest =
    { $cells ->
        [0] 没有连通块，最大面积为 0。
       *[other] 最大的是 { $number } 号连通块，有 { $cells } 格。
    }
regions-smallest =
    { $cells ->
        [0] 没有连通块，最小面积为 0。
       *[other] 最小的连通块有 { $cells } 格。
    }
regions-cells =
    { $has_rule ->
        [true] 符合条件的连通块共有 { $cells } 格。
       *[false] 所有连通块共有 { $cells } 格。
    }
regions-extreme =
    { $is_largest ->
        [true] 最大的是 { $number } 号连通块，大小为 { $size }。
       *[false] 最小的是 { $number } 号连通块，大小为 { $size }。
    }
regions-total =
    { $terms ->
        [none] 大小之和为 { $total }。
       *[other] 大小之和为 { $terms } = { $total }。
    }
regions-no-sizes = 面积列表为空。
regions-sizes =
    { $is_whole ->
        [true] 各连通块的面积为 { $sizes }。
       *[false] 前几个面积依次为 { $sizes }。
    }
regions-bridge =
    { $cells ->
        [none] 连通块不足两个，无法架桥。
       *[other] 连接两个连通块的最短的桥有 { $cells } 格。
    }
regions-change =
    { $cells ->
        [0] 没有格子改变。
       *[other] 有 { $cells } 个格子变成 `{ $symbol }`。
    }

regions-neighbours =
    { $touch ->
        [Sides] 格子上下左右相连，斜角不算。
        [Faces] 格子上下左右及相邻层之间相连，斜角不算。
        [Corners] 格子上下左右和斜角都算相连。
       *[Moves] 格子通过本题的 { $moves } 种走法相连。
    }
regions-kind = 第 { $kind } 类：
regions-of = 连通块由 { $symbols } 格子组成。
regions-of-equal-symbols = 连通块由符号相同的格子组成。
regions-of-groups = 连通块由同组的格子组成，分组为 { $groups }。
regions-range = `{ $first }` 到 `{ $last }`
regions-level =
    { $is_best ->
        [true] 最佳水位是 { $level }。连通块由高度大于 { $level } 的格子组成。
       *[false] 连通块由高度大于 { $level } 的格子组成。
    }
regions-best-level-is-dry = 最佳水位低于所有格子，没有格子被淹。
regions-border =
    { $is_off ->
        [true] 只统计不接触边界的连通块。
       *[false] 只统计接触边界的连通块。
    }
regions-holding = 只统计含有 { $symbols } 的连通块。
regions-condition = 只统计满足这个条件的连通块：{ $condition }。
regions-size-is = 连通块的大小指的是：{ $quantity }。
regions-quantity-cells = 格子数
regions-quantity-squared-cells = 格子数的平方
regions-quantity-perimeter =
    { $has_layers ->
        [true] 表面积
       *[false] 周长
    }
regions-quantity-sum = 格子上的数之和
regions-quantity-count = { $symbols } 的个数
regions-left-out = 因此排除了 { $count } 个连通块。

regions-title =
    { $kind ->
        [none] 连通块
       *[other] 第 { $kind } 类
    }
regions-map-result = 结果
regions-key = 格子上的数是所在连通块的编号，点表示不属于任何连通块。
regions-key-of-left-out = `-` 是不统计的连通块。
regions-key-of-bridge = 标 `*` 的格子是一座最短的桥。

regions-legend-region = 连通块及其编号
regions-legend-left-out =
    { $is_replay ->
        [true] 尚未找到或不统计
       *[false] 不统计的连通块
    }
regions-legend-not-yet = 尚未找到
regions-legend-bridge = 最短的桥
regions-legend-outside =
    { $has_level ->
        [true] 被水淹没
       *[false] 不属于连通块
    }

regions-replay-measure = 连通块
regions-replay-moment = 连通块 { $number }
regions-replay-size = 共 { $count } 格。
regions-replay-cell = 属于 { $number } 号连通块。
regions-replay-cell-left-out = 所在的连通块不统计。

regions-answer = 정답은 { $answer }입니다.
regions-several-kinds = 영역을 { $kinds }가지 기준으로 나눠 답을 구합니다.
regions-count =
    { $has_rule ->
        [true] 조건에 맞는 영역은 { $count }개입니다.
       *[false] 영역은 { $count }개입니다.
    }
regions-largest =
    { $cells ->
        [0] 영역이 없으므로 가장 큰 크기는 0입니다.
       *[other] 가장 큰 영역은 { $number }번이고 { $cells }칸입니다.
    }
regions-smallest =
    { $cells ->
        [0] 영역이 없으므로 가장 작은 크기는 0입니다.
       *[other] 가장 작은 영역은 { $cells }칸입니다.
    }
regions-cells =
    { $has_rule ->
        [true] 조건에 맞는 영역의 칸은 모두 { $cells }개입니다.
       *[false] 영역에 속한 칸은 모두 { $cells }개입니다.
    }
regions-extreme =
    { $is_largest ->
        [true] 가장 큰 영역은 { $number }번이고 크기는 { $size }입니다.
       *[false] 가장 작은 영역은 { $number }번이고 크기는 { $size }입니다.
    }
regions-total =
    { $terms ->
        [none] 크기의 합은 { $total }입니다.
       *[other] 크기의 합은 { $terms } = { $total }입니다.
    }
regions-no-sizes = 크기 목록은 비어 있습니다.
regions-sizes =
    { $is_whole ->
        [true] 각 영역의 크기는 { $sizes }입니다.
       *[false] 크기 목록의 앞부분은 { $sizes }입니다.
    }
regions-bridge =
    { $cells ->
        [none] 영역이 두 개보다 적어서 다리를 놓을 수 없습니다.
       *[other] 두 영역을 잇는 가장 짧은 다리는 { $cells }칸입니다.
    }
regions-change =
    { $cells ->
        [0] 바뀌는 칸이 없습니다.
       *[other] { $cells }칸이 `{ $symbol }` 기호로 바뀝니다.
    }

regions-neighbours =
    { $touch ->
        [Sides] 칸은 상하좌우로 연결되고 대각선으로는 연결되지 않습니다.
        [Faces] 칸은 상하좌우와 위아래 층으로 연결되고 대각선으로는 연결되지 않습니다.
        [Corners] 칸은 상하좌우와 대각선으로 연결됩니다.
       *[Moves] 칸은 문제의 { $moves }가지 이동으로 연결됩니다.
    }
regions-kind = 기준 { $kind }:
regions-of = 영역은 { $symbols } 칸으로 이루어집니다.
regions-of-equal-symbols = 영역은 기호가 같은 칸으로 이루어집니다.
regions-of-groups = 영역은 같은 그룹의 칸으로 이루어집니다. 그룹: { $groups }.
regions-range = `{ $first }`~`{ $last }`
regions-level =
    { $is_best ->
        [true] 영역이 가장 많아지는 수위는 { $level }입니다. 영역은 높이가 { $level }보다 높은 칸으로 이루어집니다.
       *[false] 영역은 높이가 { $level }보다 높은 칸으로 이루어집니다.
    }
regions-best-level-is-dry = 어느 칸도 물에 잠기지 않을 때 영역이 가장 많습니다.
regions-border =
    { $is_off ->
        [true] 가장자리에 닿지 않는 영역만 셉니다.
       *[false] 가장자리에 닿는 영역만 셉니다.
    }
regions-holding = { $symbols } 칸이 있는 영역만 셉니다.
regions-condition = 다음 조건에 맞는 영역만 셉니다: { $condition }.
regions-size-is = 영역의 크기로 쓰는 값: { $quantity }.
regions-quantity-cells = 칸 수
regions-quantity-squared-cells = 칸 수의 제곱
regions-quantity-perimeter =
    { $has_layers ->
        [true] 겉넓이
       *[false] 둘레
    }
regions-quantity-sum = 칸에 적힌 수의 합
regions-quantity-count = { $symbols } 칸의 수
regions-left-out = 그래서 영역 { $count }개는 빠집니다.

regions-title =
    { $kind ->
        [none] 영역
       *[other] 기준 { $kind }
    }
regions-map-result = 결과
regions-key = 각 칸의 수는 그 칸이 속한 영역의 번호이고, 점은 어느 영역에도 속하지 않는 칸입니다.
regions-key-of-left-out = `-` 칸은 세지 않는 영역입니다.
regions-key-of-bridge = `*` 칸은 가장 짧은 다리입니다.

regions-legend-region = 영역과 그 번호
regions-legend-left-out =
    { $is_replay ->
        [true] 아직 못 찾았거나 세지 않는 영역
       *[false] 세지 않는 영역
    }
regions-legend-not-yet = 아직 못 찾음
regions-legend-bridge = 가장 짧은 다리
regions-legend-outside =
    { $has_level ->
        [true] 물에 잠김
       *[false] 영역 밖
    }

regions-replay-measure = 영역
regions-replay-moment = 영역 { $number }
regions-replay-size = { $count }칸입니다.
regions-replay-cell = { $number }번 영역에 속합니다.
regions-replay-cell-left-out = 세지 않는 영역에 속합니다.

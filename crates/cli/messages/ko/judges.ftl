judges-other-ids = { $title } (다른 ID: { $ids })
judges-label-function = 함수
judges-label-input = 입력
judges-label-bounds = 범위
judges-label-symbols = 기호
judges-label-task = 목표
judges-label-output = 출력
judges-label-limits = 제한
judges-limits =
    { $time_is_assumed ->
        [true] { $seconds }초(추정)
       *[false] { $seconds }초
    }, { $memory_is_assumed ->
        [true] { $megabytes } MB(추정)
       *[false] { $megabytes } MB
    }

judges-counted-cases = 첫 줄에 T, 이어서 테스트 케이스마다 { $case }
judges-cases-until-zeros = 테스트 케이스마다 { $case }, 마지막 줄에 { $zeros }
judges-cases-until-end = 파일이 끝날 때까지 테스트 케이스마다 { $case }
judges-grid = 격자
judges-spaced-grid = 칸을 공백으로 구분한 격자
judges-layers = 격자 L개
judges-spaced-layers = 칸을 공백으로 구분한 격자 L개
judges-list = { $item } 형식의 줄 { $length }개
judges-in-place = { $arguments } (함수가 직접 수정)
judges-array-of-numbers = 수의 2차원 JSON 배열
judges-array-of-characters = 문자의 2차원 JSON 배열
judges-array-of-strings = 문자열의 JSON 배열
judges-pair = [행,열]
judges-number = 수 하나

judges-range = { $least } ≤ { $name } ≤ { $most }
judges-range-of-square = 한 변이 { $least }~{ $most }칸인 정사각형
judges-range-of-sides = { $least } ≤ R, C ≤ { $most }
judges-range-to-cells = { $least } ≤ { $name } ≤ 칸 수
judges-open-range = { $name } ≥ { $least } ({ $most }까지 테스트)
judges-most-cells = 최대 { $most }칸
judges-most-cases = 테스트 케이스 최대 { $most }개

judges-floor = 빈칸
judges-wall = 벽
judges-start = 시작점
judges-goal = 도착점
judges-hazard = 위험 요소
judges-portal = 포털
judges-key = 열쇠
judges-door = 문

judges-unknown-task = gridescape가 모르는 규칙
judges-finish =
    { $needs_keys ->
        [true] 열쇠를 모두 모아{" "}
       *[false] {""}
    }{ $finish ->
        [Outside] 격자 밖으로 탈출
        [Border] 가장자리에 도착
        [OtherBorder] 시작점이 아닌 가장자리 칸에 도착
        [CornerToCorner] 왼쪽 위에서 오른쪽 아래로 이동
        [Corner] 오른쪽 아래에 도착
        [Top] 맨 윗줄에 도착
        [Bottom] 맨 아랫줄에 도착
        [Left] 맨 왼쪽 열에 도착
        [Right] 맨 오른쪽 열에 도착
       *[Goal] 도착점까지 이동
    }
judges-start-on-side =
    { $side ->
       *[top] 맨 윗줄 어디서나 출발
        [bottom] 맨 아랫줄 어디서나 출발
        [left] 맨 왼쪽 열 어디서나 출발
        [right] 맨 오른쪽 열 어디서나 출발
    }
judges-collect = 열쇠를 모두 모으기
judges-spread = 모든 시작점에서 동시에 퍼짐
judges-hazard-stops = 위험 요소가 못 들어가는 칸: { $stops }
judges-moves = { $count }방향 이동
judges-cell-costs-its-number = 칸에 적힌 수가 비용
judges-cost-of-symbol = { $symbol } 칸에 들어가는 비용은 { $cost }
judges-extra-moves =
    { $budget ->
        [none] 특수 이동 횟수 제한 없음
       *[other] 특수 이동 최대 { $budget }번
    }{ $cost ->
        [none] {""}
       *[other] (한 번에 비용 { $cost })
    }
judges-doors = 문은 맞는 열쇠가 있어야 열림
judges-hazard-speed = 위험 요소는 1분에 { $speed }칸 이동
judges-tie-wins-on-goal = 도착점에서는 동시에 도착해도 안전
judges-tie-wins = 동시에 도착해도 안전
judges-jumps =
    { $is_forced ->
        [true] 강제 순간이동
       *[false] 순간이동
    }{ $cost ->
        [0] 에 시간이 들지 않음
       *[other] 에 { $cost }분 걸림
    }
judges-deadline =
    { $is_strict ->
        [true] { $limit }분 미만
       *[false] { $limit }분 이내
    }

judges-unknown-output = 다른 프로그램의 출력
judges-table = 각 칸까지의 거리
judges-table-with-walls = 각 칸까지의 거리: 벽은 { $wall }, 갈 수 없는 칸은 { $no_way }
judges-yes-or-no = { $found } 또는 { $no_way }
judges-shortest-route = { $found } 및 최단 경로, 불가능하면 { $no_way }
judges-any-route = { $found } 및 안전한 경로 하나, 불가능하면 { $no_way }
judges-longest-wait = 안전하게 기다릴 수 있는 최대 시간, 얼마든지 기다려도 되면 { $any_wait }
judges-reach-all = 모든 칸에 퍼질 때까지 걸리는 시간
judges-least =
    { $measure ->
       *[Minutes] 최소 시간
        [Moves] 최소 이동 횟수
        [Cells] 지나는 최소 칸 수(양 끝 포함)
        [Cost]
            { $counts_start ->
                [true] 최소 비용(첫 칸 포함)
               *[false] 최소 비용
            }
    }
judges-written-as = 형식은 `{ $found }`
judges-or-no-way = 불가능하면 { $no_way }

judges-regions-of =
    { $groups_count ->
        [1] { $groups } 칸으로 이루어진 영역
       *[other] 같은 그룹의 칸으로 이루어진 영역(그룹: { $groups })
    }
judges-regions-of-equal-symbols = 같은 기호로 이루어진 영역
judges-regions-above = 높이 { $level } 초과
judges-regions-above-best-level = 영역이 가장 많아지는 수위보다 높은 칸
judges-regions-border =
    { $is_off ->
        [true] 가장자리에 닿지 않는 것
       *[false] 가장자리에 닿는 것
    }
judges-regions-holding = { $symbols } 칸이 있는 것
judges-regions-condition = 조건: { $condition }
judges-regions-size-is = 크기: { $quantity }
judges-regions-total = 크기의 합
judges-regions-count = 영역의 개수
judges-regions-largest = 가장 큰 영역의 크기(없으면 0)
judges-regions-smallest = 가장 작은 영역의 크기(없으면 0)
judges-regions-cells = 영역에 속한 칸의 수
judges-regions-sizes = 각 영역의 크기(오름차순)
judges-regions-sizes-descending = 각 영역의 크기(내림차순)
judges-regions-sizes-as-found = 각 영역의 크기(입력에 나온 순서)
judges-regions-bridge = 두 영역을 잇는 데 필요한 최소 칸 수
judges-regions-grid = 영역의 칸을 { $symbol } 기호로 바꾼 격자
judges-regions-floor = 영역
judges-regions-wall = 영역 밖

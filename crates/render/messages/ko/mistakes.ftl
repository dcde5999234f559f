mistake-cause-one-fire = 이 코드는 위험 요소(불, 물 등)를 하나만 퍼뜨립니다.
mistake-fix-one-fire = { $problem_hazard_symbol } 표시가 있는 칸은 여러 개일 수 있습니다. BFS를 시작하기 전에 모두 큐에 넣으세요.

mistake-cause-one-fire-per-row = 이 코드는 위험 요소(불, 물 등)를 한 행에서 하나만 퍼뜨립니다.
mistake-fix-one-fire-per-row = 한 행에 { $problem_hazard_symbol } 칸이 여러 개일 수 있습니다. 처음 나오는 것만 찾지 말고 모든 칸을 확인하세요.

mistake-cause-fires-in-turn = 이 코드는 위험 요소(불, 물 등)를 하나씩 차례로 퍼뜨립니다.
mistake-fix-fires-in-turn = 모두 동시에 퍼집니다. { $problem_hazard_symbol } 칸을 전부 한 큐에 넣고 BFS를 한 번만 돌리세요.

mistake-cause-tie-allowed =
    이 코드는 { $problem_tie_wins_on_goal ->
        [true] 어느 칸이든 위험 요소(불, 물 등)와 같은 시각에 들어갑니다.
       *[false] 위험 요소(불, 물 등)가 도착하는 시각에 그 칸으로 들어갑니다.
    }
mistake-fix-tie-allowed =
    { $problem_tie_wins_on_goal ->
        [true] 동시에 도착해도 되는 곳은 도착점뿐입니다. 다른 칸에는 위험 요소보다 먼저 도착해야 합니다.
       *[false] 동시에 도착하면 실패입니다. 위험 요소보다 먼저 도착할 때만 들어가세요. <= 대신 < 연산자를 쓰세요.
    }

mistake-cause-fire-head-start = 이 코드에서는 위험 요소(불, 물 등)가 각 칸에 1분씩 일찍 도착합니다.
mistake-fix-fire-head-start = 사람과 위험 요소 모두 0분에 출발합니다. 두 시간의 초깃값과 비교하는 부분을 확인하세요.

mistake-cause-never-burns-as-zero = 이 코드는 위험 요소(불, 물 등)가 끝까지 오지 않는 칸을 피해 갑니다.
mistake-fix-never-burns-as-zero = 그런 칸은 항상 안전합니다. 도착 시각을 0이나 -1이 아니라 무한대(INF)로 초기화하세요.

mistake-cause-fire-through-walls = 이 코드에서는 위험 요소(불, 물 등)가 벽을 통과합니다.
mistake-fix-fire-through-walls = 위험 요소도 벽에 막힙니다. 위험 요소의 BFS에서도 벽을 검사하세요.

mistake-cause-fire-stands-still = 이 코드에서는 위험 요소(불, 물 등)가 전혀 퍼지지 않습니다.
mistake-fix-fire-stands-still = { $problem_hazard_symbol } 칸이 모두 큐에 들어가는지, 사람의 BFS가 그 결과를 쓰는지 확인하세요.

mistake-cause-goal-not-sheltered = 이 코드에서는 위험 요소(불, 물 등)가 도착점까지 들어갑니다.
mistake-fix-goal-not-sheltered = 위험 요소는 도착점에 들어갈 수 없습니다. 퍼뜨릴 때 도착점을 벽처럼 다루세요.

mistake-cause-tie-on-goal = 이 코드는 위험 요소(불, 물 등)와 같은 시각에는 도착점에 들어가지 않습니다.
mistake-fix-tie-on-goal = 도착점에서만은 동시에 도착해도 안전합니다.

mistake-cause-fire-speed = 이 코드는 위험 요소(불, 물 등)를 1분에 한 칸만 움직입니다.
mistake-fix-fire-speed = 1분에 { $problem_speed }칸씩 움직입니다. 도착 시각은 거리 ÷ { $problem_speed } 값을 올림해서 구하세요.

mistake-cause-needs-a-fire = 이 코드는 격자에 위험 요소(불, 물 등)가 없을 때 틀립니다.
mistake-fix-needs-a-fire = { $problem_hazard_symbol } 칸이 하나도 없을 수 있습니다. 그 칸의 위치나 큐의 첫 원소를 읽기 전에 있는지부터 확인하고, 큐가 비어 있어도 탐색이 진행되게 하세요.

mistake-cause-one-cell-a-turn = 이 코드는 위험 요소(불, 물 등)의 큐와 사람의 큐에서 한 칸씩 번갈아 처리합니다.
mistake-fix-one-cell-a-turn = 1분 동안 큐에 있는 칸이 모두 움직입니다. 큐의 크기를 먼저 저장하고 그만큼 처리하세요.

mistake-cause-file-order = 이 코드에서는 입력에서 사람보다 뒤에 나오는 위험 요소(불, 물 등)가 사람보다 늦게 움직입니다.
mistake-fix-file-order = { $problem_hazard_symbol } 칸을 모두 먼저 큐에 넣고, 시작점은 마지막에 넣으세요.

mistake-cause-route-then-fire = 이 코드는 최단 경로를 먼저 찾은 다음에야 그 경로가 안전한지 확인합니다.
mistake-fix-route-then-fire = 더 긴 경로가 안전할 수도 있습니다. BFS에서 한 칸 움직일 때마다 위험 요소를 검사하세요.

mistake-cause-exit-off-by-one = { mistake-cause-count-off-by-one }
mistake-fix-exit-off-by-one = { mistake-fix-count-off-by-one }

mistake-cause-count-off-by-one = 이 코드는 답을 1만큼 크거나 작게 셉니다.
mistake-fix-count-off-by-one =
    { $problem_counts ->
        [Regions] 개수는 0에서 시작해 새 영역마다 1을 더하세요. 영역의 크기에는 첫 칸도 한 번 포함됩니다.
        [Bridge] 두 영역 사이의 칸만 세세요. 한 영역에서 다른 영역까지의 이동 횟수보다 1 작습니다.
        [Rounds] 시작점의 시각은 모두 0입니다. 새로 퍼진 칸이 없는 마지막 단계는 세지 마세요.
        [Distances] 시작점의 거리는 0이고, 인접한 칸은 1입니다.
        [Wait] 기다리는 시간을 탐색하는 범위의 양 끝을 확인하세요. 0분도 가능합니다.
        [Cells] 이동 횟수가 아니라 칸 수를 세세요. 첫 칸과 마지막 칸도 포함됩니다.
        [MovesOut] 격자 밖으로 나가는 데도 1분이 걸립니다. 가장자리에서 시작하면 답은 1입니다.
        [MovesToBorder] 칸 수가 아니라 이동 횟수를 세세요. 가장자리 칸에서 멈추고, 밖으로 나가지는 않습니다.
        [Moves] 칸 수가 아니라 이동 횟수를 세세요. 시작점은 0입니다.
       *[MovesToGoal] 칸 수가 아니라 이동 횟수를 세세요. 시작점은 0이고, 도착점에 들어가는 이동도 셉니다.
    }

mistake-cause-start-cost =
    이 코드는 { $problem_pays_for_start ->
        [true] 첫 칸의 비용을 더하지 않습니다.
       *[false] 첫 칸의 비용까지 더합니다.
    }
mistake-fix-start-cost =
    { $problem_pays_for_start ->
        [true] 0이 아니라 첫 칸의 비용에서 시작하세요.
       *[false] 비용 0에서 시작하세요.
    }

mistake-cause-start-on-border =
    이 코드는 { $problem_start_is_no_exit ->
        [true] 시작점 자체를 출구로 봅니다.
       *[false] 시작점이 가장자리에 있으면 바로 탈출할 수 있다는 것을 놓칩니다.
    }
mistake-fix-start-on-border =
    { $problem_start_is_no_exit ->
        [true] 시작점은 가장자리에 있어도 출구가 아닙니다. 가장자리 검사에서 시작점은 빼세요.
       *[false] 큐에서 꺼낼 때 가장자리인지 검사하세요. 그러면 시작점도 검사됩니다.
    }

mistake-cause-missing-side =
    이 코드는 { $problem_is_about_regions ->
        [true] 영역이 격자의 네 변 중 한 변에 닿는 것을 놓칩니다.
       *[false] 격자의 네 변 중 한 변으로는 탈출하지 않습니다.
    }
mistake-fix-missing-side = 네 변을 모두 검사하세요. 0부터 세면 마지막 행은 높이 - 1입니다.

mistake-cause-missing-direction =
    이 코드는 { $problem_has_extra_moves ->
        [true] 어느 한 방향으로는 전혀 움직이지 않습니다.
       *[false] { $problem_moves }방향 중 움직이지 않는 방향이 있습니다.
    }
mistake-fix-missing-direction =
    { $problem_has_extra_moves ->
        [true] 각 방향 배열과 그 반복문을 확인하세요. 빠지거나 중복된 방향이 없어야 합니다.
       *[false] 방향 배열(dx, dy)과 그 반복문을 확인하세요. 빠지거나 중복된 방향이 없어야 합니다.
    }

mistake-cause-wrong-move = 이 코드에는 나이트의 이동이 아닌 이동이 하나 있습니다.
mistake-fix-wrong-move = 방향 배열을 확인하세요. 각 이동에서 한 수는 1 또는 -1, 다른 수는 2 또는 -2여야 합니다.

mistake-cause-diagonal-moves = 이 코드는 대각선으로도 움직입니다.
mistake-fix-diagonal-moves =
    { $problem_moves ->
        [6] 한 번에 층, 행, 열 중 하나만 바뀝니다.
       *[other] 상하좌우로만 움직일 수 있습니다.
    }

mistake-cause-rows-columns-swapped = 이 코드는 어딘가에서 행과 열을 바꿔 썼습니다.
mistake-fix-rows-columns-swapped =
    { $problem_gives_width_first ->
        [true] 이 문제는 가로(열의 수)가 세로(행의 수)보다 먼저 주어집니다. 입력 순서와 모든 범위 검사를 확인하세요.
       *[false] 모든 반복문과 범위 검사에서 행은 세로 길이와, 열은 가로 길이와 비교하세요.
    }

mistake-cause-no-lower-bound = 이 코드는 인덱스가 음수인지 검사하지 않습니다.
mistake-fix-no-lower-bound = Python에서 인덱스 -1은 마지막 행이나 열이어서 탐색이 반대편으로 넘어갑니다. 행과 열이 모두 0 이상인지 검사하세요.

mistake-cause-visited-ignores-state =
    이 코드는 { $problem_keys ->
        [0] 특수 이동(벽 부수기 등)이 몇 번 남았는지와 상관없이 한 칸을 한 번만 방문합니다.
        [1] 열쇠가 있든 없든 한 칸을 한 번만 방문합니다.
       *[other] 어떤 열쇠를 가졌는지와 상관없이 한 칸을 한 번만 방문합니다.
    }
mistake-fix-visited-ignores-state =
    { $problem_keys ->
        [0] 늦게 도착해도 특수 이동이 더 남아 있으면 유리할 수 있습니다. 방문 배열에 차원을 하나 추가해 `visited[행][열][사용 횟수]` 형태로 만드세요. 방문 확인과 방문 처리에는 이동한 뒤의 사용 횟수를 쓰세요.
        [1] 열쇠를 얻고 되돌아와야 할 수도 있습니다. 방문 배열을 열쇠가 있을 때와 없을 때로 나누세요. 이동한 뒤의 상태로 방문을 확인하고 표시하세요.
       *[other] 새 열쇠를 얻고 되돌아와야 할 수도 있습니다. 방문 배열에 열쇠 집합(비트마스크) 차원을 추가하세요. 이동한 뒤의 집합으로 방문을 확인하고 표시하세요.
    }

mistake-cause-plain-queue = 이 코드는 비용이 서로 다른 이동을 일반 큐 하나에 넣습니다.
mistake-fix-plain-queue =
    { $problem_has_large_costs ->
        [true] BFS는 모든 이동의 비용이 같을 때만 맞습니다. 우선순위 큐로 다익스트라 알고리즘을 쓰세요.
       *[false] 덱을 써서(0-1 BFS) 비용이 0인 이동은 앞에, 나머지는 뒤에 넣으세요. 비용이 더 적은 길을 찾으면 그 칸을 갱신하세요.
    }

mistake-cause-depth-first = 이 코드는 처음 찾은 경로를 답으로 쓰는데, 그 경로는 최단이 아닐 수 있습니다.
mistake-fix-depth-first = BFS를 쓰세요. 스택이나 재귀 대신 큐의 앞에서 칸을 꺼내세요.

mistake-cause-memo-on-path = 이 코드는 지나온 경로에 따라 달라지는 DFS 결과를 메모이제이션합니다.
mistake-fix-memo-on-path = DFS는 현재 경로에 있는 칸을 쓸 수 없어서, 저장한 값이 다른 경로에서는 너무 클 수 있습니다. BFS를 쓰세요.

mistake-cause-one-source = 이 코드는 시작점 하나에서만 탐색합니다.
mistake-fix-one-source = { $problem_start_symbol } 표시가 있는 칸은 여러 개일 수 있습니다. BFS를 시작하기 전에 모두 큐에 넣으세요.

mistake-cause-one-goal = 이 코드는 도착점을 하나만 찾습니다.
mistake-fix-one-goal = { $problem_goal_symbol } 표시가 있는 칸은 여러 개일 수 있습니다. BFS가 처음 도달한 곳에서 멈추세요.

mistake-cause-unreached-ignored = 이 코드는 끝까지 도달하지 못한 칸을 확인하지 않습니다.
mistake-fix-unreached-ignored = BFS가 끝난 뒤 모든 칸을 다시 확인하세요. 벽이 아닌데 도달하지 못한 칸이 있으면 그때의 답은 { $problem_no_way }입니다.

mistake-cause-nothing-to-reach =
    이 코드는 { $problem_counts ->
        [Rounds] 처음부터 퍼질 칸이 하나도 없을 때 틀립니다.
       *[other] 시작점이 곧 도착점일 때 틀립니다.
    }
mistake-fix-nothing-to-reach =
    { $problem_counts ->
        [Rounds] 그럴 때는 시작점이 없더라도 답이 0입니다.
       *[other] 큐에서 꺼낼 때 도착점인지 검사하세요. 그러면 시작점도 검사됩니다.
    }

mistake-cause-budget-off-by-one = 이 코드는 특수 이동(벽 부수기 등)을 한 번 더 허용하거나 덜 허용합니다.
mistake-fix-budget-off-by-one = 사용한 횟수가 제한보다 작을 때만 쓸 수 있습니다. 사용 횟수는 0 이상, 제한 이하입니다.

mistake-cause-deadline-off-by-one =
    이 코드는 { $problem_deadline_is_strict ->
        [true] 제한과 같은 시간을 성공으로 처리합니다.
       *[false] 제한과 같은 시간을 실패로 처리합니다.
    }
mistake-fix-deadline-off-by-one =
    { $problem_deadline_is_strict ->
        [true] 그때는 이미 늦습니다. <= 대신 < 연산자를 쓰세요.
       *[false] 그때도 늦지 않습니다. < 대신 <= 연산자를 쓰세요.
    }

mistake-cause-blocked-start = 이 코드는 시작점이 막혀 있는지 확인하지 않습니다.
mistake-fix-blocked-start = 시작점이 벽일 수 있습니다. 그때의 답은 { $problem_no_way }입니다.

mistake-cause-portal-cost =
    이 코드는 { $problem_jump_cost ->
        [0] 포털 사이의 순간이동을 이동 횟수에 넣습니다.
       *[other] 포털 사이의 순간이동을 이동 횟수에 넣지 않습니다.
    }
mistake-fix-portal-cost =
    { $problem_jump_cost ->
        [0] 순간이동에는 비용이 없습니다. 반대편 포털에 같은 거리를 기록하고 큐의 맨 앞에 넣으세요.
       *[other] 순간이동은 이동 { $problem_jump_cost }번으로 셉니다.
    }

mistake-cause-portal-forced = 이 코드는 포털을 그냥 걸어서 지나가지 못합니다.
mistake-fix-portal-forced = 순간이동은 해도 되고 안 해도 됩니다. 포털에서도 일반 이동을 함께 시도하세요.

mistake-cause-portal-optional = 이 코드는 순간이동하지 않고 포털을 지나갈 수 있습니다.
mistake-fix-portal-optional = 포털을 밟으면 반드시 순간이동합니다. 반대편 포털만 큐에 넣으세요.

mistake-cause-two-portals-only = 이 코드는 여러 포털 중 두 개만 연결합니다.
mistake-fix-two-portals-only = 같은 글자의 포털은 몇 개든 있을 수 있습니다. 리스트에 모아 두고 모든 포털로 이동해 보세요.

mistake-cause-portals-ignored = 이 코드는 포털로 순간이동을 전혀 하지 않습니다.
mistake-fix-portals-ignored = 입력을 읽을 때 포털을 모으는지, BFS가 포털에서 순간이동하는지 확인하세요.

mistake-cause-portal-letters-mixed = 이 코드는 글자가 다른 포털끼리 연결합니다.
mistake-fix-portal-letters-mixed = 글자마다 리스트를 따로 두세요.

mistake-cause-start-portal-ignored = 이 코드는 시작점에 있는 포털을 쓰지 않습니다.
mistake-fix-start-portal-ignored = 큐에서 꺼낼 때 순간이동하세요. 그러면 시작점에서도 순간이동할 수 있습니다.

mistake-cause-diagonals-joined = 이 코드는 대각선으로만 닿은 칸을 같은 영역으로 봅니다.
mistake-fix-diagonals-joined = 이 문제에서 대각선은 인접한 것이 아닙니다. 방향 배열에서 대각선을 빼세요.

mistake-cause-diagonals-apart = 이 코드는 대각선으로만 닿은 칸을 같은 영역으로 보지 않습니다.
mistake-fix-diagonals-apart = 이 문제에서는 8방향이 인접합니다. 대각선 4방향을 추가하고 8방향을 모두 도세요.

mistake-cause-lone-cell = 이 코드는 한 칸짜리 영역에서 틀립니다.
mistake-fix-lone-cell = 칸이 하나뿐이면 옆 칸을 거쳐 방문되는 일이 없습니다. 탐색을 시작하기 전에 영역의 첫 칸을 방문 처리하고 크기에도 포함하세요.

mistake-cause-counted-twice = 이 코드는 영역의 일부 칸을 여러 번 셉니다.
mistake-fix-counted-twice = 큐에서 꺼낼 때가 아니라 넣을 때 방문 처리하세요. 첫 칸도 방문 처리하세요.

mistake-cause-sizes-unsorted = 이 코드는 크기는 맞게 구했지만 출력 순서가 틀립니다.
mistake-fix-sizes-unsorted =
    { $problem_sizes_descend ->
        [true] 출력하기 전에 내림차순으로 정렬하세요.
       *[false] 출력하기 전에 오름차순으로 정렬하세요.
    } 문자열이 아니라 수로 비교해야 합니다.

mistake-cause-no-region = 이 코드는 영역이 하나도 없을 때만 틀립니다.
mistake-fix-no-region = 그때는 영역의 개수도, 가장 큰 크기도 0입니다. 둘 다 0으로 초기화하고, 빈 리스트에서 최댓값이나 첫 원소를 꺼내지 마세요.

mistake-cause-dry-level-forgotten = 이 코드는 아무 칸도 물에 잠기지 않는 경우를 확인하지 않습니다.
mistake-fix-dry-level-forgotten = 모든 칸의 높이가 같으면 그 경우에만 영역이 남습니다. 가장 낮은 높이보다 1 낮은 수위부터 반복하세요.

mistake-cause-returns-at-border = 이 코드는 가장자리에 닿자마자 그 영역의 탐색을 멈춥니다.
mistake-fix-returns-at-border = 그러면 남은 부분이 새 영역처럼 보입니다. 가장자리에 닿았다는 것만 기록하고 계속 탐색하세요. && 또는 and 연산자로 이으면 뒤의 호출이 생략되니, 먼저 모두 호출하세요.

mistake-cause-first-region-only = 이 코드는 첫 번째 영역에서만 다리를 놓아 봅니다.
mistake-fix-first-region-only = 가장 짧은 다리는 어느 두 영역 사이에든 있을 수 있습니다. 모든 영역에서 탐색해 최솟값을 구하세요.

mistake-cause-recursion-too-deep = 이 코드에서는 큰 영역에서 재귀가 너무 깊어집니다.
mistake-fix-recursion-too-deep = 칸마다 한 번씩 호출하는데, 영역 하나가 격자 전체일 수도 있습니다. 큐를 쓰는 BFS나 직접 만든 스택으로 바꾸세요. Python의 RecursionError라면 sys.setrecursionlimit(10**6) 호출만으로 해결될 수도 있습니다.

mistake-cause-stale-state =
    이 코드에서는 { $problem_is_function ->
        [true] 함수에 이전 테스트 케이스의 값이 남아 있습니다.
       *[false] 이전 테스트 케이스의 값이 남아 있습니다.
    }
mistake-fix-stale-state =
    { $problem_is_function ->
        [true] 채점 사이트는 모든 테스트 케이스를 한 프로세스에서 실행합니다. 함수가 시작할 때 전역 변수와 static 변수를 모두 초기화하세요.
       *[false] 테스트 케이스마다 배열, 큐, 플래그를 모두 초기화하고, 현재 격자 밖의 칸은 읽지 마세요.
    }

mistake-cause-unset-memory = 이 코드는 초기화하지 않은 변수나 배열을 읽습니다.
mistake-fix-unset-memory = C와 C++의 지역 변수와 지역 배열에는 처음에 쓰레기 값이 들어 있습니다. 읽기 전에 초기화하세요.

mistake-cause-stops-early = 이 코드는 마지막 테스트 케이스까지 가지 않고 끝납니다.
mistake-fix-stops-early = 모든 테스트 케이스를 반복하세요. 그 반복문을 빠져나가는 return, break, exit 문이 있는지 찾아보세요.

mistake-cause-ignores-input = 이 코드는 표준 입력을 읽지 않습니다.
mistake-fix-ignores-input = freopen, open("input.txt")처럼 파일을 여는 줄과 코드에 직접 적은 격자를 지우세요.

mistake-cause-reads-case-count = 이 코드는 테스트 케이스의 수를 먼저 읽습니다.
mistake-fix-reads-case-count = 이 문제의 입력에는 그 수가 없습니다. 첫 줄부터 바로 테스트 케이스입니다.

mistake-cause-large-input = 이 코드에는 배열, 자료형 또는 상수 중에 너무 작은 것이 있습니다.
mistake-fix-large-input =
    { $problem_is_about_regions ->
        [true] 큰 격자에서만 틀립니다. 최대 { $problem_largest }칸, 그 칸이 모두 들어가는 큐, 칸 수의 절반만큼의 영역을 감당할 수 있어야 합니다.
       *[false] 큰 격자에서만 틀립니다. 최대 { $problem_largest }칸, 그 칸이 모두 들어가는 큐, 칸의 절반을 지나는 경로를 감당할 수 있어야 합니다.
    }

mistake-cause-small-infinity = 이 코드에서는 "아직 도달하지 못함"을 나타내는 수(INF)가 너무 작습니다.
mistake-fix-small-infinity = 실제 거리가 그보다 클 수 있습니다. 1000000000처럼 어떤 경로보다도 큰 수를 쓰세요.

mistake-cause-marks-too-late = 이 코드는 같은 칸을 계속 다시 방문합니다.
mistake-fix-marks-too-late = BFS를 쓰세요. 큐에서 꺼낼 때가 아니라 넣을 때 방문 처리하고, 방문 표시는 지우지 마세요.

mistake-cause-search-per-source =
    이 코드는 { $problem_has_hazard ->
        [true] 위험 요소(불, 물 등)마다 BFS를 따로 돌립니다.
       *[false] 시작점마다 BFS를 따로 돌립니다.
    }
mistake-fix-search-per-source =
    { $problem_has_hazard ->
        [true] { $problem_hazard_symbol } 칸을 전부 한 큐에 넣고 BFS를 한 번만 돌리세요.
       *[false] { $problem_start_symbol } 칸을 전부 한 큐에 넣고 BFS를 한 번만 돌리세요.
    }

mistake-cause-route-copied = 이 코드는 한 칸 움직일 때마다 경로 전체를 복사합니다.
mistake-fix-route-copied = 칸마다 마지막 이동만 저장하세요. 끝난 뒤 역추적하면서 글자를 문자열 끝에 붙이고, 마지막에 뒤집으세요.

mistake-cause-extra-output = 이 코드는 답 외에 다른 내용도 출력합니다.
mistake-fix-extra-output = 답만 출력하세요. 디버깅용 출력은 지우거나 표준 에러로 보내세요.

mistake-cause-answers-twice = 이 코드는 맞는 답을 출력한 뒤에 { $problem_no_way }까지 출력합니다.
mistake-fix-answers-twice = 답을 출력했으면 멈추세요. 함수에서 return하거나 플래그를 쓰세요.

mistake-cause-missing-line-break = 이 코드는 답 사이에 아무 구분 없이 이어서 출력합니다.
mistake-fix-missing-line-break =
    { $problem_has_one_wording ->
        [true] 답마다 줄바꿈을 출력하세요.
       *[false] 답마다 줄바꿈을 출력하세요. { $problem_no_way } 뒤에도 필요합니다.
    }

mistake-cause-wrong-word =
    이 코드는 { $problem_prints_words ->
        [true] 문제에서 요구하는 것과 다른 문구를 출력합니다.
       *[false] 길이 없을 때 출력하는 내용이 틀립니다.
    }
mistake-fix-wrong-word =
    { $problem_prints_words ->
        [true]
            { $problem_has_one_wording ->
                [true] "{ $problem_found }" 문구를 그대로 출력하세요. 대소문자와 문장 부호도 같아야 합니다.
               *[false] "{ $problem_found }" 또는 "{ $problem_no_way }" 문구를 그대로 출력하세요. 대소문자와 문장 부호도 같아야 합니다.
            }
       *[false] 다음을 그대로 출력하세요: { $problem_no_way }
    }

mistake-cause-route-reversed = 이 코드는 경로를 끝에서 시작점 방향으로 출력합니다.
mistake-fix-route-reversed = 역추적하면 마지막 이동이 먼저 나옵니다. 출력하기 전에 뒤집으세요.

mistake-cause-route-letters = 이 코드에서는 이동 방향을 나타내는 글자가 틀립니다.
mistake-fix-route-letters = U는 행 - 1, D는 행 + 1, L은 열 - 1, R은 열 + 1입니다. 글자의 순서를 방향 배열과 맞추세요.

behaviour-two-hazards-only = 그 코드는 위험 요소를 처음 2개만 퍼뜨립니다.
behaviour-hazard-never-stopped = 그 코드는 벽이 아닌 모든 칸에 위험 요소를 퍼뜨립니다.
behaviour-hazard-cells-open = 그 코드는 위험 요소가 처음 있던 칸을 밟을 수 있습니다.
behaviour-goal-always-open = 그 코드는 위험 요소보다 늦어도 도착점에 들어갑니다.
behaviour-one-mark-for-a-portal = 그 코드는 포털에 걸어서 갈 때와 순간이동으로 갈 때 같은 방문 표시를 씁니다.
behaviour-portals-in-couples = 그 코드는 같은 글자의 포털을 두 개씩만 짝지어 연결합니다.
behaviour-no-deadline = 그 코드는 문제에 주어진 제한 시간을 확인하지 않습니다.
behaviour-last-exit-wins = 그 코드는 가장 가까운 도착점이 아니라 마지막 도착점을 씁니다.
behaviour-goal-never-blocked = 그 코드는 도착점이 벽이어도 들어갑니다.
behaviour-walls-are-unreached = 그 코드가 벽인 칸에 출력하는 값은 { $problem_no_way }입니다.
behaviour-walker-avoids-first-lines = 그 코드는 첫 행과 첫 열에 들어가지 않습니다.
behaviour-walker-avoids-last-lines = 그 코드는 마지막 행과 마지막 열에 들어가지 않습니다.
behaviour-hazard-avoids-first-lines = 그 코드는 첫 행과 첫 열에 위험 요소를 퍼뜨리지 않습니다.
behaviour-hazard-avoids-last-lines = 그 코드는 마지막 행과 마지막 열에 위험 요소를 퍼뜨리지 않습니다.
behaviour-doors-open = 그 코드는 열쇠 없이 문을 지나갑니다.
behaviour-no-return-to-start = 그 코드는 시작점을 다시 밟지 않습니다.
behaviour-keys-not-needed = 그 코드는 열쇠를 다 모으지 않아도 도착점에서 멈춥니다.
behaviour-first-way-is-kept = 그 코드는 나중에 비용이 더 적은 길을 찾아도 처음 찾은 길을 그대로 씁니다.
behaviour-spreads-within-pass = 그 코드는 읽고 있는 격자를 바로 바꿔서, 방금 도달한 칸에서 같은 시각에 또 퍼집니다.

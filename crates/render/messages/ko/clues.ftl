clue-when = { clue-when-inside } { clue-when-outside }
clue-when-inside =
    { $is_of_the_rest ->
        [true] 그 나머지 중에서 다음 조건을 만족하는 { clue-when-count } 틀립니다: { $condition }.
       *[false] 다음 조건을 만족하는 { clue-when-count } 틀립니다: { $condition }.
    }
clue-when-count =
    { $is_of_similar ->
        [true] 비슷한 격자
       *[false] 격자
    } { $is_all ->
        [true] { GROUPED($grids) }개에서 모두
       *[false] { GROUPED($grids) }개 중 { GROUPED($failed) }개에서
    }
clue-when-outside =
    { $others_failed ->
        [0] 나머지 { GROUPED($others) }개에서는 모두 맞습니다.
       *[other] 나머지 { GROUPED($others) }개 중에서는 { GROUPED($others_failed) }개에서 틀립니다.
    }
clue-both = { $first }, 그리고 { $second }

clue-how =
    { $pattern } { $has_similar ->
        [true] 이와 비슷한 격자와 그 밖의 격자에서 틀린
       *[false] 틀린
    } { $is_all ->
        [true] { GROUPED($failures) }번 모두 그렇습니다.
       *[false] { GROUPED($failures) }번 중 { GROUPED($fits) }번이 그렇습니다.
    }
pattern-prints-nothing = 아무것도 출력하지 않습니다.
pattern-overflows = int 최댓값에 수를 더했을 때처럼 절댓값이 아주 큰 음수를 출력합니다.
pattern-broken-route = 출력한 경로가 시작점에서 끝까지 이어지지 않습니다.
pattern-first-number-right = 답의 첫 번째 수는 맞습니다. 실수는 그 뒤에 출력하는 부분에 있습니다.
pattern-denies-a-way =
    { $is_flood ->
        [true] 모든 칸에 도달할 수 있는데도 불가능하다고({ $no_way }) 출력합니다.
       *[false] 길이 있는데도 불가능하다고({ $no_way }) 출력합니다.
    }
pattern-off-by =
    { $is_high ->
        [true] 정답보다 정확히 { $amount }만큼 큰 수를 출력합니다.
       *[false] 정답보다 정확히 { $amount }만큼 작은 수를 출력합니다.
    }
pattern-only-walls-wrong = 벽인 칸의 값만 틀립니다.
pattern-prints = 틀릴 때 출력하는 값은 { $answer }입니다.
pattern-invents-a-way = 정답이 { $no_way }인데도 길이 있는 것처럼 수를 출력합니다.
pattern-too-high = 정답보다 큰 수를 출력합니다.
pattern-too-low = 정답보다 작은 수를 출력합니다.
pattern-waits-too-long = 기다리는 시간이 정답보다 깁니다.
pattern-waits-too-little = 기다리는 시간이 정답보다 짧습니다.
pattern-too-high-or-denies =
    { $is_flood ->
        [true] 정답보다 큰 수를 출력하거나, 모든 칸에 도달할 수 있는데도 불가능하다고({ $no_way }) 출력합니다.
       *[false] 정답보다 큰 수를 출력하거나, 길이 있는데도 불가능하다고({ $no_way }) 출력합니다.
    }
pattern-too-low-or-invents = 정답보다 작은 수를 출력하거나, 정답이 { $no_way }인데도 길이 있는 것처럼 수를 출력합니다.
clue-always-answers = 테스트한 격자 { GROUPED($grids) }개에서 내용과 상관없이 항상 같은 답을 냅니다: { $answer }
clue-always-crashes = 테스트한 격자 { GROUPED($grids) }개에서 내용과 상관없이 항상 런타임 에러가 납니다.
clue-never-stops = 테스트한 격자 { GROUPED($grids) }개에서 내용과 상관없이 프로그램이 끝나지 않습니다.
clue-never-prints = 테스트한 격자 { GROUPED($grids) }개에서 내용과 상관없이 아무것도 출력하지 않습니다.
clue-never-says-no-way = 정답이 { $no_way }인 격자가 { GROUPED($grids) }개 있었지만 한 번도 그렇게 출력하지 않았습니다.
clue-never-flushes = 출력을 flush하지 않습니다. { $line }번째 줄의 writer는 출력을 버퍼에 모아 두는데, 프로그램이 끝나면 그 내용이 사라집니다. 마지막 답을 쓴 뒤와 중간에 return하기 전에 flush하세요.
clue-prints-characters = 답을 숫자로 출력하지 않고, 그 값을 문자 코드로 하는 글자를 출력합니다. 수를 문자열로 바꿔서 출력하세요.
clue-only-route-wrong =
    { $is_length_right ->
        [true] 격자 { GROUPED($grids) }개 모두에서 { $found }/{ $no_way } 판정과 길이는 맞습니다.
       *[false] 격자 { GROUPED($grids) }개 모두에서 { $found }/{ $no_way } 판정은 맞습니다.
    } 경로만 틀리니 경로를 복원하는 부분을 살펴보세요.
clue-steps-over-the-edge =
    { $is_all ->
        [true] 오답 { $failures }개 모두, 탐색이 격자 끝을 넘어 반대편으로 이어질 때 나오는 답과 같습니다.
       *[false] 오답 { $failures }개 중 { $fits }개가, 탐색이 격자 끝을 넘어 반대편으로 이어질 때 나오는 답과 같습니다.
    }

clue-mirror =
    { $mirror ->
        [Columns] 틀리는 격자 { $tried }개 중 { $mended }개는 좌우를 뒤집으면 맞습니다.
        [Rows] 틀리는 격자 { $tried }개 중 { $mended }개는 위아래를 뒤집으면 맞습니다.
        [Layers] 틀리는 격자 { $tried }개 중 { $mended }개는 층의 순서를 뒤집으면 맞습니다.
       *[Diagonal] 틀리는 격자 { $tried }개 중 { $mended }개는 행과 열을 맞바꾸면 맞습니다.
    } 이렇게 해도 정답은 그대로이므로, 코드가 방향이나 이동 순서의 영향을 받는다는 뜻입니다. 범위 검사, 방향 배열, 방향 반복문 안에서 바뀌는 값을 확인하세요.
clue-answers-like =
    { $is_one_of_two ->
        [true] 격자 { GROUPED($grids) }개 모두에서, 실수가 두 개 있는 알려진 오답 코드와 같은 답을 냅니다. 다음은 그중 하나입니다.
       *[false] 격자 { GROUPED($grids) }개 모두에서, 알려진 오답 코드와 같은 답을 냅니다.
    } { $behaviour }
clue-look-alikes = 격자 { GROUPED($grids) }개 모두에서 이 코드와 같은 답을 내는 실수가 두 가지 있습니다. 둘 중 하나가 원인입니다. (1) { $first } (2) { $second }
clue-another-mistake = 그 실수만으로는 이 입력의 결과가 설명되지 않습니다. 다른 실수가 더 있습니다.
clue-not-only-printing = 출력 형식만의 문제가 아닙니다. 답 자체가 틀리는 경우도 있습니다.
clue-several-answers =
    { $is_first_right ->
        [true] 격자 하나에 답을 여러 번 출력합니다. 첫 번째 답은 항상 맞습니다.
       *[false] 격자 하나에 답을 여러 번 출력합니다.
    }
clue-skips-case-count = 테스트 케이스의 수가 적힌 첫 줄을 빼면 맞는 답을 냅니다. 테스트 케이스의 수를 먼저 읽고 그만큼 반복하세요.
clue-right-alone = 이 테스트 케이스 { $cases }개를 하나씩 따로 넣으면 모두 맞습니다.
clue-never-right-together = { clue-right-alone } 테스트 케이스가 여러 개인 입력 { $inputs }개에서는 모두 틀립니다.
clue-unset-memory = 이 입력의 결과는 처음에 메모리에 들어 있던 쓰레기 값에 따라 달라집니다.

change-cell = { $at }의 기호만 바꿨습니다: "{ $from }" → "{ $to }".
change-moved = "{ $symbol }" 기호를 한 칸 옆인 { $to }에 두었습니다.
change-start = 시작점을 한 칸 옆인 { $to }에 두었습니다.
change-goal = 도착점을 한 칸 옆인 { $to }에 두었습니다.
change-number = { $name } 값만 바꿨습니다: { $from } → { $to }.
mirror-rows = 격자의 위아래를 뒤집었습니다.
mirror-columns = 격자의 좌우를 뒤집었습니다.
mirror-layers = 층의 순서를 뒤집었습니다.
mirror-diagonal = 행과 열을 맞바꿨습니다.

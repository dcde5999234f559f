edit-reason-edge-left-out =
    { $edge ->
        [FirstRow] { $line }번째 줄 때문에 첫 행을 탐색하지 못합니다.
        [FirstColumn] { $line }번째 줄 때문에 첫 열을 탐색하지 못합니다.
        [LastRow] { $line }번째 줄 때문에 마지막 행을 탐색하지 못합니다.
       *[LastColumn] { $line }번째 줄 때문에 마지막 열을 탐색하지 못합니다.
    }
edit-reason-comparison = { $line }번째 줄에서는 `{ $old }` 대신 `{ $new }` 연산자로 비교해야 합니다.
edit-reason-assigns-in-test = { $line }번째 줄은 `==`로 비교해야 하는데 `=`로 값을 대입합니다.
edit-reason-compares-in-statement = { $line }번째 줄은 `==`로 비교만 하고 값을 바꾸지 않습니다. 대입하려면 `=`를 쓰세요.
edit-reason-compares-objects = { $line }번째 줄은 두 객체가 같은 객체인지 비교합니다. 값을 비교하려면 `equals`를 쓰세요.
edit-reason-operator = { $line }번째 줄에는 `{ $old }` 대신 `{ $new }` 연산자가 필요합니다.
edit-reason-precedence = { $line }번째 줄에 괄호가 필요합니다. 괄호가 없으면 연산자 우선순위 때문에 계산 순서가 달라집니다.
edit-reason-one-too-low = { $line }번째 줄의 `{ $code }` 값이 1만큼 작습니다.
edit-reason-one-too-high = { $line }번째 줄의 `{ $code }` 값이 1만큼 큽니다.
edit-reason-term-missing = { $line }번째 줄의 식에 `{ $code }` 부분이 빠졌습니다.
edit-reason-term-too-many = { $line }번째 줄의 식에서 `{ $code }` 부분은 빼야 합니다.
edit-reason-goes-below-zero = { $line }번째 줄의 값이 0이어야 할 때 음수가 될 수 있습니다.
edit-reason-value = { $line }번째 줄에는 `{ $old }` 대신 `{ $new }` 값이 필요합니다.
edit-reason-text-or-number = { $line }번째 줄에서 문자와 수를 혼동했습니다. `{ $old }`, `{ $new }` 두 값은 서로 다릅니다.
edit-reason-name = { $line }번째 줄에서는 `{ $old }` 대신 `{ $new }` 쪽을 써야 합니다.
edit-reason-swapped = { $line }번째 줄에서 `{ $first }`, `{ $second }`의 자리가 서로 바뀌었습니다.
edit-reason-call = { $line }번째 줄에서는 `{ $old }` 대신 `{ $new }` 함수를 호출해야 합니다.
edit-reason-wrong-end-of-queue = { $line }번째 줄이 큐의 반대쪽 끝을 써서 칸이 잘못된 순서로 나옵니다.
edit-reason-test-reversed = { $line }번째 줄의 조건이 반대로 되어 있습니다.
edit-reason-test-too-many = { $line }번째 줄에서 `{ $code }` 조건은 빼야 합니다.
edit-reason-test-missing = { $line }번째 줄에 `{ $code }` 조건이 빠졌습니다.
edit-reason-bound-missing = { $line }번째 줄에 인덱스 범위 검사가 빠졌습니다.
edit-reason-no-lower-bound = { $line }번째 줄에서 인덱스가 음수가 될 수 있습니다. Python에서 인덱스 -1은 마지막 원소, 즉 격자의 반대편입니다.
edit-reason-tested-too-late = { $line }번째 줄은 `{ $code }` 조건을 검사하기 전에 칸을 읽습니다.
edit-reason-branches-overlap = { $line }번째 줄의 분기는 앞의 분기가 실행되지 않았을 때만 실행되어야 합니다.
edit-reason-branch-skipped = 앞의 분기가 실행되면 { $line }번째 줄의 분기를 건너뛰는데, 그때도 실행되어야 합니다.
edit-reason-moves = { $line }번째 줄의 방향 배열이 이 문제의 이동 방법과 다릅니다.
edit-reason-statement-too-many = { $line }번째 줄에 없어야 할 코드가 있습니다.
edit-reason-statement-missing = { $line }번째 줄 다음에 `{ $code }` 코드가 빠졌습니다.
edit-reason-order = { $line }번째 줄이 실행되는 시점이 잘못되었습니다. 여기서는 문장의 순서가 중요합니다.
edit-reason-belongs-inside = { $line }번째 줄은 반복문이나 조건문 안에 있어야 하는데 밖에 있습니다.
edit-reason-belongs-outside = { $line }번째 줄은 반복문이나 조건문 밖에 있어야 하는데 안에 있습니다.
edit-reason-goes-on = { $line }번째 줄 다음에 `{ $code }` 문이 없어서 그대로 계속 실행됩니다.
edit-reason-overwrites = { $line }번째 줄은 이전 값을 유지해야 할 때도 `{ $name }` 값을 덮어씁니다.
edit-reason-not-global = { $line }번째 줄은 함수 밖의 `{ $name }` 변수가 아니라 같은 이름의 지역 변수에 값을 넣습니다.
edit-reason-queue-size-changes = { $line }번째 줄의 반복문은 매번 크기를 다시 읽는데, 그 크기가 도는 동안 바뀝니다. 크기를 먼저 변수에 저장하세요.
edit-reason-not-marked = { $line }번째 줄에서 칸을 방문 처리하지 않습니다.
edit-reason-start-not-set = { $line }번째 줄의 탐색이 시작점을 방문 처리하지 않고 시작합니다. `{ $code }` 코드가 빠졌습니다.
edit-reason-start-not-tested = { $line }번째 줄은 인접한 칸에서만 도착을 확인해서, 시작점이 곧 도착점인 경우를 놓칩니다.
edit-reason-marked-late = { $line }번째 줄은 방문 처리 없이 칸을 큐에 넣어서, 같은 칸이 여러 번 들어갈 수 있습니다.
edit-reason-not-reset = { $line }번째 줄에서 `{ $name }`에 이전 값이 남아 있습니다. 초기화해야 합니다.
edit-reason-extra-output = { $line }번째 줄이 답이 아닌 내용을 출력합니다. 출력한 내용은 모두 채점됩니다.
edit-reason-wording = { $line }번째 줄의 출력이 문제에서 요구하는 형식과 다릅니다.
edit-reason-not-flushed = { $line }번째 줄까지 출력이 버퍼에만 쌓이고 내보내지지 않습니다. flush를 호출하세요.
edit-reason-uses-file = { $line }번째 줄이 파일을 사용합니다. 채점은 표준 입출력만 사용합니다.
edit-reason-mixed-streams = { $line }번째 줄 이후로는 `cin`, `cout`을 `scanf`, `printf` 등과 섞어 쓸 수 없습니다.
edit-reason-reading = { $line }번째 줄이 입력을 읽는 방식이 입력 형식과 맞지 않습니다.
edit-reason-not-reversed = { $line }번째 줄의 결과가 거꾸로 되어 있습니다.
edit-reason-shared-rows = { $line }번째 줄에서 만든 배열은 모든 행이 같은 리스트라서, 한 행을 바꾸면 전부 바뀝니다.
edit-reason-shallow-copy = { $line }번째 줄은 얕은 복사라서, 새 배열을 바꾸면 원래 배열도 바뀝니다.
edit-reason-joined-key = { $line }번째 줄은 구분자 없이 수를 이어 붙여서 (1, 11)과 (11, 1)이 둘 다 "111"이 됩니다.
edit-reason-largest-first = { $line }번째 줄의 우선순위 큐는 가장 큰 값부터 꺼내는데, 탐색에는 가장 작은 값이 필요합니다.
edit-reason-unset-memory = { $line }번째 줄에서 `{ $name }` 변수를 초기화하지 않아 쓰레기 값이 들어 있습니다.
edit-reason-return-missing = { $line }번째 줄의 함수는 값을 반환해야 하는데 `return` 없이 끝날 수 있습니다.
edit-reason-small-infinity = { $line }번째 줄의 수가 너무 작습니다. 실제 값이 그만큼 커질 수 있습니다.
edit-reason-small-constant = { $line }번째 줄의 { $old } 값이 너무 작습니다.
edit-reason-small-array = { $line }번째 줄의 배열 크기가 일부 입력에는 부족합니다.
edit-reason-small-type = { $line }번째 줄의 `{ $old }` 자료형으로는 값을 다 담을 수 없습니다.
edit-reason-overflow = { $line }번째 줄의 곱이 자료형의 범위를 넘습니다.
edit-reason-recursion-limit = { $line }번째 줄의 재귀가 Python의 재귀 깊이 제한을 넘습니다. 제한을 늘리세요.
edit-reason-list-as-queue = { $line }번째 줄의 `pop(0)`은 매번 리스트 전체를 옮깁니다. deque를 쓰면 그렇지 않습니다.
edit-reason-list-as-set = { $line }번째 줄의 `in`은 매번 `{ $name }` 리스트 전체를 훑습니다. set을 쓰면 그렇지 않습니다.
edit-reason-table-copied = { $line }번째 줄의 함수는 호출할 때마다 배열을 복사합니다. `&`를 붙이면 복사 없이 참조로 받습니다.
edit-reason-slow-reading = { $line }번째 줄의 `cin`은 `scanf`와 동기화되어 있어서 느립니다.
edit-reason-slow-front = { $line }번째 줄의 `{ $code }` 호출은 매번 나머지 원소를 모두 옮깁니다. 큐가 길면 느립니다.
edit-reason-name-taken = { $line }번째 줄에서 쓰는 `{ $name }` 이름은 프로그램이 이미 다른 용도로 쓰고 있습니다.
edit-reason-shared-counter = { $line }번째 줄의 반복문이 쓰는 `{ $name }` 변수를 다른 코드도 바꿉니다. 이 반복문만의 변수가 필요합니다.
edit-reason-needed-before = { $line }번째 줄 앞에 `{ $code }` 코드가 빠져 있습니다.
edit-reason-state-left-out = { $line }번째 줄의 방문 표시에 `{ $code }` 값이 빠져 있습니다. 이 값이 다르면 같은 칸도 다시 방문해야 합니다.
edit-reason-array-as-key = { $line }번째 줄은 배열을 찾습니다. JavaScript에서는 원소가 같아도 두 배열은 서로 같지 않습니다.
edit-reason-chained-comparison = { $line }번째 줄은 비교 두 개를 이어 씁니다. 이 언어에서는 그러면 참 또는 거짓을 수와 비교하게 됩니다.
edit-reason-not-sorted = { $line }번째 줄에서 `{ $name }` 목록이 오름차순으로 정렬되어 있지 않습니다.
edit-reason-taken-again = 같은 칸이 큐에서 여러 번 나올 수 있는데, { $line }번째 줄은 두 번째부터도 건너뛰지 않습니다.
edit-reason-too-many-arguments = { $line }번째 줄의 `...` 문법은 원소 하나하나를 인자로 넘기는데, 한 번의 호출에 그렇게 많은 인자를 넘길 수 없습니다.

fix-evidence-full-run = 이렇게 고친 코드는 격자 { GROUPED($grids) }개를 모두 통과했습니다.
fix-evidence-small-grids = 이렇게 고친 코드는 작은 격자 { GROUPED($grids) }개를 통과했습니다. 큰 격자는 아직 테스트하지 않았습니다.
fix-evidence-small-grids-only =
    이렇게 고친 코드는 작은 격자 { GROUPED($grids) }개를 통과했습니다. { $verdict ->
        [TimeLimit] 큰 격자에서는 여전히 시간 초과가 납니다.
        [MemoryLimit] 큰 격자에서는 여전히 메모리 초과가 납니다.
        [OutputLimit] 큰 격자에서는 여전히 출력 초과가 납니다.
        [RuntimeError] 큰 격자에서는 여전히 런타임 에러가 납니다.
       *[WrongAnswer] 큰 격자에서는 여전히 틀립니다.
    }
fix-evidence-still-wrong = 필요한 수정이지만 이것만으로는 부족합니다. 고친 뒤 다시 테스트하세요.
fix-evidence-partly = 이렇게 고치면 틀리던 작은 입력 { GROUPED($failed) }개 중 { GROUPED($mended) }개가 맞고, 새로 틀리는 입력은 없습니다. 다른 곳에도 실수가 남아 있습니다.
fix-withdrawn = 위 수정은 적용하지 마세요. 이후의 격자에서 틀렸습니다.
fix-saved = 수정 내용은 같은 폴더의 fix.patch에 있습니다. 원본 파일은 바꾸지 않았습니다.

fix-none-found = 조금만 고쳐서 맞게 만드는 방법은 찾지 못했습니다.
fix-other-language = 고칠 곳은 찾지 않았습니다. 이 기능은 Python, C++, C, Java, JavaScript만 지원합니다.
fix-too-long = 소스가 너무 길어서 고칠 곳은 찾지 않았습니다.

fix-short-replace = { $line }번째 줄: { $code }
fix-short-insert = { $line }번째 줄 앞에 추가: { $code }
fix-short-delete = { $line }번째 줄 삭제: { $code }
fix-short-partial = (일부만 해결) { $edits }

fix-page-title = 고칠 곳
fix-page-source = 내 코드

input-error = { $line }번째 줄 { $column }번째 글자: { $fault }
input-error-with-hint = { $line }번째 줄 { $column }번째 글자: { $fault } ({ $hint })
input-hint = 힌트: { $hint }
input-note = { $line }번째 줄: { $note }

input-found =
    { $found ->
        [FileEnd] 파일이 끝났습니다
        [LineEnd] 줄이 끝났습니다
        [Byte] 0x{ $found_code } 바이트가 있습니다
        [Character] U+{ $found_code } 문자가 있습니다
       *[Text] 실제로는 `{ $found_text }`입니다
    }
input-quantity =
    { $quantity ->
        [Cases] 테스트 케이스의 수
        [Layers] 층의 수
        [Rows] 행의 수
        [Columns] 열의 수
        [Side] 격자 한 변의 길이
        [StartLayer] 시작점의 층 번호
        [StartRow] 시작점의 행 번호
        [StartColumn] 시작점의 열 번호
        [GoalLayer] 도착점의 층 번호
        [GoalRow] 도착점의 행 번호
        [GoalColumn] 도착점의 열 번호
        [ItemRow] 목록의 행 번호
        [ItemColumn] 목록의 열 번호
       *[Named] { $quantity_name } 자리의 수
    }
input-symbol =
    { $symbol_role ->
        [Wall] 벽 `{ $symbol_text }`
        [Start] 시작점 `{ $symbol_text }`
        [Goal] 도착점 `{ $symbol_text }`
        [Hazard] 위험 요소 `{ $symbol_text }`
        [Portal] 포털 `{ $symbol_text }`
        [Key] 열쇠 `{ $symbol_text }`
        [Door] 문 `{ $symbol_text }`
       *[Floor] `{ $symbol_text }`
    }
input-end =
    { $end ->
        [Start] 시작점
       *[Goal] 도착점
    }
input-cell =
    { $at_layer ->
        [none] { $at_row }행 { $at_col }열
       *[other] { $at_layer }층 { $at_row }행 { $at_col }열
    }
input-row =
    { $at_layer ->
        [none] { $at_row }행
       *[other] { $at_layer }층 { $at_row }행
    }
input-lines =
    { $last_line ->
        [none] { $first_line }번째 줄
       *[other] { $first_line }~{ $last_line }번째 줄
    }
input-cells = { $cells }칸
input-cases = 테스트 케이스 { $cases }개
symbol-range = `{ $first }`~`{ $last }`
one-then-next = { $first }, 다음 줄에 { $next }

expectation-header = 격자의 크기가 와야 하는데 { input-found }
expectation-first-row = 격자의 첫 행이 와야 하는데 { input-found }
expectation-row = { $rows }개 행 중 { input-row }이 와야 하는데 { input-found }
expectation-symbol = { $list } 기호가 와야 하는데 { input-found }
expectation-number = { input-quantity }가 와야 하는데 { input-found }
expectation-blank-and-number = 공백과 { input-quantity }가 와야 하는데 { input-found }
expectation-number-end = 여기서 수가 끝나야 하는데 { input-found }
expectation-line-end = 여기서 줄이 끝나야 하는데 { input-found }
expectation-line-end-after-cells = { input-cells } 뒤에 줄이 끝나야 하는데 { input-found }
expectation-empty-line = 빈 줄이 와야 하는데 { input-found }
expectation-case = 테스트 케이스 { $cases }개 중 { $case }번째가 와야 하는데 { input-found }
expectation-case-or-zeros = 다음 테스트 케이스나 끝을 알리는 `{ $zeros }` 줄이 와야 하는데 { input-found }
expectation-file-end = 여기서 파일이 끝나야 하는데 { input-found }
expectation-file-end-after-cases = { input-cases } 뒤에 파일이 끝나야 하는데 { input-found }
expectation-argument = `{ $name }` 인자가 와야 하는데 { input-found }
expectation-grid-opening = 격자를 여는 `[` 기호가 와야 하는데 { input-found }
expectation-row-opening = 행을 여는 `{ $mark }` 기호가 와야 하는데 { input-found }
expectation-row-closing = 행을 닫는 `{ $mark }` 기호가 와야 하는데 { input-found }
expectation-after-row = 행 뒤에는 `,` 또는 `]` 기호가 와야 하는데 { input-found }
expectation-cell-opening = 칸을 여는 `"` 기호가 와야 하는데 { input-found }
expectation-cell-closing = 칸을 닫는 따옴표가 와야 하는데 { input-found }
expectation-after-cell = 칸 뒤에는 `,` 또는 `]` 기호가 와야 하는데 { input-found }
expectation-pair-opening = 좌표를 여는 `[` 기호가 와야 하는데 { input-found }
expectation-pair-comma = 행 번호 뒤에는 `,` 기호가 와야 하는데 { input-found }
expectation-pair-closing = 열 번호 뒤에는 `]` 기호가 와야 하는데 { input-found }

complaint-unreadable = 입력을 읽을 수 없습니다: { $cause }
complaint-too-long-to-infer = 입력이 너무 길어 어느 문제인지 판단할 수 없습니다. --judge 옵션으로 문제를 지정하세요
complaint-fits-no-problem = 어느 문제의 입력인지 알 수 없습니다. 형식이 맞는 문제가 없습니다
complaint-fits-several-problems = 어느 문제의 입력인지 알 수 없습니다. 형식이 맞는 문제: { $list }

complaint-row-without-header = 이 행 위에 격자의 크기가 있어야 합니다
complaint-no-header = 격자의 크기로 시작하는 줄이 없습니다
complaint-zero-side = 변의 길이는 1 이상이어야 하는데 0입니다
complaint-huge-side = 격자는 최대 { $most }칸인데 변의 길이가 20자리 이상입니다
complaint-huge-header = 격자는 최대 { $most }칸인데 크기가 { $first }×{ $second }입니다
complaint-huge-number = { $name } 값은 { $most } 이하여야 합니다
complaint-too-many-cells = 격자가 최대 크기인 { $most }칸을 넘습니다
complaint-too-large-for-rules = 테스트 케이스가 너무 큽니다. 이 규칙에서 격자는 최대 { $most }칸입니다
complaint-too-large-for-budget = 테스트 케이스가 너무 큽니다. 특수 이동이 { $budget }번이면 격자는 최대 { $most }칸입니다
complaint-out-of-memory = 이렇게 큰 격자를 담을 메모리가 부족합니다
complaint-extra-number = 이 줄에 수가 하나 더 있습니다

complaint-extra-row = 행이 { $rows }개라고 적혀 있는데 그보다 많습니다
complaint-row-length =
    { $found ->
        [none] { input-row }은 { input-cells }이어야 하는데 훨씬 깁니다
       *[other] { input-row }은 { input-cells }이어야 하는데 { $found }칸입니다
    }
complaint-longer-row = 1행처럼 { input-cells } 뒤에 `]` 기호가 와야 하는데 행이 더 깁니다
complaint-other-argument = `{ $wanted }` 인자가 와야 하는데 실제로는 `{ $found }`입니다
complaint-forbidden-symbol = { input-symbol } 기호는 나올 수 없습니다
complaint-second-symbol = { input-symbol } 기호는 하나여야 하는데 또 나왔습니다. 첫 번째는 { input-cell }에 있습니다
complaint-symbol-too-often = { input-symbol } 기호는 최대 { $most }개인데 그보다 많습니다
complaint-symbol-missing =
    { $is_single ->
        [true] { input-lines }에 { input-symbol } 기호가 하나 있어야 하는데 없습니다
       *[false] { input-lines }에 { input-symbol } 기호가 하나 이상 있어야 하는데 없습니다
    }
complaint-symbol-too-seldom =
    { $count ->
        [0] { input-lines }에 { input-symbol } 기호가 { $least }개 이상 있어야 하는데 없습니다
       *[other] { input-lines }에 { input-symbol } 기호가 { $least }개 이상 있어야 하는데 { $count }개뿐입니다
    }
complaint-end-on-wrong-symbol = { input-end }({ input-cell })에는 { $list } 기호가 있어야 하는데 { input-symbol } 기호가 있습니다
complaint-end-outside = { input-end }이 { $size } 격자 밖에 있습니다. 행과 열은 { $first }부터 셉니다

complaint-no-final-newline = 마지막 줄도 줄바꿈으로 끝나야 합니다
complaint-byte-order-mark = BOM은 쓸 수 없습니다
complaint-utf16 = 파일은 UTF-16이 아니라 ASCII여야 합니다
complaint-carriage-return = 줄바꿈은 CR이나 CRLF가 아니라 LF여야 합니다
complaint-tab = 탭은 쓸 수 없습니다
complaint-leading-blank = 줄 앞에 공백이 있으면 안 됩니다
complaint-trailing-blank = 줄 끝에 공백이 있으면 안 됩니다
complaint-extra-blank = 여기에는 공백이 올 수 없습니다
complaint-empty-line = 빈 줄이 있으면 안 됩니다
complaint-empty-file = 파일이 비어 있습니다
complaint-leading-zero = { input-quantity } 앞에 불필요한 0이 있습니다

complaint-too-small = { input-quantity }는 { $least } 이상이어야 합니다
complaint-too-large = { $problem } 문제에서 { input-quantity }는 { $most } 이하여야 합니다
complaint-number-out-of-range = 이 격자에서 { input-quantity }는 { $least } 이상 { $most } 이하여야 합니다
complaint-side-out-of-range = { $problem } 문제에서 { input-quantity }는 { $least } 이상 { $most } 이하여야 하는데 { $found }입니다
complaint-not-square = { $problem } 문제의 격자는 정사각형이어야 하는데 { $size }입니다
complaint-cells-out-of-range = { $problem } 문제의 격자는 { $least }~{ $most }칸이어야 하는데 { $found }칸입니다
complaint-too-many-cases = { $problem } 문제는 한 파일에 테스트 케이스가 최대 { $most }개입니다
complaint-no-case = 테스트 케이스가 하나 이상 있어야 합니다
complaint-symbol-count = { $problem } 문제에서는 { input-symbol } 기호가 { $count }개일 수 없습니다
complaint-end-misplaced = { input-end }은 여기에 올 수 없습니다
complaint-no-way = { $problem } 문제는 항상 길이 있다고 보장하는데, 이 테스트 케이스에는 길이 없습니다
complaint-all-walls = { $problem } 문제는 벽이 아닌 칸이 있다고 보장합니다
complaint-open-border = { $problem } 문제는 도착점이 가장자리에 있고, 나머지 가장자리는 모두 벽이라고 보장합니다
complaint-unpaired-portal = { $problem } 문제는 포털이 항상 두 개씩 짝을 이룬다고 보장합니다
complaint-keys-out-of-order = { $problem } 문제는 열쇠가 하나 이상이고, 알파벳 순서대로 하나씩 있으며, 열쇠마다 문이 있다고 보장합니다
complaint-same-ends = { $problem } 문제는 시작점과 도착점이 다르다고 보장합니다
complaint-region-count =
    { $most ->
        [none] { $problem } 문제는 영역이 { $least }개 이상이라고 보장합니다
       *[other]
            { $is_exact ->
                [true] { $problem } 문제는 영역이 정확히 { $least }개라고 보장합니다
               *[false] { $problem } 문제는 영역이 { $least }~{ $most }개라고 보장합니다
            }
    }
complaint-counted-regions =
    { $most ->
        [none] { $problem } 문제는 조건에 맞는 영역이 { $least }개 이상이라고 보장합니다
       *[other]
            { $is_exact ->
                [true] { $problem } 문제는 조건에 맞는 영역이 정확히 { $least }개라고 보장합니다
               *[false] { $problem } 문제는 조건에 맞는 영역이 { $least }~{ $most }개라고 보장합니다
            }
    }
complaint-region-too-large = { $problem } 문제는 모든 영역이 { $most }칸 이하라고 보장합니다

complaint-problem-file-too-large = 문제 파일은 { $bytes }바이트를 넘을 수 없습니다
complaint-problem-file-not-utf8 = UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요
complaint-problem-file-admits-no-case = 이 범위와 보장 조건을 모두 지키는 테스트 케이스를 찾지 못했습니다
complaint-problem-file-key = 문제 파일에 오류가 있습니다: { $text }

input-hint-name-problem = --judge 옵션으로 문제를 지정하세요
input-hint-name-problem-to-see-fault = --judge 옵션으로 문제를 지정하면 어디가 잘못됐는지 볼 수 있습니다
input-hint-needs-sides = 격자 위에 크기를 적으세요. JSON이라면 대괄호가 필요합니다
input-hint-utf16 = BOM이 없는 UTF-16 파일 같습니다. UTF-8로 저장하세요
input-hint-needs-blanks = { $problem } 문제는 칸 사이에 공백이 있습니다
input-hint-letter-case = { $problem } 문제는 대소문자를 구분합니다
input-hint-symbol-of-others = `{ $symbol }` 기호는 { $list } 문제에 나오는데, 지금은 { $problem } 문제로 읽고 있습니다
input-hint-sides-exchanged =
    { $are_rows_first ->
        [true] 크기의 두 수를 서로 바꾸면 격자와 맞습니다. { $problem } 문제는 행의 수, 열의 수 순서입니다
       *[false] 크기의 두 수를 서로 바꾸면 격자와 맞습니다. { $problem } 문제는 열의 수, 행의 수 순서입니다
    }
input-hint-header = { $problem } 문제의 테스트 케이스는 이렇게 시작합니다: { $list }
input-hint-twin =
    { $has_case_count ->
        [true] { $problem } 문제는 첫 줄에 테스트 케이스의 수가 있고, { $twin } 문제는 없습니다
       *[false] { $problem } 문제는 첫 줄에 테스트 케이스의 수가 없고, { $twin } 문제는 있습니다
    }
input-hint-arguments = { $function } 함수의 인자: { $list }
input-hint-promised-cases = 첫 줄에 { input-cases }라고 적혀 있습니다
input-hint-one-case = { $problem } 문제는 한 파일에 테스트 케이스가 하나입니다
input-hint-ended-by-zeros = `{ $zeros }` 줄은 입력의 끝을 뜻합니다

skipped-text-title = 제목 줄을 건너뛰었습니다: `{ $text }`
skipped-text-more-titles = 여기까지 제목 줄 { $lines }개를 더 건너뛰었습니다
skipped-text-tail = `{ $text }`부터 끝까지 건너뛰었습니다

expectation-item = 목록 { $items }줄 중 { $item }번째 줄이 와야 하는데 { input-found }
complaint-extra-item = 목록의 길이가 { $items }줄이라고 적혀 있는데 그보다 깁니다
complaint-listed-twice = 이미 목록에 있는 칸입니다
complaint-empty-rectangle = 이 직사각형에는 칸이 하나도 없습니다

complaint-end-count =
    { $count ->
        [0] { input-end }이 있어야 하는데 없습니다
       *[other] { input-end }은 하나여야 하는데 { $count }개입니다
    }

### Faults in an input file. Each is printed after `FILE:LINE:COLUMN: `, above the line with a caret.
### $problem is a problem's id, such as boj7576. $list is a finished list, such as "`.`, `#` or `S`".

## The frame

# One line, for programs that use the library.
input-error = line { $line }, column { $column }: { $fault }
input-error-with-hint = line { $line }, column { $column }: { $fault } ({ $hint })
# Under the caret. $hint is one of input-hint-*.
input-hint = hint: { $hint }
# $note is one of skipped-text-*.
input-note = line { $line }: { $note }

## Names that the messages below refer to. Put them where no word has to agree with them.

# What stands in the file in place of what was expected.
input-found =
    { $found ->
        [FileEnd] the end of the file
        [LineEnd] the end of the line
        [Byte] the byte 0x{ $found_code }
        [Character] the character U+{ $found_code }
       *[Text] `{ $found_text }`
    }
# A number in the file. The name of the last kind is a letter, such as K.
input-quantity =
    { $quantity ->
        [Cases] the number of cases
        [Layers] the number of layers
        [Rows] the number of rows
        [Columns] the number of columns
        [Side] the side of the grid
        [StartLayer] the layer of the { $noun_start }
        [StartRow] the row of the { $noun_start }
        [StartColumn] the column of the { $noun_start }
        [GoalLayer] the layer of the { $noun_goal }
        [GoalRow] the row of the { $noun_goal }
        [GoalColumn] the column of the { $noun_goal }
        [ItemRow] a row of the list
        [ItemColumn] a column of the list
       *[Named] the number { $quantity_name }
    }
input-symbol =
    { $symbol_role ->
        [Wall] wall `{ $symbol_text }`
        [Start] { $noun_start } `{ $symbol_text }`
        [Goal] { $noun_goal } `{ $symbol_text }`
        [Hazard] { $noun_hazard } `{ $symbol_text }`
        [Portal] { $noun_portal } `{ $symbol_text }`
        [Key] { $noun_key } `{ $symbol_text }`
        [Door] { $noun_door } `{ $symbol_text }`
       *[Floor] `{ $symbol_text }`
    }
input-end =
    { $end ->
        [Start] the { $noun_start }
       *[Goal] the { $noun_goal }
    }
input-cell =
    { $at_layer ->
        [none] row { $at_row }, column { $at_col }
       *[other] row { $at_row }, column { $at_col } in layer { $at_layer }
    }
input-row =
    { $at_layer ->
        [none] row { $at_row }
       *[other] row { $at_row } in layer { $at_layer }
    }
# The lines of the file that hold the grid.
input-lines =
    { $last_line ->
        [none] line { $first_line }
       *[other] lines { $first_line } to { $last_line }
    }
input-cells =
    { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
input-cases =
    { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }
# An item of a list of symbols.
symbol-range = `{ $first }` to `{ $last }`
# Two lines of a header, such as `R C` and `K`.
one-then-next = { $first }, then { $next }

## Something else stands where this belongs

expectation-header = expected a header with the sides of a grid, found { input-found }
expectation-first-row = expected the first row of the grid, found { input-found }
expectation-row =
    { $at_layer ->
        [none] expected row { $at_row } of { $rows }, found { input-found }
       *[other] expected row { $at_row } of { $rows } in layer { $at_layer }, found { input-found }
    }
expectation-symbol = expected { $list }, found { input-found }
expectation-number = expected { input-quantity }, found { input-found }
expectation-blank-and-number = expected a blank and { input-quantity }, found { input-found }
expectation-number-end = expected the end of the number, found { input-found }
expectation-line-end = expected the end of the line, found { input-found }
expectation-line-end-after-cells = expected the end of the line after { input-cells }, found { input-found }
expectation-empty-line = expected an empty line, found { input-found }
expectation-case = expected case { $case } of { $cases }, found { input-found }
# $zeros is the line that ends the file, such as "0 0 0".
expectation-case-or-zeros = expected another case, or `{ $zeros }` after the last, found { input-found }
expectation-file-end = expected the end of the file, found { input-found }
expectation-file-end-after-cases = expected the end of the file after { input-cases }, found { input-found }
# An argument of a function, as on LeetCode.
expectation-argument = expected `{ $name }`, found { input-found }
expectation-grid-opening = expected `[`, to open the array of rows, found { input-found }
expectation-row-opening = expected `{ $mark }`, to open a row, found { input-found }
expectation-row-closing = expected `{ $mark }`, to close the row, found { input-found }
expectation-after-row = expected `,` or `]` after a row, found { input-found }
expectation-cell-opening = expected `"`, to open a cell, found { input-found }
expectation-cell-closing = expected a quote, to close the cell, found { input-found }
expectation-after-cell = expected `,` or `]` after a cell, found { input-found }
# A position that is written as [row,column].
expectation-pair-opening = expected `[`, to open a row and a column, found { input-found }
expectation-pair-comma = expected `,` after the row, found { input-found }
expectation-pair-closing = expected `]` after the column, found { input-found }

## The file as a whole

# $cause comes from the operating system.
complaint-unreadable = cannot read the input: { $cause }
complaint-too-long-to-infer = cannot read the input: it is too long to tell the problem from; name the problem with --judge
complaint-fits-no-problem = cannot tell the problem from this input: no problem fits it
complaint-fits-several-problems = cannot tell the problem from this input: it fits { $list }

## The header, which is the line of numbers above a grid

complaint-row-without-header = expected a header above this row, found none
complaint-no-header = expected a header, found no line that starts with one
complaint-zero-side = expected sides of at least 1, found a side of zero
complaint-huge-side = expected a grid of at most { $most } cells, found a side of 20 digits or more
complaint-huge-header = expected a grid of at most { $most } cells, found a header of { $first } by { $second }
complaint-huge-number = expected { $name } of at most { $most }
complaint-too-many-cells = expected a grid of at most { $most } cells, found more
complaint-too-large-for-rules = this case is too large: a grid has at most { $most } cells under these rules
complaint-too-large-for-budget = this case is too large: with { $budget } extra moves, a grid has at most { $most } cells
complaint-out-of-memory = there is not enough memory for a grid this large
complaint-extra-number = the line has a number too many

## The grid

complaint-extra-row =
    { $rows ->
        [one] expected 1 row, as the header says, found an extra row
       *[other] expected { $rows } rows, as the header says, found an extra row
    }
complaint-row-length =
    { $found ->
        [none] expected { input-cells } in { input-row }, found far more
       *[other] expected { input-cells } in { input-row }, found { $found }
    }
complaint-longer-row = expected `]` after { input-cells }, as in row 1, found a longer row
# Both are names of a function's arguments.
complaint-other-argument = expected `{ $wanted }`, found `{ $found }`
complaint-forbidden-symbol = expected no { input-symbol }, found one
complaint-second-symbol = expected one { input-symbol }, found a second; the first is at { input-cell }
complaint-symbol-too-often = expected { input-symbol } at most { $most } times, found more
complaint-symbol-missing =
    { $is_single ->
        [true] expected one { input-symbol } in { input-lines }, found none
       *[false] expected at least one { input-symbol } in { input-lines }, found none
    }
complaint-symbol-too-seldom =
    { $count ->
        [0] expected { input-symbol } at least { $least } times in { input-lines }, found none
       *[other] expected { input-symbol } at least { $least } times in { input-lines }, found { $count }
    }
# The cell of the start or goal must hold one of $list.
complaint-end-on-wrong-symbol = expected { $list } at { input-end } ({ input-cell }), found { input-symbol }
# $size is like 3×4, and $first is 0 or 1.
complaint-end-outside = { input-end } is outside the { $size } grid, whose rows and columns count from { $first }

## The exact layout, which `validate` asks for

complaint-no-final-newline = the last line must end with a newline
complaint-byte-order-mark = a byte-order mark is not allowed
complaint-utf16 = the file must be ASCII, not UTF-16
complaint-carriage-return = a line must end with LF alone, not with CR or CRLF
complaint-tab = a tab is not allowed
complaint-leading-blank = a line must not begin with a blank
complaint-trailing-blank = a line must not end with a blank
complaint-extra-blank = this blank is not allowed
complaint-empty-line = an empty line is not allowed
complaint-empty-file = the file is empty
complaint-leading-zero = { input-quantity } must not have a leading zero

## The statement's bounds and promises

complaint-too-small = { input-quantity } must be at least { $least }
complaint-too-large = { input-quantity } must be at most { $most } for { $problem }
complaint-number-out-of-range = { input-quantity } must be from { $least } to { $most } in this grid
complaint-side-out-of-range = { input-quantity } must be from { $least } to { $most } for { $problem }, not { $found }
complaint-not-square = a grid of { $problem } is a square, not { $size }
complaint-cells-out-of-range = a grid of { $problem } has { $least } to { $most } cells, not { $found }
complaint-too-many-cases =
    { $most ->
        [one] { $problem } allows at most 1 case in a file
       *[other] { $problem } allows at most { $most } cases in a file
    }
complaint-no-case = a file has at least one case
complaint-symbol-count = { $problem } does not allow { input-symbol } { $count } times
complaint-end-misplaced = { input-end } may not be here
complaint-no-way = { $problem } promises that a way always exists, but this case has none
complaint-all-walls = { $problem } promises that some cell is not a wall
complaint-open-border = { $problem } promises that the border is all wall but for the { $noun_goal }, which is on it
complaint-unpaired-portal = { $problem } promises that each { $noun_portal } is there twice or not at all
complaint-keys-out-of-order = { $problem } promises that the { $noun_keys } are the first few letters, at least one, and each is there once, with its { $noun_door }
complaint-same-ends = { $problem } promises that the { $noun_start } and the { $noun_goal } are different cells
complaint-region-count =
    { $most ->
        [none] { $problem } promises that there are at least { $least } regions
       *[other]
            { $is_exact ->
                [true] { $problem } promises that the number of regions is exactly { $least }
               *[false] { $problem } promises that there are { $least } to { $most } regions
            }
    }
complaint-counted-regions =
    { $most ->
        [none] { $problem } promises that the number of regions that count is at least { $least }
       *[other]
            { $is_exact ->
                [true] { $problem } promises that the number of regions that count is exactly { $least }
               *[false] { $problem } promises that there are { $least } to { $most } regions that count
            }
    }
complaint-region-too-large = { $problem } promises that no region has more than { $most } cells

## A problem file (.toml)

complaint-problem-file-too-large = a problem file has at most { $bytes } bytes
complaint-problem-file-not-utf8 = this is not UTF-8: save the file as UTF-8
complaint-problem-file-admits-no-case = no case was found that keeps these bounds and promises
# $text is always English, and speaks of the file's keys. Other languages first say that the problem file has a fault.
complaint-problem-file-key = { $text }

## Hints

input-hint-name-problem = name the problem with --judge
input-hint-name-problem-to-see-fault = name the problem with --judge to see the fault
input-hint-needs-sides = a grid needs its sides above it, or as JSON its brackets
input-hint-utf16 = this may be UTF-16 without a byte-order mark: save the file as UTF-8
input-hint-needs-blanks = { $problem } has a blank between two cells
input-hint-letter-case = letter case matters in { $problem }
# $list holds ids of other problems.
input-hint-symbol-of-others = `{ $symbol }` is a symbol of { $list }, and this is read as { $problem }
input-hint-sides-exchanged =
    { $are_rows_first ->
        [true] the rows fit the header with its two numbers exchanged: { $problem } gives rows, then columns
       *[false] the rows fit the header with its two numbers exchanged: { $problem } gives columns, then rows
    }
# $list is the header, such as `R C`.
input-hint-header = a case of { $problem } begins with { $list }
# $twin is the id of a problem that differs only in this.
input-hint-twin =
    { $has_case_count ->
        [true] { $problem } files begin with a number of cases; { $twin } files have none
       *[false] { $problem } files begin with no number of cases; { $twin } files have one
    }
# $list holds the names of the function's arguments.
input-hint-arguments = { $function } takes { $list }
input-hint-promised-cases = the file begins by promising { input-cases }
input-hint-one-case = a file of { $problem } holds one case
input-hint-ended-by-zeros = `{ $zeros }` ends the cases

## What was pasted around an input

skipped-text-title = skipped the title `{ $text }`
skipped-text-more-titles =
    { $lines ->
        [one] skipped 1 more title line up to here
       *[other] skipped { $lines } more title lines up to here
    }
skipped-text-tail = skipped `{ $text }` and all that follows

## An input that lists cells or rectangles, one on a line

expectation-item = expected line { $item } of { $items } of the list, found { input-found }
complaint-extra-item = the header gives the list a length of { $items }, but it goes on
complaint-listed-twice = this cell is in the list already
complaint-empty-rectangle = this rectangle covers no cell

## Several symbols for the start or the goal

complaint-end-count =
    { $count ->
        [0] expected a cell for { input-end }, found none
       *[other] expected one cell for { input-end }, found { $count }
    }

# What the experiments on a wrong program measured.

## When it fails. $condition is a message of properties.ftl, or two of them in clue-both.

clue-when = { clue-when-inside } { clue-when-outside }
# $is_of_the_rest: an earlier clue spoke of the grids of another kind, and of the others.
clue-when-inside =
    { $is_of_the_rest ->
        [true] Of those others, it fails on { clue-when-count } of this kind: { $condition }.
       *[false] Your program fails on { clue-when-count } of this kind: { $condition }.
    }
clue-when-count =
    { $is_all ->
        [true] all { GROUPED($grids) }
       *[false] { GROUPED($failed) } of { GROUPED($grids) }
    } { $is_of_similar ->
        [true] similar grids
       *[false] grids
    }
clue-when-outside =
    { $others_failed ->
        [0] It is right on all { GROUPED($others) } others.
       *[other] It fails on { GROUPED($others_failed) } of { GROUPED($others) } others.
    }
clue-both = { $first }, and { $second }

## How it is wrong. $pattern is one of the sentences below.

clue-how =
    { $pattern } That is so in { $is_all ->
        [true] all { GROUPED($failures) }
       *[false] { GROUPED($fits) } of { GROUPED($failures) }
    } { $has_similar ->
        [true] failures, on grids like this one and others.
       *[false] failures.
    }
pattern-prints-nothing = Your program prints nothing.
pattern-overflows = Your program prints a huge negative number, such as you get when you add to the largest int.
pattern-broken-route = Your program prints a route that does not lead from the start to the end.
pattern-first-number-right = The first number of your answer is right, so the mistake is in what comes after it.
# $no_way is the judge's word for no way, such as -1. A flood spreads to every cell.
pattern-denies-a-way =
    { $is_flood ->
        [true] Your program prints { $no_way } though every cell is reached.
       *[false] Your program prints { $no_way } though there is a way.
    }
pattern-off-by =
    { $is_high ->
        [true] Your program gives a number that is exactly { $amount } too high.
       *[false] Your program gives a number that is exactly { $amount } too low.
    }
pattern-only-walls-wrong = Your program is wrong only about the walls.
pattern-prints = Where it is wrong, your program prints { $answer }.
pattern-invents-a-way = Your program gives a number where the answer is { $no_way }.
pattern-too-high = Your program gives a number that is too high.
pattern-too-low = Your program gives a number that is too low.
pattern-waits-too-long = Your program waits too long.
pattern-waits-too-little = Your program does not wait as long as it may.
pattern-too-high-or-denies =
    { $is_flood ->
        [true] Your program gives a number that is too high, or { $no_way } though every cell is reached.
       *[false] Your program gives a number that is too high, or { $no_way } though there is a way.
    }
pattern-too-low-or-invents = Your program gives a number that is too low, or a number where the answer is { $no_way }.

clue-always-answers = Your program answers { $answer } on all { GROUPED($grids) } grids that were tried, whatever is in them.
clue-always-crashes = Your program crashes on all { GROUPED($grids) } grids that were tried, whatever is in them.
clue-never-stops = Your program does not stop on any of the { GROUPED($grids) } grids that were tried, whatever is in them.
clue-never-prints = Your program prints nothing on all { GROUPED($grids) } grids that were tried, whatever is in them.
clue-never-says-no-way = Your program never prints { $no_way }, though { GROUPED($grids) } grids need it.
clue-never-flushes = Your program never flushes its output. The writer of line { $line } keeps it in a buffer, which is lost when the program ends. Flush the writer after the last answer, and before each early return.
clue-prints-characters = Your program prints the character whose code is the answer, not the digits of the answer. Turn the number into text before you write it.
# $found and $no_way are the judge's words, such as YES and NO.
clue-only-route-wrong =
    { $is_length_right ->
        [true] { $found }, { $no_way } and the length are right on all { GROUPED($grids) } grids. Only the route is wrong, so look at how you build it.
       *[false] { $found } and { $no_way } are right on all { GROUPED($grids) } grids. Only the route is wrong, so look at how you build it.
    }
clue-steps-over-the-edge =
    { $is_all ->
        [true] All { $failures } wrong answers are those of a search that steps over the edge to the opposite side.
       *[false] { $fits } of { $failures } wrong answers are those of a search that steps over the edge to the opposite side.
    }

## Other experiments

clue-mirror =
    { $mirror ->
        [Columns] Of { $tried } grids that fail, { $mended } pass when they are mirrored from left to right.
        [Rows] Of { $tried } grids that fail, { $mended } pass when they are turned upside down.
        [Layers] Of { $tried } grids that fail, { $mended } pass when they are given with their layers in the opposite order.
       *[Diagonal] Of { $tried } grids that fail, { $mended } pass when they are given with their rows as columns.
    } That does not change the right answer. So the direction, or the order of the moves, matters to your program. Check the bounds tests, the list of moves, and what changes in the loop over the moves.
# $behaviour is a sentence about the known program.
clue-answers-like =
    { $is_one_of_two ->
        [true] On all { GROUPED($grids) } grids, your program answers as a known wrong program with two mistakes does. This is one of them.
       *[false] On all { GROUPED($grids) } grids, your program answers as a known wrong program does.
    } { $behaviour }
# $first and $second are the causes of two mistakes.
clue-look-alikes = Two mistakes give the same answers as your program on all { GROUPED($grids) } grids, so one of these is true. (1) { $first } (2) { $second }
clue-another-mistake = That mistake does not explain this input, so your program has another one too.
clue-not-only-printing = The printing is not the only mistake: some answers are wrong too.
clue-several-answers =
    { $is_first_right ->
        [true] Your program prints more than one answer for a grid. The first is always right.
       *[false] Your program prints more than one answer for a grid.
    }
clue-skips-case-count = Your program gives right answers when the first line, the number of cases, is left out. Read the number of cases first, and loop over them.
clue-right-alone = Your program is right on each of these { $cases } cases when it is alone.
clue-never-right-together = { clue-right-alone } It fails on all { $inputs } inputs with more than one case.
clue-unset-memory = The result on this input changes with what is in the memory at the start.

## How the nearest input that passes differs

# $from and $to are symbols here. In the next three, $to is a cell.
change-cell = The "{ $from }" at { $at } is now "{ $to }".
change-moved = The "{ $symbol }" has moved one step, to { $to }.
change-start = The { $noun_start } has moved one step, to { $to }.
change-goal = The { $noun_goal } has moved one step, to { $to }.
change-number = { $name } is { $to }, not { $from }.
mirror-rows = The grid is upside down.
mirror-columns = The grid is mirrored from left to right.
mirror-layers = The layers are in the opposite order.
mirror-diagonal = The rows are now the columns.

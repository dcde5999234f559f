## Why an edit helps. Each sentence stands above the edit itself, and must be true whenever that edit
## mends the program. $line is a line of the user's file. $old, $new, $name, $code, $first and
## $second are pieces of their source.

edit-reason-edge-left-out =
    { $edge ->
        [FirstRow] Line { $line } never lets the search into the first row.
        [FirstColumn] Line { $line } never lets the search into the first column.
        [LastRow] Line { $line } never lets the search into the last row.
       *[LastColumn] Line { $line } never lets the search into the last column.
    }
edit-reason-comparison = Line { $line } has `{ $old }` where it needs the comparison `{ $new }`.
edit-reason-assigns-in-test = Line { $line } sets a value with `=`, where it should compare with `==`.
edit-reason-compares-in-statement = Line { $line } compares with `==` and changes nothing. To set a value, write `=`.
edit-reason-compares-objects = Line { $line } asks whether two objects are the same one. To compare their values, use `equals`.
edit-reason-operator = Line { $line } has `{ $old }` where it needs `{ $new }`.
edit-reason-precedence = Line { $line } needs brackets: without them, its operators work in another order.
edit-reason-one-too-low = On line { $line }, `{ $code }` is 1 too small.
edit-reason-one-too-high = On line { $line }, `{ $code }` is 1 too large.
edit-reason-term-missing = The value on line { $line } leaves out `{ $code }`.
edit-reason-term-too-many = The value on line { $line } should not use `{ $code }`.
edit-reason-goes-below-zero = The value on line { $line } can be below 0 when it should be 0.
edit-reason-value = Line { $line } has `{ $old }` where it needs `{ $new }`.
edit-reason-text-or-number = Line { $line } mixes up a digit and a number: `{ $old }` is not the same as `{ $new }`.
edit-reason-name = Line { $line } uses `{ $old }` where it needs `{ $new }`.
edit-reason-swapped = On line { $line }, `{ $first }` and `{ $second }` are the wrong way round.
edit-reason-call = Line { $line } calls `{ $old }` where it needs `{ $new }`.
edit-reason-wrong-end-of-queue = Line { $line } uses the wrong end of the queue, so cells come out in the wrong order.
edit-reason-test-reversed = A test on line { $line } asks the opposite of what it should.
edit-reason-test-too-many = Line { $line } should not test `{ $code }`.
edit-reason-test-missing = Line { $line } is missing the test `{ $code }`.
edit-reason-bound-missing = Line { $line } is missing a test that keeps an index in range.
edit-reason-no-lower-bound = Line { $line } lets an index go below 0. In Python, index -1 is the last item, on the far side of the grid.
edit-reason-tested-too-late = Line { $line } reads a cell before it tests `{ $code }`.
edit-reason-branches-overlap = The branch on line { $line } should run only if the one before it did not.
edit-reason-branch-skipped = The branch on line { $line } is skipped whenever the one before it runs, but it is needed then too.
edit-reason-moves = The list of moves on line { $line } is not the one that this problem needs.
edit-reason-statement-too-many = Line { $line } has code that should not be there.
edit-reason-statement-missing = After line { $line }, `{ $code }` is missing.
edit-reason-order = Line { $line } runs at the wrong time: the order of the statements matters here.
edit-reason-belongs-inside = Line { $line } is outside a loop or a branch that it belongs in.
edit-reason-belongs-outside = Line { $line } is inside a loop or a branch that it does not belong in.
edit-reason-goes-on = After line { $line }, the program goes on where it needs `{ $code }`.
edit-reason-overwrites = Line { $line } overwrites `{ $name }` even when its old value should be kept.
edit-reason-not-global = Line { $line } sets a `{ $name }` that belongs to this function alone, and not the one outside it.
edit-reason-queue-size-changes = The loop on line { $line } reads the size again on each turn, and the size changes as it runs. Save the size first.
edit-reason-not-marked = The cell of line { $line } is not marked as visited there.
edit-reason-start-not-set = The search on line { $line } begins before its start is marked: `{ $code }` is missing.
edit-reason-start-not-tested = Line { $line } looks for the goal only among the neighbours of a cell, so it misses a goal at the start.
edit-reason-marked-late = Line { $line } puts a cell in the queue without marking it, so the same cell can go in many times.
edit-reason-not-reset = At line { $line }, `{ $name }` still holds what was put in it earlier. It must start afresh.
edit-reason-extra-output = Line { $line } prints something that is not part of the answer. The judge reads all that you print.
edit-reason-wording = Line { $line } does not give the answer in the form that the statement asks for.
edit-reason-not-flushed = Up to line { $line }, the writer still holds its text, and nothing sends it out. Flush the writer.
edit-reason-uses-file = Line { $line } uses a file. The judge uses only standard input and output.
edit-reason-mixed-streams = After line { $line }, `cin` and `cout` cannot be mixed with `scanf`, `printf` and the like.
edit-reason-reading = Line { $line } does not read the input the way it is written.
edit-reason-not-reversed = Line { $line } gives its result backwards.
edit-reason-shared-rows = On line { $line }, all rows of the table are one and the same list, so a change to one row changes them all.
edit-reason-shallow-copy = Line { $line } does not copy the rows, so a change to the new table changes the old one too.
edit-reason-joined-key = Line { $line } joins numbers with nothing between them, so (1, 11) and (11, 1) are both "111".
edit-reason-largest-first = The priority queue on line { $line } gives its largest item first, and the search needs the smallest.
edit-reason-unset-memory = Line { $line } gives `{ $name }` no value, so it starts with whatever was in the memory.
edit-reason-return-missing = The function on line { $line } promises a value, but can end without a `return`.
edit-reason-small-infinity = The number on line { $line } is too small: real values can reach it.
edit-reason-small-constant = On line { $line }, { $old } is too small.
edit-reason-small-array = The size on line { $line } is too small for some inputs.
edit-reason-small-type = On line { $line }, the type `{ $old }` cannot hold all the values that are put in it.
edit-reason-overflow = The product on line { $line } is too large for its type.
edit-reason-recursion-limit = The recursion at line { $line } goes deeper than Python allows. Raise the limit.
edit-reason-list-as-queue = On line { $line }, `pop(0)` moves the whole list each time. A deque does not.
edit-reason-list-as-set = On line { $line }, `in` goes through the whole list `{ $name }` each time. A set does not.
edit-reason-table-copied = The function on line { $line } gets a copy of a table at each call. With `&`, it gets the table itself.
edit-reason-slow-reading = On line { $line }, `cin` is slow, because it keeps in step with `scanf`.
edit-reason-slow-front = On line { $line }, `{ $code }` moves all the other items each time. That is slow for a long queue.
edit-reason-name-taken = Line { $line } uses the name `{ $name }`, which the program already needs for something else.
edit-reason-shared-counter = The loop on line { $line } shares `{ $name }` with other code that changes it. It needs a variable of its own.
edit-reason-needed-before = Before line { $line }, `{ $code }` is missing.
edit-reason-state-left-out = The visited mark on line { $line } leaves out `{ $code }`. With another value of it, the same cell must be visited again.
edit-reason-array-as-key = Line { $line } looks for an array. In JavaScript, two arrays with the same items are still not equal.
edit-reason-chained-comparison = Line { $line } chains two comparisons. In this language, that compares true or false with a number.
edit-reason-not-sorted = At line { $line }, `{ $name }` is not sorted from small to large.
edit-reason-taken-again = A cell can come out of the queue many times, and line { $line } does not skip it after the first.
edit-reason-too-many-arguments = On line { $line }, `...` makes each item an argument, and a call cannot take so many.

## What the edited program was seen to do. $edits is the number of edits.

fix-evidence-full-run =
    { $edits ->
        [one] With this edit, your program passed all { GROUPED($grids) } grids.
       *[other] With these edits, your program passed all { GROUPED($grids) } grids.
    }
fix-evidence-small-grids =
    { $edits ->
        [one] With this edit, your program passed { GROUPED($grids) } small grids. Large grids are not tested yet.
       *[other] With these edits, your program passed { GROUPED($grids) } small grids. Large grids are not tested yet.
    }
fix-evidence-small-grids-only =
    { $edits ->
        [one] With this edit, your program passed { GROUPED($grids) } small grids.
       *[other] With these edits, your program passed { GROUPED($grids) } small grids.
    } { $verdict ->
        [TimeLimit] It is still too slow on a large grid.
        [MemoryLimit] It still uses too much memory on a large grid.
        [OutputLimit] It still prints too much on a large grid.
        [RuntimeError] It still crashes on a large grid.
       *[WrongAnswer] It is still wrong on a large grid.
    }
fix-evidence-still-wrong = This edit is needed, but it is not enough. Make it, and test your program again.
fix-evidence-partly =
    { $edits ->
        [one] This edit mends { GROUPED($mended) } of the { GROUPED($failed) } small inputs on which your program fails, and spoils none. Something else is still wrong.
       *[other] These edits mend { GROUPED($mended) } of the { GROUPED($failed) } small inputs on which your program fails, and spoil none. Something else is still wrong.
    }

# It follows edits that were printed before their full run ended.
fix-withdrawn =
    { $edits ->
        [one] Do not use this edit: it failed on a later grid.
       *[other] Do not use these edits: they failed on a later grid.
    }
fix-saved = The edits are in fix.patch there. Your file is not changed.

## Why there is no edit.

fix-none-found = No small edit was found that mends it.
fix-other-language = No edit was looked for: that is done only in Python, C++, C, Java and JavaScript.
fix-too-long = No edit was looked for: the source is too long.

## An edit in a cell of a table. $code is source.

fix-short-replace = line { $line }: { $code }
fix-short-insert = before line { $line }, add: { $code }
fix-short-delete = delete line { $line }: { $code }
fix-short-partial = (not enough) { $edits }

## The page

fix-page-title = What to change
fix-page-source = Your source

### The command `judges`. Each fact is a label and a value, or a list of values.
###
### The variables that begin with `noun_` are the English words of the problem's file.

judges-other-ids = { $title } (also { $ids })
# A label takes at most 9 columns, which is 4 wide letters.
judges-label-function = function
judges-label-input = input
judges-label-bounds = bounds
judges-label-symbols = symbols
judges-label-task = task
judges-label-output = output
judges-label-limits = limits
judges-limits =
    { $seconds } s{ $time_is_assumed ->
        [true] {" "}(assumed),
       *[false] ,
    } { $megabytes } { $memory_is_assumed ->
        [true] MB (assumed)
       *[false] MB
    }

## The input. $case lists the parts of one case.

judges-counted-cases = T, then { $case } for each case
judges-cases-until-zeros = { $case } for each case, then { $zeros }
judges-cases-until-end = { $case } for each case, until the file ends
judges-grid = a grid
judges-spaced-grid = a grid with blanks between cells
judges-layers = L grids
judges-spaced-layers = L grids with blanks between cells
judges-list = { $length } lines of { $item }
judges-in-place = { $arguments }, which the function changes in place
judges-array-of-numbers = a JSON array of arrays of numbers
judges-array-of-characters = a JSON array of arrays of characters
judges-array-of-strings = a JSON array of strings
judges-pair = [row,column]
judges-number = a number

## The bounds

judges-range = { $name } { $least } to { $most }
judges-range-of-square = a square of side { $least } to { $most }
judges-range-of-sides = R and C { $least } to { $most }
judges-range-to-cells = { $name } { $least } to the number of cells
judges-open-range = { $name } { $least } or more, tested up to { $most }
judges-most-cells = at most { $most } cells
judges-most-cases = at most { $most } cases

## The symbols

judges-floor = floor
judges-wall = wall
judges-start = { $noun_start }
judges-goal = { $noun_goal }
judges-hazard = { $noun_hazard }
judges-portal = { $noun_portal }
judges-key = { $noun_key }
judges-door = { $noun_door }

## The task: the goal, and then each rule that is not the usual one

judges-unknown-task = not known to gridescape
judges-finish =
    { $finish ->
        [Outside] leave the grid
        [Border] stand on the border
        [OtherBorder] reach a border cell other than the { $noun_start }
        [CornerToCorner] go from top left to bottom right
        [Corner] reach the bottom right
        [Top] reach the top row
        [Bottom] reach the bottom row
        [Left] reach the leftmost column
        [Right] reach the rightmost column
       *[Goal] reach the { $noun_goal }
    }{ $needs_keys ->
        [true] {" "}with every { $noun_key }
       *[false] {""}
    }
judges-start-on-side =
    { $side ->
       *[top] start anywhere in the top row
        [bottom] start anywhere in the bottom row
        [left] start anywhere in the leftmost column
        [right] start anywhere in the rightmost column
    }
judges-collect = pick up every { $noun_key }
judges-spread = spread from every { $noun_start } at once
judges-hazard-stops = { $noun_the_hazard } never enters { $stops }
judges-moves =
    { $count } { $count ->
        [one] move
       *[other] moves
    }
judges-cell-costs-its-number = a cell costs its number
judges-cost-of-symbol = a step onto { $symbol } costs { $cost }
judges-extra-moves =
    { $budget ->
        [none] any number of { $noun_extra_moves }
        [1] at most 1 { $noun_extra_move }
       *[other] at most { $budget } { $noun_extra_moves }
    }{ $cost ->
        [none] {""}
       *[other] , which cost { $cost } each
    }
judges-doors = a { $noun_door } needs its { $noun_key }
judges-hazard-speed = { $noun_the_hazard } takes { $speed } steps a minute
judges-tie-wins-on-goal = a tie wins on the { $noun_goal }
judges-tie-wins = a tie wins
judges-jumps =
    { $is_forced ->
        [true] a jump is forced and
       *[false] a jump
    } { $cost ->
        [0] is free
        [1] takes a minute
       *[other] takes { $cost } minutes
    }
judges-deadline =
    { $is_strict ->
        [true] in less than { $limit } minutes
       *[false] in at most { $limit } minutes
    }

## The output: a list of these

judges-unknown-output = what another program prints
judges-table = each cell's distance
judges-table-with-walls = each cell's distance: { $wall } for a wall, { $no_way } if it is not reached
judges-yes-or-no = { $found } or { $no_way }
judges-shortest-route = { $found } and a shortest route, or { $no_way }
judges-any-route = { $found } and any safe route, or { $no_way }
judges-longest-wait = the longest safe wait, { $any_wait } if any is safe
judges-reach-all = the minutes until every cell is reached
judges-least =
    { $measure ->
       *[Minutes] the least minutes
        [Moves] the fewest moves
        [Cells] the fewest cells, both ends included
        [Cost]
            { $counts_start ->
                [true] the least cost, the first cell included
               *[false] the least cost
            }
    }
judges-written-as = written as `{ $found }`
judges-or-no-way = or { $no_way }

## A question about regions: the task, and then the list of outputs

judges-regions-of =
    { $groups_count ->
        [one] regions of { $groups }
       *[other] regions of one of the groups { $groups }
    }
judges-regions-of-equal-symbols = regions of equal symbols
judges-regions-above = higher than { $level }
judges-regions-above-best-level = above the water level that gives the most
judges-regions-border =
    { $is_off ->
        [true] with no border cell
       *[false] with a border cell
    }
judges-regions-holding = that hold { $symbols }
judges-regions-condition = where { $condition }
judges-regions-size-is = size: { $quantity }
judges-regions-total = the sum of their sizes
judges-regions-count = the number of regions
judges-regions-largest = the largest size, or 0
judges-regions-smallest = the smallest size, or 0
judges-regions-cells = the number of their cells
judges-regions-sizes = their sizes from small to large
judges-regions-sizes-descending = their sizes from large to small
judges-regions-sizes-as-found = their sizes in reading order
judges-regions-bridge = the fewest other cells that join two regions
judges-regions-grid = the grid, with { $symbol } on their cells
# What a symbol is.
judges-regions-floor = in regions
judges-regions-wall = between regions

### A case of a question about regions. A region is a connected group of cells, such as an island.
### Where a problem divides its grid in several ways, each is a "kind" of regions.

## The answer

regions-answer = The answer is { $answer }.
regions-several-kinds = The answer is about { $kinds } kinds of regions.
regions-count =
    { $has_rule ->
        [true]
            { $count ->
                [one] There is 1 region that counts.
               *[other] There are { $count } regions that count.
            }
       *[false]
            { $count ->
                [one] There is 1 region.
               *[other] There are { $count } regions.
            }
    }
regions-largest =
    { $cells ->
        [0] With no region, the largest size is 0.
        [one] The largest region is number { $number }, with 1 cell.
       *[other] The largest region is number { $number }, with { $cells } cells.
    }
regions-smallest =
    { $cells ->
        [0] With no region, the smallest size is 0.
        [one] The smallest region has 1 cell.
       *[other] The smallest region has { $cells } cells.
    }
regions-cells =
    { $has_rule ->
        [true] Cells in the regions that count: { $cells }.
       *[false] Cells in all regions: { $cells }.
    }
regions-extreme =
    { $is_largest ->
        [true] The largest region is number { $number }, with the size { $size }.
       *[false] The smallest region is number { $number }, with the size { $size }.
    }
regions-total =
    { $terms ->
        [none] The sum of the sizes is { $total }.
       *[other] The sum of the sizes is { $terms } = { $total }.
    }
regions-no-sizes = The list of sizes is empty.
regions-sizes =
    { $is_whole ->
        [true] The list of sizes is { $sizes }.
       *[false] The list of sizes begins with { $sizes }.
    }
regions-bridge =
    { $cells ->
        [none] There is no bridge, since there are fewer than two regions.
        [one] The shortest bridge between two regions takes 1 cell.
       *[other] The shortest bridge between two regions takes { $cells } cells.
    }
regions-change =
    { $cells ->
        [0] No cell changes.
        [one] 1 cell becomes `{ $symbol }`.
       *[other] { $cells } cells become `{ $symbol }`.
    }

## The rules

regions-neighbours =
    { $touch ->
        [Sides] Cells are joined at their sides, and not at their corners.
        [Faces] Cells are joined at their sides and between layers, and not at their corners.
        [Corners] Cells are joined at their sides and at their corners.
       *[Moves] Cells are joined by any of the problem's { $moves } moves.
    }
# The rules and the answer of that kind follow.
regions-kind = Kind { $kind }:
regions-of = A region is made of cells with { $symbols }.
regions-of-equal-symbols = A region is made of cells with the same symbol.
regions-of-groups = A region is made of cells of one group, and the groups are { $groups }.
regions-range = `{ $first }` to `{ $last }`
regions-level =
    { $is_best ->
        [true] The best water level is { $level }. A region is made of cells that are higher than { $level }.
       *[false] A region is made of cells that are higher than { $level }.
    }
regions-best-level-is-dry = The best water level is below every cell, so no cell is under water.
regions-border =
    { $is_off ->
        [true] A region counts only if it has no cell on the border.
       *[false] A region counts only if it has a cell on the border.
    }
regions-holding = A region counts only if it holds { $symbols }.
# $condition is a formula, such as "number of cells >= 3". Its sides are numbers, or the names below.
regions-condition = A region counts only if: { $condition }.
regions-size-is = What is taken as the size of a region: { $quantity }.
regions-quantity-cells = number of cells
regions-quantity-squared-cells = square of the number of cells
regions-quantity-perimeter =
    { $has_layers ->
        [true] surface
       *[false] perimeter
    }
regions-quantity-sum = sum of the numbers
regions-quantity-count = number of { $symbols }
regions-left-out =
    { $count ->
        [one] That leaves out 1 region.
       *[other] That leaves out { $count } regions.
    }

## The maps in a terminal

regions-title =
    { $kind ->
        [none] Regions
       *[other] Kind { $kind }
    }
regions-map-result = Result
regions-key = Each cell of a region shows the number of that region, and a dot is in no region.
regions-key-of-left-out = A `-` is in a region that does not count.
regions-key-of-bridge = The cells with `*` are a shortest bridge.

## The legend of a picture

regions-legend-region = region, with its number
regions-legend-left-out =
    { $is_replay ->
        [true] not yet found, or does not count
       *[false] region that does not count
    }
regions-legend-not-yet = not yet found
regions-legend-bridge = a shortest bridge
regions-legend-outside =
    { $has_level ->
        [true] under water
       *[false] in no region
    }

## The replay, which finds one region after another. The script fills in $number and $count.

# It stands before the field that holds the number.
regions-replay-measure = Region
regions-replay-moment = region { $number }
regions-replay-size =
    it has { $count } { $count ->
        [one] cell
       *[other] cells
    }.
regions-replay-cell = it is in region { $number }.
regions-replay-cell-left-out = its region does not count.

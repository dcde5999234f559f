### Each mistake has a cause and a fix. src/advice.rs lists the facts about the problem that they may use.

mistake-cause-one-fire = Your program spreads only one { $noun_hazard }.
mistake-fix-one-fire = A grid may have several { $problem_hazard_symbol }. Put them all in the queue before the BFS starts.

mistake-cause-one-fire-per-row = Your program spreads only one { $noun_hazard } in each row.
mistake-fix-one-fire-per-row = A row may have several { $problem_hazard_symbol }. Look at every cell, not only for the first match.

mistake-cause-fires-in-turn = Your program spreads the { $noun_hazards } one after another.
mistake-fix-fires-in-turn = They all spread at once. Put every { $problem_hazard_symbol } in one queue, and run one BFS.

mistake-cause-tie-allowed = { $problem_tie_wins_on_goal ->
        [true] Your program enters any cell in the same minute as { $noun_the_hazard }.
       *[false] Your program enters a cell in the same minute as { $noun_the_hazard }.
    }
mistake-fix-tie-allowed = { $problem_tie_wins_on_goal ->
        [true] A tie is safe only on the { $noun_goal }. On other cells, { $noun_the_hazard } must come later than you.
       *[false] A tie loses. Enter a cell only if { $noun_the_hazard } gets there later than you: use <, not <=.
    }

mistake-cause-fire-head-start = Your program lets { $noun_the_hazard } reach each cell one minute too early.
mistake-fix-fire-head-start = You both start at minute 0. Check where each count begins, and how you compare them.

mistake-cause-never-burns-as-zero = Your program avoids a cell that no { $noun_hazard } can ever reach.
mistake-fix-never-burns-as-zero = Such a cell is always safe. Begin its time at infinity, not at 0 or -1.

mistake-cause-fire-through-walls = Your program lets { $noun_the_hazard } pass through walls.
mistake-fix-fire-through-walls = Walls stop it as they stop you. Test for walls in its BFS too.

mistake-cause-fire-stands-still = Your program never spreads the { $noun_hazards }.
mistake-fix-fire-stands-still = Check that each { $problem_hazard_symbol } gets into the queue, and that your own BFS uses the result.

mistake-cause-goal-not-sheltered = Your program lets { $noun_the_hazard } enter the { $noun_goal }.
mistake-fix-goal-not-sheltered = It never does. Treat the { $noun_goal } as a wall while { $noun_the_hazard } spreads.

mistake-cause-tie-on-goal = Your program does not enter the { $noun_goal } in the same minute as { $noun_the_hazard }.
mistake-fix-tie-on-goal = On the { $noun_goal }, and only there, a tie is safe.

mistake-cause-fire-speed = Your program moves { $noun_the_hazard } one step in a minute.
mistake-fix-fire-speed = It takes { $problem_speed } steps in each minute. Divide its distance by { $problem_speed }, and round up.

mistake-cause-needs-a-fire = Your program is wrong when the grid has no { $noun_hazard }.
mistake-fix-needs-a-fire = A grid may have no { $problem_hazard_symbol }. Do not read its position, or wait for its queue, unless there is one.

mistake-cause-one-cell-a-turn = Your program moves one cell of the { $noun_hazard } queue, then one cell of your own queue.
mistake-fix-one-cell-a-turn = In one minute, every cell that is in the queue moves. Take the queue's size first, and handle that many cells.

mistake-cause-file-order = Your program moves you before the { $noun_hazards } that come after you in the input.
mistake-fix-file-order = Put every { $problem_hazard_symbol } in the queue first, and your start last.

mistake-cause-route-then-fire = Your program finds the shortest route first, and only then asks if it is safe.
mistake-fix-route-then-fire = A longer route may be safe. Test for { $noun_the_hazard } at each step of the BFS.

mistake-cause-exit-off-by-one = { mistake-cause-count-off-by-one }
mistake-fix-exit-off-by-one = { mistake-fix-count-off-by-one }

mistake-cause-count-off-by-one = Your program counts one too many, or one too few.
mistake-fix-count-off-by-one = { $problem_counts ->
        [Regions] Begin the count at 0, and add 1 for each new region. The size of a region has its first cell too, once.
        [Bridge] Count only the cells between the two regions. That is one less than the moves from one to the other.
        [Rounds] Each { $noun_start } is at time 0. Do not count a last round that reaches no new cell.
        [Distances] A { $noun_start } has distance 0, and its neighbours 1.
        [Wait] Check the ends of your search over the wait. A wait of 0 is allowed.
        [Cells] Count cells, not moves: the first cell and the last cell both count.
        [MovesOut] The step out of the grid takes one minute, so a start on the border answers 1.
        [MovesToBorder] Count moves, not cells. Stop on the border cell, and do not step out.
        [Moves] Count moves, not cells: the start is 0.
       *[MovesToGoal] Count moves, not cells: the start is 0, and the step onto the { $noun_goal } counts.
    }

mistake-cause-start-cost = { $problem_pays_for_start ->
        [true] Your program does not pay for the first cell.
       *[false] Your program pays for the first cell.
    }
mistake-fix-start-cost = { $problem_pays_for_start ->
        [true] Begin with the cost of that cell, not with 0.
       *[false] Begin with a cost of 0.
    }

mistake-cause-start-on-border = { $problem_start_is_no_exit ->
        [true] Your program takes the { $noun_start } itself for a way out.
       *[false] Your program does not see that a start on the border is a way out.
    }
mistake-fix-start-on-border = { $problem_start_is_no_exit ->
        [true] The { $noun_start } does not count, even on the border. Skip it in the border test.
       *[false] Test for the border when a cell leaves the queue, so that the start is tested too.
    }

mistake-cause-missing-side = { $problem_is_about_regions ->
        [true] Your program does not see that a region touches one of the sides of the grid.
       *[false] Your program does not use one side of the grid as a way out.
    }
mistake-fix-missing-side = Test all four sides. Counted from 0, the last row is the height minus 1.

mistake-cause-missing-direction = { $problem_has_extra_moves ->
        [true] Your program never moves in one of the directions.
       *[false] Your program does not move in all { $problem_moves } directions.
    }
mistake-fix-missing-direction = { $problem_has_extra_moves ->
        [true] Check each list of moves, and the loop over it. No move may be missing or there twice.
       *[false] Check the list of moves, and the loop over it. No move may be missing or there twice.
    }

mistake-cause-wrong-move = One of your program's moves is not a knight's move.
mistake-fix-wrong-move = Check the list of moves. In each, one number is 1 or -1 and the other is 2 or -2.

mistake-cause-diagonal-moves = Your program moves diagonally.
mistake-fix-diagonal-moves = { $problem_moves ->
        [6] A step changes only one of the layer, the row and the column.
       *[other] A step goes only up, down, left or right.
    }

mistake-cause-rows-columns-swapped = Your program mixes up rows and columns somewhere.
mistake-fix-rows-columns-swapped = { $problem_gives_width_first ->
        [true] This problem gives the width before the height. Check that, and every test of the bounds.
       *[false] In every loop and every bounds test, compare a row with the height and a column with the width.
    }

mistake-cause-no-lower-bound = Your program does not test for an index below 0.
mistake-fix-no-lower-bound = In Python, index -1 is the last row or column, so the search jumps to the other side. Test that the row and the column are both >= 0.

mistake-cause-visited-ignores-state = { $problem_keys ->
        [0] Your program visits a cell only once, however many { $noun_extra_moves } are left.
        [1] Your program visits a cell only once, with the { $noun_key } or without it.
       *[other] Your program visits a cell only once, whatever { $noun_keys } it holds.
    }
mistake-fix-visited-ignores-state = { $problem_keys ->
        [0] A later visit with more of them left may be better. A cell needs one visited mark for each number used. Test and set the mark of the number after the move.
        [1] You may need to come back with the { $noun_key }. A cell needs one visited mark with it, and one without. Test and set the mark of what you hold after the move.
       *[other] You may need to come back with a new { $noun_key }. A cell needs one visited mark for each set of { $noun_keys }, as a bit mask. Test and set the mark of the set after the move.
    }

mistake-cause-plain-queue = Your program puts moves of different cost in one plain queue.
mistake-fix-plain-queue = { $problem_has_large_costs ->
        [true] BFS is right only if all moves cost the same. Use Dijkstra's algorithm, with a priority queue.
       *[false] Use a deque: a free move goes to the front, the others to the back. Update a cell when you find a cheaper way.
    }

mistake-cause-depth-first = Your program keeps the first route that it finds, which may not be the shortest.
mistake-fix-depth-first = Use BFS: take cells from the front of a queue, not from a stack or by recursion.

mistake-cause-memo-on-path = Your program remembers results of a DFS that depend on the path that led there.
mistake-fix-memo-on-path = While a cell is on the path, the DFS cannot use it, so the result that it saves may be too high for another path. Use BFS.

mistake-cause-one-source = Your program searches from only one { $noun_start }.
mistake-fix-one-source = A grid may have several { $problem_start_symbol }. Put them all in the queue before the BFS starts.

mistake-cause-one-goal = Your program looks for only one { $noun_goal }.
mistake-fix-one-goal = A grid may have several { $problem_goal_symbol }. Stop at the first that the BFS reaches.

mistake-cause-unreached-ignored = Your program does not notice cells that are never reached.
mistake-fix-unreached-ignored = After the BFS, look at every cell again. If one is not a wall and was not reached, the answer for it is { $problem_no_way }.

mistake-cause-nothing-to-reach = { $problem_counts ->
        [Rounds] Your program is wrong when no cell is waiting at the start.
       *[other] Your program is wrong when the start is already the { $noun_goal }.
    }
mistake-fix-nothing-to-reach = { $problem_counts ->
        [Rounds] The answer is then 0, even if there is no { $noun_start }.
       *[other] Test for the { $noun_goal } when a cell leaves the queue, so that the start is tested too.
    }

mistake-cause-budget-off-by-one = Your program allows one { $noun_extra_move } too many, or one too few.
mistake-fix-budget-off-by-one = You may make one while you have used fewer than the limit. The used count goes from 0 to the limit, both included.

mistake-cause-deadline-off-by-one = { $problem_deadline_is_strict ->
        [true] Your program accepts an answer that is equal to the limit.
       *[false] Your program refuses an answer that is equal to the limit.
    }
mistake-fix-deadline-off-by-one = { $problem_deadline_is_strict ->
        [true] That is too late: use <, not <=.
       *[false] That is still in time: use <=, not <.
    }

mistake-cause-blocked-start = Your program does not check that the start is free.
mistake-fix-blocked-start = The start may be a wall. The answer is then { $problem_no_way }.

mistake-cause-portal-cost = { $problem_jump_cost ->
        [0] Your program counts a move for a jump between { $noun_portals }.
       *[other] Your program jumps between { $noun_portals } for free.
    }
mistake-fix-portal-cost = { $problem_jump_cost ->
        [0] A jump is free. Give the far { $noun_portal } the same distance, and put it at the front of the queue.
        [1] A jump counts as 1 move.
       *[other] A jump counts as { $problem_jump_cost } moves.
    }

mistake-cause-portal-forced = Your program cannot walk over a { $noun_portal }.
mistake-fix-portal-forced = You may jump, but you do not have to. From a { $noun_portal }, try the usual steps as well.

mistake-cause-portal-optional = Your program can walk over a { $noun_portal } without jumping.
mistake-fix-portal-optional = A step onto a { $noun_portal } always jumps. Put only the far end in the queue.

mistake-cause-two-portals-only = Your program links only two of several { $noun_portals }.
mistake-fix-two-portals-only = Any number may share a letter. Keep them in a list, and jump to all of them.

mistake-cause-portals-ignored = Your program never jumps between { $noun_portals }.
mistake-fix-portals-ignored = Check that you collect them while reading, and that the BFS jumps from them.

mistake-cause-portal-letters-mixed = Your program links { $noun_portals } with different letters.
mistake-fix-portal-letters-mixed = Keep one list for each letter.

mistake-cause-start-portal-ignored = Your program does not use a { $noun_portal } under the start.
mistake-fix-start-portal-ignored = Jump when a cell leaves the queue, so that the start can jump too.

mistake-cause-diagonals-joined = Your program joins cells that touch only at a corner.
mistake-fix-diagonals-joined = Such cells are not neighbours here. Take the diagonal moves out of your list of moves.

mistake-cause-diagonals-apart = Your program does not join cells that touch only at a corner.
mistake-fix-diagonals-apart = Here a cell has 8 neighbours. Add the 4 diagonal moves, and loop over all 8.

mistake-cause-lone-cell = Your program is wrong about a region of one cell.
mistake-fix-lone-cell = No neighbour ever reaches such a cell. Mark the first cell of a region, and count it, before the search begins.

mistake-cause-counted-twice = Your program counts some cells of a region more than once.
mistake-fix-counted-twice = Mark a cell as visited when you put it in the queue, not when you take it out. Mark the first cell too.

mistake-cause-sizes-unsorted = Your program finds the right sizes, but prints them in the wrong order.
mistake-fix-sizes-unsorted = { $problem_sizes_descend ->
        [true] Sort them from large to small before you print them. Compare them as numbers, not as text.
       *[false] Sort them from small to large before you print them. Compare them as numbers, not as text.
    }

mistake-cause-no-region = Your program is wrong only when the grid has no region.
mistake-fix-no-region = The number of regions is then 0, and so is the largest size. Begin both at 0, and do not take the maximum or the first item of an empty list.

mistake-cause-dry-level-forgotten = Your program does not try the level at which no cell is under water.
mistake-fix-dry-level-forgotten = If all cells have the same height, only that level leaves a region. Begin your loop one below the lowest height.

mistake-cause-returns-at-border = Your program stops searching a region as soon as it meets the border.
mistake-fix-returns-at-border = The rest of that region then looks like a new one. Remember that you met the border, and go on. With && or and, the later calls are skipped: make all the calls first.

mistake-cause-first-region-only = Your program builds bridges from only the first region.
mistake-fix-first-region-only = The shortest bridge may join any two regions. Search from each region, and keep the least.

mistake-cause-recursion-too-deep = Your recursion goes too deep on a large region.
mistake-fix-recursion-too-deep = It makes one call for each cell, and one region can fill the grid. Use BFS with a queue, or a loop with your own stack. After a RecursionError in Python, sys.setrecursionlimit(10**6) may be enough.

mistake-cause-stale-state = { $problem_is_function ->
        [true] Your function keeps something from the case before.
       *[false] Your program keeps something from the case before.
    }
mistake-fix-stale-state = { $problem_is_function ->
        [true] The site runs all cases in one process. Reset every global and static variable when the function begins.
       *[false] Reset every array, queue and flag between cases, and read no cell outside the current grid.
    }

mistake-cause-unset-memory = Your program reads a variable or an array before it is set.
mistake-fix-unset-memory = A local variable or array in C and C++ begins with whatever was in the memory. Give each a value before you read it.

mistake-cause-stops-early = Your program stops before the last case.
mistake-fix-stops-early = Loop over all the cases. Look for a return, break or exit that leaves that loop.

mistake-cause-ignores-input = Your program does not read standard input.
mistake-fix-ignores-input = Remove the line that opens a file, such as freopen or open("input.txt"), and any grid that is written in the code.

mistake-cause-reads-case-count = Your program reads a number of cases first.
mistake-fix-reads-case-count = This problem's input has no such number. It begins with the first case.

mistake-cause-large-input = An array, a number type or a constant in your program is too small.
mistake-fix-large-input = { $problem_is_about_regions ->
        [true] Only large grids fail. Allow for { $problem_largest } cells, for a queue that holds them all, and for half as many regions.
       *[false] Only large grids fail. Allow for { $problem_largest } cells, for a queue that holds them all, and for a route through half of them.
    }

mistake-cause-small-infinity = The number that your program uses for "not reached" is too small.
mistake-fix-small-infinity = Real distances can be larger. Use a number that no route reaches, such as 1000000000.

mistake-cause-marks-too-late = Your program visits the same cells again and again.
mistake-fix-marks-too-late = Use BFS. Mark a cell as visited when you put it in the queue, not when you take it out, and never remove the mark.

mistake-cause-search-per-source = { $problem_has_hazard ->
        [true] Your program runs one BFS for each { $noun_hazard }.
       *[false] Your program runs one BFS for each { $noun_start }.
    }
mistake-fix-search-per-source = { $problem_has_hazard ->
        [true] Put every { $problem_hazard_symbol } in one queue, and run one BFS.
       *[false] Put every { $problem_start_symbol } in one queue, and run one BFS.
    }

mistake-cause-route-copied = Your program copies the route at each step.
mistake-fix-route-copied = Store only the last step of each cell. At the end, follow those back, add each letter at the end of one string, and reverse it.

mistake-cause-extra-output = Your program prints other text besides the answers.
mistake-fix-extra-output = Print only the answers. Remove the debugging text, or send it to standard error.

mistake-cause-answers-twice = Your program prints { $problem_no_way } after a right answer too.
mistake-fix-answers-twice = Stop after you print the answer: return from the function, or set a flag.

mistake-cause-missing-line-break = Your program prints answers with nothing between them.
mistake-fix-missing-line-break = { $problem_has_one_wording ->
        [true] End every answer with a line break.
       *[false] End every answer with a line break, { $problem_no_way } included.
    }

mistake-cause-wrong-word = { $problem_prints_words ->
        [true] Your program prints other words than the judge wants.
       *[false] Your program prints the wrong thing when there is no way.
    }
mistake-fix-wrong-word = { $problem_prints_words ->
        [true] { $problem_has_one_wording ->
                [true] Print exactly "{ $problem_found }". Capitals and punctuation count.
               *[false] Print exactly "{ $problem_found }" or "{ $problem_no_way }". Capitals and punctuation count.
            }
       *[false] Print exactly { $problem_no_way }.
    }

mistake-cause-route-reversed = Your program prints the route from its end to its start.
mistake-fix-route-reversed = Following the links back gives the last step first. Reverse the letters before you print them.

mistake-cause-route-letters = Your program prints the wrong letters for its steps.
mistake-fix-route-letters = U is row - 1, D is row + 1, L is column - 1 and R is column + 1. Match the letters to your list of moves.

## What a wrong solver without a name does. It follows a sentence that speaks of that program.

behaviour-two-hazards-only = It spreads only the first 2 { $noun_hazards }.
behaviour-hazard-never-stopped = It lets { $noun_the_hazard } into every cell that is not a wall.
behaviour-hazard-cells-open = It can step on a cell where a { $noun_hazard } starts.
behaviour-goal-always-open = It enters the { $noun_goal } even after { $noun_the_hazard }.
behaviour-one-mark-for-a-portal = It has one visited mark for a { $noun_portal }, whether it walks or jumps onto it.
behaviour-portals-in-couples = It links the { $noun_portals } of one letter two by two.
behaviour-no-deadline = It does not look at the limit on the time.
behaviour-last-exit-wins = It takes the last { $noun_goal }, not the nearest.
behaviour-goal-never-blocked = It enters the { $noun_goal } even if it is a wall.
behaviour-walls-are-unreached = It prints { $problem_no_way } for a wall.
behaviour-walker-avoids-first-lines = It never steps into the first row or the first column.
behaviour-walker-avoids-last-lines = It never steps into the last row or the last column.
behaviour-hazard-avoids-first-lines = It never lets { $noun_the_hazard } into the first row or the first column.
behaviour-hazard-avoids-last-lines = It never lets { $noun_the_hazard } into the last row or the last column.
behaviour-doors-open = It passes a { $noun_door } without its { $noun_key }.
behaviour-no-return-to-start = It never steps on the { $noun_start } again.
behaviour-keys-not-needed = It stops at the { $noun_goal } without every { $noun_key }.
behaviour-first-way-is-kept = It keeps its first way to a cell, even if it finds a cheaper one later.
behaviour-spreads-within-pass = It spreads from a cell in the same minute in which it reaches it, because it changes the grid that it is reading.

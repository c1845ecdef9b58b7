## Puzzles and their parts

puzzle-maze = Maze
puzzle-tomatoes = Tomatoes
puzzle-log = Move the log
puzzle-walls = Break the walls
puzzle-keys = Keys and doors
puzzle-coins = Two coins
puzzle-marbles = Marble escape
move-U = Up
move-D = Down
move-L = Left
move-R = Right
move-T = Turn
look-floor = free cell
look-wall = wall
look-tree = tree
look-gap = empty slot
look-key = key { $letter }
look-door = door { $letter }
look-exit = exit
look-hole = hole
look-unripe = unripe
look-ripe = ripe
look-log = log
look-goal = goal
look-coin = coin { $number }
look-any-coin = coin
look-red = red marble
look-blue = blue marble
look-start = start
layer-vertical = vertical
layer-horizontal = horizontal
layer-no-keys = no keys
layer-keys = keys { $keys }
layer-broken = { $count } broken
layer-forgotten = one layer for every { $axis }
layer-only = one layer

## What became of a move

outcome-queued = { $state } is new: queued
outcome-seen = { $state } was visited
outcome-still = nothing moves: visited
outcome-dropped = { $state } was not queued
wins-coins = a coin falls: solved
wins-marbles = red drops in: solved
refused-off-board = off the board
refused-wall = wall at { $cell }
refused-tree = tree at { $cell }
refused-empty = no tomato at { $cell }
refused-locked = no key for { $cell }
refused-no-breaks-left = no breaks left for { $cell }
refused-both-fall = both coins would fall
refused-blue-falls = blue would drop in
briefly-queued = queued
briefly-seen = visited
briefly-dropped = left out
briefly-wins = solved
briefly-refused = refused

## Steps and endings

step-start = Before the first pop: { $count ->
        [1] the start is
       *[other] { $count } starts are
    } in the queue.
step-taken = Pop { $pop } takes { $state }, at depth { $depth }.
step-goal = It is the goal.
step-at-limit = It is at the limit, so no move is tried.
step-past-best = It cannot beat the goal already found.
step-none-queued = Nothing new is queued.
step-queued = { $count ->
        [1] One new state is
       *[other] { $count } new states are
    } queued.
solved-maze = Solved: the way has { $cells ->
        [1] 1 cell
       *[other] { $cells } cells
    }, both ends counted.
solved-walls = Solved: the way has { $cells ->
        [1] 1 cell
       *[other] { $cells } cells
    }, both ends counted.
solved-tomatoes = Every tomato is ripe after { $depth ->
        [1] 1 day
       *[other] { $depth } days
    }.
solved-log = Solved in { $depth ->
        [1] 1 move
       *[other] { $depth } moves
    }.
solved-keys = Solved in { $depth ->
        [1] 1 move
       *[other] { $depth } moves
    }.
solved-coins = Solved in { $depth ->
        [1] 1 press
       *[other] { $depth } presses
    }.
solved-marbles = Solved in { $depth ->
        [1] 1 tilt
       *[other] { $depth } tilts
    }.
ending-queue-empty = The queue ran empty: no solution was found.
ending-uncovered = The queue ran empty, and some tomato never ripened.
ending-limit = The limit of { $limit } was reached: no solution within it.
ending-gave-up = The search gave up after queueing more than { $entries } entries.
ending-trace = The trace ends here.
ending-judge = The judge expects { $answer }.
ending-prints = It prints { $answer }.
history-popped = depth { $depth }, queued at pop { $queued }, popped at pop { $popped }
history-waiting = depth { $depth }, queued at pop { $queued }, still waiting
history-shared = never queued; { $other } marked its cell at pop { $pop }
history-stray = never queued; a refused move marked it at pop { $pop }
history-unreached = not reached so far
history-impossible = cannot be a state

## Panes

pane-board = Board
pane-visited = Visited
pane-queue = Queue
pane-stack = Stack
pane-code = Code
board-subtitle = { $state }   depth { $depth }
view-layers = Layers
view-stacked = Stacked
view-nested = Nested
view-matrix = Matrix
view-slice = Slice
view-per-cell = Per cell
slice-label = { $piece } at { $cell }
read-nested = Outer grid: { $held }. Inner grid: { $other }. Number: depth.
read-matrix = Row: the cell of { $held }. Column: of { $other }. Diagonal: both on one cell.
read-slice = With { $held } held on one cell, this shows where { $other } has been. Number: depth.
read-per-cell = Number: how many states have had { $held } on this cell. A 2D array could keep only one of them.
read-per-layer = Number: how many states have been marked on this cell. A 2D array could keep only one of them.
read-one-piece = This array remembers only one of the two.
legend-popped = just popped
legend-queued = just queued
legend-waiting = in the queue
legend-done = done
legend-unreached = not reached
legend-impossible = impossible
legend-one-state = one state
legend-many-states = several
queue-count = { $count } waiting
queue-count-front = { $count } waiting, front on the left
queue-depth = depth { $depth }
queue-popped = popped
counter = pop { $pop } / { $pops }
tooltip-index = { $cell }   flat index { $index }
tooltip-repeat = A duplicate: this state was queued before.
stale-note = This note may be out of date after an edit. { $note }

## Variations and comparisons

variation-stack = Pops the back of the queue instead of the front.
variation-mark-on-pop = Marks a state when it is popped, not when it is queued.
variation-no-visited = Never marks anything.
variation-unmarked-start = Queues the start without marking it.
variation-forget = The visited array has no { $axis } axis.
variation-drain = Notes the goal's depth and goes on popping until the queue is empty.
variation-unmarked-turn = A turn checks visited but does not mark it.
variation-turn-ignores-corners = A turn checks the cross, but not the four corners.
variation-goal-ignores-dir = The goal test compares the centre, but not the direction.
variation-mark-refused-turn = A turn that is refused marks the turned state anyway.
variation-wall-stops-both = If either coin meets a wall, neither moves.
variation-both-fall-wins = Both coins falling counts as a win.
change-limit = limit { $limit }
change-no-limit = no limit
change-order = order { $order }
side-right = Right search
side-changed = With { $changes }
side-trace = Your trace
side-ended-right = The right search ends here. { $ending }
side-ended-changed = The changed search ends here. { $ending }
first-difference = The first difference, at pop { $pop }.
parting-shares-cell = { $state } was skipped, because { $other } had marked the same cell.
parting-stray-mark = { $state } was skipped, because a refused turn had marked it at pop { $pop }.
parting-requeues = { $state } is queued a second time, because it had not been marked.
parting-rule = { $step } gives “{ $changed }”, where the right search has “{ $right }”.
parting-move = It tries { $changed } where the right search tries { $right }.
parting-pop = It pops { $changed }, the newest, where the right search pops { $right }, the oldest.
parting-fate = It { $changed }, where the right search { $right }: { $state }.
parting-goes-on = The right search stops here, and the changed one goes on.
parting-stops = The changed search stops here, and the right one goes on.
fate-expanded = tries this state's moves
fate-goal = takes this state for the goal
fate-at-limit = finds this state at the limit
fate-past-best = passes over this state
verdict-wrong = Wrong answer on this board: { $changed } instead of { $right }.
verdict-gave-up = It gives up on this board, where the answer is { $right }.
verdict-right = Right answer on this board ({ $answer }), with { $times } times the pops: { $changed } against { $right }.
verdict-same = No difference on this board: the same pops, and the answer { $answer }.
answer-gave-up = none, it gave up
hunt-seeking = Tried { $count } boards…
hunt-shrinking = Found one. Shrinking it…
hunt-found = Found after { $count ->
        [1] 1 board
       *[other] { $count } boards
    }, then shrunk.
hunt-nothing = Tried { $count } boards, and none gave another answer. That does not show that the change is right.

## Questions

question-next-pop = Which state is popped next?
question-queued = Which moves will be queued?
question-marked = { $step }: which cell of visited will be marked?
reason-front = { $state }: it had waited longest, at the front of the queue.
reason-top = { $state }: it was pushed last, and lay on top.
reason-marked = { $cell }: the move leads to { $state }.
reason-queued = { $moves }: legal, and not marked yet.
reason-none-queued = None: no move leads to an unmarked state.
correction-marked = { $step } leads to { $state }, and that state was marked at pop { $pop }.
correction-untried = { $step } is never tried: an earlier move has won.

## Checking a trace

check-clean = No error in { $count ->
        [1] 1 pop
       *[other] { $count } pops
    }.
check-at-pop = First error at pop { $pop } (line { $line } of the trace).
check-at-end = First error at the end of the trace, after pop { $pop }.
check-repeats = Warning: { $count ->
        [1] 1 pop repeats
       *[other] { $count } pops repeat
    } an earlier state, first at pop { $pop }. Mark a state when you queue it.
mistake-outside = Impossible state: { $state } is outside the array.
mistake-impossible = Impossible state: nothing can stand at { $state }.
mistake-unreachable = No earlier pop leads to { $state } by a legal move.
mistake-order = Out of breadth-first order: { $state } is at depth { $depth }, while { $waiting } still waits at depth { $less }.
mistake-depth = Wrong depth: { $state } is at depth { $depth }, not { $printed }.
mistake-missed = Missed state: { $state }, at depth { $depth }, is never popped. Pop { $pop } leads to it by the move { $step }.
mistake-missed-start = Missed state: the start { $state } is never popped.
mistake-answer = Wrong answer: the pops are right, but it prints { $printed } instead of { $right }.
assumed-columns = Read as { $columns }, counting from { $base }.
assumed-vertical = Vertical is dir { $value }.
assumed-breaks-left = The third axis counts the breaks that are left.
assumed-breaks-from-one = The third axis counts from 1.
assumed-depth-from-one = The start has depth 1.
assumed-answer = The last line is the answer, { $answer }.
assumed-skipped = Skipped { $count ->
        [1] 1 line
       *[other] { $count } lines
    } with a lone number above the pops.
trace-no-pops = no pops found. Print one line per pop, with the numbers { $axes }
trace-width = line { $line } has { $found } numbers. A pop is { $axes } and perhaps a depth; for more, name them with --columns
trace-ragged = line { $line } has { $found ->
        [1] 1 number
       *[other] { $found } numbers
    }, not { $expected }
trace-columns = --columns { $given } must name each of { $axes } once; it may add depth, and _ for a number to ignore
trace-ambiguous = the columns can be read in several ways that disagree. Choose with --columns: { $lists }

## Reading

error-at = line { $line }, column { $column }: { $cause }
error-at-line = line { $line }: { $cause }
error-file-too-large = the input is larger than the limit of { $mebibytes } MiB
error-not-text = this is not text in UTF-8, UTF-16 or CP949
error-no-board = no board was found in it
error-row-count = the size line says { $said ->
        [1] 1 row
       *[other] { $said } rows
    }, the board has { $found }
error-col-count = the size line says { $said ->
        [1] 1 column
       *[other] { $said } columns
    }, the board has { $found }
error-row-width = this row has { $found ->
        [1] 1 cell
       *[other] { $found } cells
    }, not { $expected }
error-unknown-cell = “{ $cell }” is not a cell of { $puzzle }, which has { $known }
error-second-board = a second board starts here; give one at a time
error-stray-breaks = { $puzzle } has no K; only walls does
error-ambiguous = several puzzles fit these cells: { $puzzles }
error-syntax = not a valid scenario: { $detail }
error-did-you-mean = “{ $given }” is not known; did you mean “{ $nearest }”?
error-unknown-name = “{ $given }” is not one of: { $known }
error-missing-field = the field “{ $field }” is missing
error-newer-version = this scenario has version { $version }, from a newer bfscope; this one reads version { $known }
error-no-such-version = there is no scenario version { $version }; write version { $known }
error-link-damaged = the link is damaged or cut short; copy all of it again
error-link-too-large = too large for a link, which holds { $chars } characters and { $mebibytes } MiB unpacked; share a file instead
error-link-newer = this link has version { $version }, from a newer bfscope
error-order = the order “{ $given }” must have each of the letters { $letters } once
error-limit = the limit “{ $given }” must be a whole number up to 4294967295, or none
error-other-variation = { $puzzle } has no variation “{ $given }”; it has { $known }
fault-count = { $puzzle } needs { $wanted } “{ $cell }” ({ $thing }), and this board has { $found }
fault-not-straight = the three { $cell } cells are not one straight log
fault-blocked-corner = in { $puzzle } the corner { $cell } must be free, which is “{ $floor }”
fault-open-rim = the rim must be all wall, and { $cell } is not
fault-too-many-states = the visited array would have { $cells } cells; the limit is { $limit } (2^{ $power })
io-not-found = no such file or folder
io-not-allowed = permission denied, or read-only
io-full = the disk is full
io-folder = that is a folder
io-other = the system reports: { $detail }
notice-skipped = Skipped line { $line }: { $text }
notice-skipped-more = Skipped { $count ->
        [1] 1 more line
       *[other] { $count } more lines
    }.
notice-joined = There is no size line, so the rows from line { $line } on were read as part of the same board.

## Saving and exporting

save-failed = could not write { $file }: { $cause }
export-past-end = there is no pop { $pop }: this search has { $pops }
export-backwards = the range runs backwards, from pop { $from } to pop { $to }
export-too-long = { $frames } frames are too many for a GIF, which may have { $most }. Try pops { $from } to { $to }, or one pop as PNG
export-failed = the picture could not be encoded: { $detail }
export-progress = Drawing… { $percent }%

## The command line

cli-error = error: { $message }
cli-output-failed = could not write the output: { $cause }
cli-subcommand-first = put the subcommand first, and its file and flags after it
cli-reading-stdin = Reading standard input. End it with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-ask-puzzle = Say which with --puzzle.
cli-did-you-mean = Did you mean { $name }?
cli-two-stdins = the board and the trace cannot both come from standard input
cli-export-format = { $file } must end in .png, .svg or .gif
cli-export-range = --from and --to make a GIF; for PNG and SVG give --pop
cli-hunt-nothing-changed = nothing to hunt: change the search with --with or --limit, or give a program after --
cli-hunt-answers = Right answer: { $right }. With { $changes }: { $changed }.
cli-open = To see it: { $command }
cli-save-and-open = To see it, save the board as board.txt and run: { $command }
cli-program-unstartable = could not run { $program }: { $cause }
cli-program-running = Run { $run }, on a { $rows }×{ $cols } board…
cli-program-shrinking = Found one. Run { $run }, shrinking to { $rows }×{ $cols }…
cli-program-passed = The program was right on all { $count } boards. That is evidence, not proof; another --seed tries other boards.
cli-program-wrong = Wrong answer: the program printed { $answer }.
cli-program-crashed = The program crashed ({ $status }).
cli-program-timed-out = The program timed out after { $seconds } s. --timeout allows more.
cli-program-endless = The program's output was endless: it passed 1 MiB.
cli-program-silent = The program printed nothing, which is not a number.
cli-program-not-a-number = The program's output is not a number: { $output }
cli-program-right = Right answer: { $answer }.
cli-program-shrunk = Found and shrunk in { $runs ->
        [1] 1 run
       *[other] { $runs } runs
    }.
cli-program-half-shrunk = Found in { $runs } runs; shrinking was stopped early, so a smaller board may fail too.
cli-program-lookalike = It gives the same answers as { $flags }. { $sentences }
list-puzzles = Puzzles
list-variations = Variations, for --with
shelf-course = The course
shelf-boards = More boards

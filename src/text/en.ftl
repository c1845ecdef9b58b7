## Layers

layer-for-all = all states share one layer
layer-only = one layer
floor-name = Floor { $floor }
on-floor = on floor { $floor }

## What became of a move

outcome-queued = { $state } queued
outcome-at-back = { $state } queued at the back
outcome-at-front = { $state } queued at the front
outcome-pushed = { $state } pushed
outcome-seen = { $state } already visited
outcome-no-better = { $state } is no cheaper by this path
outcome-still = stays put: already visited
outcome-reached-before = { $state } was reached before
outcome-popped-later = { $state } is popped later
outcome-never-popped = { $state } is never popped
briefly-wins = solved
briefly-refused = illegal

## Steps and endings

step-start = Before the first pop: { $count ->
        [1] the start is
       *[other] { $count } starts are
    } in the queue.
step-taken = Pop { $pop } takes { $state } at depth { $depth }.
step-taken-cost = Pop { $pop } takes { $state } at a cost of { $depth }.
step-taken-vertex = Pop { $pop } takes { $state } at depth { $depth }.
step-goal = It is the goal.
step-at-limit = At the depth limit, no move is tried.
step-past-best = It cannot beat the goal already found.
step-outdated = It is outdated: a cheaper path to it has since been found.
step-none-queued = It queues nothing new.
step-queued = It queues { $count ->
        [1] one new state
       *[other] { $count } new states
    }.
step-pushed = New states pushed: { $count }.
step-both-ends = New entries at the front: { $front }. At the back: { $back }.
step-in-trace = In your trace:
ending-queue-empty = The queue is empty: no solution was found.
ending-counted = Vertices counted when the queue has run empty: { $count }.
ending-limit = The depth limit of { $limit } was reached with no solution.
ending-gave-up = The search gave up after queueing more than { $entries } entries.
ending-cut-short = The recording stops here, at its limit of { $mebibytes } MiB. The command “bfscope solve” still finds the answer.
ending-trace = The trace ends here.
ending-judge = The answer is { $answer }.
ending-prints = It prints { $answer }.
history-popped = depth { $depth }, queued at pop { $queued }, popped at pop { $popped }
history-waiting = depth { $depth }, queued at pop { $queued }, still waiting
history-left-waiting = depth { $depth }, queued at pop { $queued }, never popped
history-shared = never queued; { $other } marked its cell at pop { $pop }
history-stray = never queued; an illegal move marked it at pop { $pop }
history-unreached = not reached so far
history-not-in-trace = not in your trace up to here
history-in-trace = pop { $popped } of your trace
history-never-reached = never reached: the search has ended
history-impossible = not a valid state

## Panes

pane-board = Board
pane-visited = Visited
pane-queue = Queue
pane-stack = Stack
pane-deque = Deque
pane-code = Code
code-pops = pops { $first }–{ $last }
pane-inferred = visited, inferred from the pops
visited-cells = { $cells ->
        [1] 1 cell
       *[other] { $cells } cells
    }
visited-marked = { $cells ->
        [1] 1 cell
       *[other] { $cells } cells
    }, { $marked } marked
visited-of = in an array of { $lengths }
view-layers = Layers
view-stacked = Stacked
view-slices = Slices
view-nested = Whole array
view-matrix = Matrix
view-slice = One slice
view-per-cell = Per cell
view-tree = Tree
view-wave = On the board
view-array = Array
view-graph = Graph
view-by-depth = By depth
view-set = Set
view-menu = View
read-depth = Number: depth
read-cost = Number: cost
read-rings = Colours: rings of depth
read-parent = Arrow: where it came from
read-best-depth = Number: best cost so far
read-held = { $held } is here
read-nested = Outer grid: { $held }. Inner grid: { $other }.
read-matrix = Row: { $held }. Column: { $other }.
read-diagonal = Diagonal: both on one cell
read-slice = Number: depth, with { $other } there
read-per-cell = Number: how many states have { $held } on this cell.
read-per-layer = Number: how many states are on this cell.
read-only-one = A 2D array could keep only one.
read-one-piece = This array records only one of the two positions.
read-differs = only in this search
slices-empty = { $count ->
        [1] 1 empty slice
       *[other] { $count } empty slices
    }
slices-page = Slices { $first }–{ $last } of { $count }
slices-one-of = Slice { $first } of { $count }
slices-none = No cell is marked.
slices-new-mark = New mark in slice { $place }
line-page = Only { $first } to { $last }
set-as-array-briefly = Array: { $cells }
set-as-array = An array would need { $cells } cells
set-size = { $count ->
    [one] a set of 1 state
   *[other] a set of { $count } states
}
per-cell-too-large = This view counts arrays of up to { $limit } cells. Choose another view.
legend-popped = just popped
legend-queued = just queued
legend-waiting = in the queue
legend-done = done
legend-unreached = not reached
legend-impossible = impossible
legend-no-fit = no { $piece } fits here
legend-ghost = ghost: { $name }
legend-goal = goal
legend-one-state = one state
legend-many-states = several
queue-count = { $count } waiting
queue-more = { $count } more
queue-count-inferred = { $count } or more, inferred
queue-depth = depth { $depth }
queue-cost = cost { $depth }
queue-popped = popped
queue-front = front
queue-back = back
queue-top = top
queue-bottom = bottom
counter = pop { $pop } / { $pops }
counter-alone = pop { $pop }
timeline-depth = depth
timeline-cost = cost
tooltip-repeat = A duplicate: this state was queued before.
stale-note = The search has changed here since this note was written.
stale-question = The search has changed here since the question was written.
what-if-note = This note was written for the search before What if changed it.
what-if-question = The question here was written for the search before What if changed it.

## Variations and comparisons

mistake-wrong-end = The newest entry is popped, not the oldest.
mistake-marked-late = A state is marked when it is popped, not when it is queued.
mistake-never-marked = Nothing is ever marked.
mistake-start-unmarked = The start is not marked when it is first queued.
mistake-queued-twice = The same state is queued more than once.
mistake-missing-axis = The visited array has no axis for { $axes }.
mistake-drains-queue = The goal's depth is recorded, but the search continues until the queue is empty.
mistake-shared-rows = Every row is the same list object.
mistake-negative-index = In Python, a negative index counts from the end.
mistake-slow-list = A list is used as the queue. A deque's popleft() would not shift the items.
maybe-mistake = Possible cause: { $mistake }
same-answers = It gives the same answers as { $flags }.
title-stack = A stack, not a queue
title-mark-on-pop = Marking on pop
title-no-visited = No visited array
title-unmarked-start = Not marking the start
title-forget = Forget { $axis }
title-drain = Not stopping at the goal
axis-row = the row
axis-col = the column
axis-floor = the floor
axis-row-of = the row of { $piece }
axis-col-of = the column of { $piece }
change-limit = limit { $limit }
change-no-limit = no limit
change-order = Order: { $order }
side-right = Correct search
side-keeps = Remember { $axis }
side-mark-on-push = Marking on push
side-with-visited = With a visited array
side-trace = Your trace
side-changed = Changed search
side-ended-right = The correct search ends here. { $ending }
side-ended-changed = The changed search ends here. { $ending }
first-difference = The first difference, at pop { $pop }.
parting-shares-cell = { $state } was skipped, because { $other } had marked the same cell.
parting-stray-mark = { $state } was skipped, because an illegal move had marked it at pop { $pop }.
parting-requeues = { $state } is queued a second time, because it had not been marked.
parting-starts = The queue starts as { $changed }, but the correct one starts as { $right }.
parting-first-mark = { $state } was skipped because it was already marked, though this path to it is cheaper.
parting-rule = { $step } gives “{ $changed }”, but the correct search gives “{ $right }”.
parting-move = It tries { $changed }, but the correct search tries { $right }.
parting-edge = The list of { $from } lacks { $to }: that edge was stored only at its other end.
parting-pop = It pops { $changed }, the newest, but the correct search pops { $right }, the oldest.
parting-pop-outcome = After popping { $state }, it { $changed }, but the correct search { $right }.
parting-state = It pops { $changed }, but the other search pops { $right }.
parting-goes-on = The correct search stops here, but the changed one continues.
parting-stops = The changed search stops here, but the correct one continues.
pop-outcome-expanded = tries its moves
pop-outcome-goal = treats it as the goal
pop-outcome-at-limit = hits the depth limit
pop-outcome-past-best = skips it
verdict-wrong = Wrong answer on this board: { $changed } instead of { $right }.
verdict-wrong-depth = Wrong answer: a path of { $changed_depth } moves, not { $right_depth }. It counts the start too, so it prints { $changed } instead of { $right }.
verdict-gave-up = It gives up on this board, where the answer is { $right }.
verdict-right = Correct answer on this board ({ $answer }), with { $times } times as many pops: { $changed } versus { $right }.
verdict-same = No difference on this board: the same pops, and the answer { $answer }.
answer-gave-up = none, it gave up
hunt-seeking = Tried { $count } boards…
hunt-shrinking = Found one. Shrinking it…
hunt-found = Found after { $count ->
        [1] 1 board
       *[other] { $count } boards
    }, then shrunk.
hunt-nothing = Tried { $count } boards, and none gave a different answer. That does not prove the change correct.

## Questions

question-next-pop = Which state is popped next?
question-queued = Which moves add a state to the queue?
question-marked = The move is { $step }. Which cell gets marked?
question-next-pop-vertex = Which vertex is popped next?
question-queued-vertex = Which neighbours are queued?
reason-front = It is { $state }, which was at the front of the queue.
reason-top = It is { $state }, which was pushed last and so lay on top.
reason-pushed-front = It is { $state }: a zero-cost move put it at the front.
reason-marked = { $cell }: the move leads to { $state }.
reason-queued = The legal moves that lead to an unmarked state: { $moves }.
reason-cheaper = The moves that reach a new state, or an old one more cheaply: { $moves }.
reason-none-queued = None: no move leads to an unmarked state.
reason-queued-before-win = { $moves }. Then { $step } solves the puzzle, so no later move is tried.
reason-none-before-win = None: { $step } solves the puzzle, so no later move is tried.
correction-marked = { $step } leads to { $state }, and that state was marked at pop { $pop }.
correction-state = You chose { $state }: { $history }.
correction-untried = { $step } is never tried: an earlier move solved the puzzle.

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
trace-inferred = Its queue and visited are inferred from later pops.
rule-outside = Impossible state: { $state } is outside the array.
rule-impossible = Impossible state: { $state } is not a valid position.
rule-overlap = Impossible state: both pieces are on the same cell, { $cell }.
rule-no-board = Impossible state: { $state } does not contain each tile exactly once.
rule-unreachable = No earlier pop leads to { $state } by a legal move.
rule-overtaken = Too late: { $state } is at depth { $depth }, but { $rival } takes that cell at depth { $less }.
rule-order = Out of breadth-first order: { $state } is at depth { $depth }, while { $waiting } is still in the queue at depth { $less }.
rule-depth = Wrong depth: { $state } is at depth { $depth }, not { $printed }.
rule-missed = Missed state: { $state }, at depth { $depth }, is never popped, though pop { $pop } leads to it by the move { $step }. Is that move missing or wrongly rejected, was the state skipped as visited, or does the program pop from the back of the queue?
rule-missed-beside-twin = Missed state: { $state }, at depth { $depth }, is never popped. Either the move to it is missing, or it was mistaken for { $twin }: no two popped states differ only in that value.
rule-missed-start = Missed state: the start { $state } is never popped.
rule-start-hint = The first pop should be { $start }. If your program represents states differently, print them in this form. { $state }
rule-mask-hint = Is { $axis } printed in decimal, and does every move that needs one of its bits test that bit?
rule-goal-passed = Goal missed: { $state } is the goal, but the program did not stop. Check the goal test.
rule-win-passed = Goal missed: from { $state }, the move { $step } solves the puzzle, but the program did not stop. Check the goal test and the depth limit.
rule-answer = Wrong answer: the pops are correct, but it prints { $printed } instead of { $right }.
rule-word = Wrong answer: it prints { $number }, but the judge expects { $word }.
rule-answer-too = The answer is wrong too: { $printed } instead of { $right }.
assumed-columns = Read as { $columns }, counting from { $base }.
assumed-named-columns = Read as { $columns }, with each vertex by its name.
assumed-choice = In { $axis }, { $value } is { $name }.
assumed-by-cell = No column says whose state each pop is, so a pop counts as the { $name }'s if the { $name } reaches that cell first.
assumed-in-turn = No column says whose state each pop is, so the { $name }'s search is taken to begin at the last pop of its start.
assumed-counts-down = The axis { $axis } counts what is left.
assumed-counts-from-one = The axis { $axis } counts from 1.
assumed-first-depth = The start has depth { $depth }.
assumed-hidden = No column has { $axis }, so it is worked out from the moves.
assumed-answer = It printed the answer { $answer }.
assumed-skipped = Skipped { $count ->
        [1] 1 other line
       *[other] { $count } other lines
    } above or below the pops.
trace-no-pops = no pops found. Print one line per pop, with the numbers { $axes }
trace-width = line { $line } has { $found } numbers. A pop is { $axes } and an optional depth; name any other columns with --columns
trace-ragged = line { $line } has { $found ->
        [1] 1 number
       *[other] { $found } numbers
    }, not { $expected }
trace-columns = --columns { $given } must name each of { $axes } once; it may add depth, and _ for a number to ignore
trace-several-cases = line { $line } does not match the lines above it. A trace must cover one test case, so run the program on that case alone
trace-ambiguous = the columns can be read in several ways, with different results. Choose one with --columns
trace-if-columns = With --columns { $list }, at pop { $pop }: { $error }

## Reading

error-at = line { $line }, column { $column }: { $cause }
error-at-line = line { $line }: { $cause }
error-file-too-large = the input is larger than the limit of { $mebibytes } MiB
error-browser-bytes = this is over { $kibibytes } KiB, the most that a browser can read of such input without freezing
error-too-many-lines = the input has more than { $limit } lines
error-too-many-boards = the input has more than { $limit } boards
error-not-text = this is not text in UTF-8, UTF-16 with a BOM, or CP949; save it as UTF-8
error-no-board = no board was found in the input
error-no-board-in-program = this is a program, and none of its comments, strings or arrays is a board. To step through it, use bfscope watch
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
error-empty-cell = a cell has no value; free cells need a symbol too
error-second-board = a second board starts here
error-unwanted-k = problem { $problem } has no K; for a board with one, name the puzzle { $puzzle }
error-unclear-k = this { $k } may be K, which would change the answer; write “k = { $k }”, or remove it
error-two-ks = K is given as { $first } and as { $second }; remove one
error-floor-height = the floors differ in their number of rows: { $found } here, and { $expected } on floor 0
error-case-count = the number of cases is given as { $said }, but the input has { $found }
error-edge-count = the number of edges is given as { $said }, but the lines below have { $found }
error-size-or-edge = If the first two numbers are an edge and no sizes, put a dash between them
error-vertex-count = a graph has from 1 to { $limit } vertices
error-vertex-range = there is no vertex { $number }: the vertices are { $first } to { $last }
error-no-such-vertex = no vertex is called “{ $name }”
error-not-an-edge = this line of the graph is no edge. Write “1 2”, “A - B”, “A -> B” or “A: B C”, with quotes around a name that has a sign in it
error-weights = these edges have weights, and BFS counts only edges. Take the weights out, or watch a program of your own that uses them
error-edge-calls = such a call may add its edge one way or both. Write “0 - 1” or “0 -> 1”, or watch the whole program
error-graph-cases = the input has { $count } graphs. Keep one of them, from its line “N M” on
error-paths-or-lists = these arrows may be paths or adjacency lists. Write a list as “0: 1 2”, or one arrow on each line
error-places = the graph has { $vertices } vertices, but there are places for { $found }
error-input = the input of { $puzzle } is { $input }
error-no-such-case = there is no case { $given }; the input has { $count }
error-no-k = { $puzzle } has no K; the puzzles with one are { $others }
error-ambiguous = several puzzles fit these cells: { $puzzles }
error-syntax = not a valid scenario: { $detail }
error-did-you-mean = “{ $given }” is not known; did you mean “{ $nearest }”?
error-unknown-name = “{ $given }” is not one of: { $known }
error-unclear-none = None has no clear meaning for “{ $field }”; give a value, or leave the field out
error-too-many-bookmarks = a scenario may have at most { $limit } bookmarks
error-missing-field = the field “{ $field }” is missing
error-twin-bookmarks = two bookmarks are at the same point in pop { $pop }; merge their notes, or give one of them “moves”
error-newer-version = this scenario has version { $version }, from a newer bfscope; this one reads version { $known }
error-wrong-version = a scenario with a board cannot have version { $version }; write version 1
error-link-damaged = the link is damaged or cut short; copy all of it again
error-not-a-scenario = it is not a scenario
error-no-lessons = the folder holds no scenario that can be read. A course is a folder of .ron files
error-folder-too-large = the folder is too large for a course, which is limited to { $files } scenarios, { $mebibytes } MiB, and ten times as many files in all
error-no-index = its { $file } could not be fetched. Write it with “bfscope list FOLDER > FOLDER/{ $file }”, and publish it with the folder
error-two-questions = the bookmark at pop { $pop } has both “question” and “ask”, and may have only one
error-bad-choices = the question at pop { $pop } may have up to { $most } choices, and “right” must be the number of one of them, counting from 1
error-bad-staging = at pop { $pop }, “ghost” and “path” must each list one value for each axis, and “arrow” two such lists
error-no-such-lesson = it lists “{ $name }”, which is neither in the folder nor a bundled lesson
error-several-lessons = it lists “{ $name }”, which several lessons are called; write its folder and its file name
error-listed-twice = it lists “{ $name }” twice, and only the first counts
error-order-in-chapter = the order of a course goes in its top folder, and not in a chapter
course-damaged = Left out { $file }: { $cause }
course-misordered = In { $file }, one name is skipped: { $cause }
course-more-damaged = The list of lessons names the other files that were left out.
course-lost = The course was lost when the page reloaded. Open its folder again to continue.
failed-course = The course could not be opened
action-open-course = Open a folder…
error-link-too-large = too large for a link, which holds { $chars } characters and { $mebibytes } MiB unpacked; share a file instead
error-link-newer = this link has version { $version }, from a newer bfscope
error-order = the order “{ $given }” must contain each of the letters { $letters } exactly once
error-order-of-graph = a graph has no move order. To try its neighbours in another order, write it as adjacency lists such as “A: C B”
error-limit = the limit “{ $given }” must be a whole number up to 4294967295, or none
error-other-variation = this puzzle has no variation “{ $given }”; it has { $known }
input-cases = the number of cases, and for each the side length, “row col” of the start and “row col” of the goal
input-graph = “N M”, perhaps with a start and a goal, and then M lines “a b”; or lines such as “A - B”, “A -> B” or “A: B C”
input-line = two non-negative integers, “N K”
input-fixed = { $side } rows of { $side } numbers
input-floors = “cols rows floors”, and then the rows of each floor in turn
input-k-first = K, then “cols rows”, and then the rows
input-sized = “{ $numbers }”, and then the rows
input-side = the side length, and then the rows
hint-without-k = If “{ $floor }” is a free cell on this board, it is { $puzzle } with K = 0. Add a line “k = 0” below it, and leave the puzzle unnamed.
hint-puzzles = The puzzles, with their numbers on Baekjoon Online Judge: { $puzzles }.
fault-count = { $thing }: { $wanted ->
        [1] 1 cell
       *[other] { $wanted } cells
    } needed (“{ $cell }” in { $puzzle }), and this board has { $found }
fault-not-straight = the three { $cell } cells are not one straight { $thing }
fault-blocked-corner = in { $puzzle } the corner { $cell } must be free, which is “{ $floor }”
fault-open-rim = every border cell must be a wall, but { $cell } is not
fault-off-board = ({ $row }, { $col }) is not on a board of side { $side }; rows and columns count from 0
fault-wrong-size = a board of { $puzzle } is { $side }×{ $side }
fault-too-many-states = the visited array would have { $cells } cells; the limit is { $limit } (2^{ $power })
io-not-found = no such file or folder
io-not-allowed = permission denied, or read-only
io-full = the disk is full
io-too-large = the file would be too large; bfscope opens at most { $mebibytes } MiB
io-folder = that is a folder
io-other = the system reports: { $detail }
notice-skipped = Skipped line { $line }: { $text }
notice-skipped-more = Skipped { $count ->
        [1] 1 more line
       *[other] { $count } more lines
    }.
notice-joined = There is no size line, so the rows from line { $line } on were read as part of the same board.
notice-k = Took K = { $k } from line { $line }.
notice-walls-like-comment = The “#” that starts each row was read as a wall. If it starts a comment, remove it.
notice-first-case = The input has { $count } cases. This is the first.
notice-from-source = Read the board from the comment, string or array at line { $line }.

## Saving and exporting

save-failed = could not write { $file }: { $cause }
export-past-end = there is no pop { $pop }: this search has { $pops }
export-cut-short = the recording stops at pop { $pops }, at its limit of { $mebibytes } MiB
export-backwards = the range runs backwards, from pop { $from } to pop { $to }
export-too-long = { $frames } frames are too many for a GIF, which may have { $most }. Try pops { $from } to { $to }, or one pop as PNG
export-too-much-motion = a GIF in motion may have { $most } pops. Try pops { $from } to { $to }, or leave the motion out
export-failed = the picture could not be encoded: { $detail }
export-missing-glyphs = No font here has these characters, so the picture shows boxes for them: { $chars }
export-progress = Drawing… { $percent }%
sheet-number = Sheet { $number }
sheet-key = Answer key
sheet-name = Name
sheet-ends = From { $start } to { $goal }
sheet-order = Try the moves in this order: { $moves }.
sheet-order-graph = The neighbours of a vertex are tried in the order of its list.
sheet-graph-ends = Start: { $start }. Goal: { $goal }.
sheet-graph-start = Start: { $start }.
sheet-program = Follow this program by hand. Its queue is the variable “{ $queue }”.
sheet-input = Input:
sheet-output = What does the program print?
sheet-values-how = Write what it holds for each vertex when pop { $to } is over.
sheet-table-vertices = Fill in a row for each pop, as in the first.
sheet-loop = Mark a state when you queue it, and never queue a marked state.
sheet-loop-costs = Queue a state if it is new or cheaper than before: at the front after a zero-cost move, otherwise at the back. Skip a popped state if a cheaper path to it has since been found.
sheet-stop-goal = Stop when you pop the goal.
sheet-stop-move = Stop as soon as a move solves the puzzle.
sheet-stop-empty = Continue until the queue is empty.
sheet-possible-slices = Of its { $count } slices, those that are all grey are left out.
sheet-changes = This search has the following changes, which override the rules above. { $changes }
sheet-limit = A path may have at most { $limit } moves.
sheet-no-limit = A path may have any number of moves.
sheet-table = The pops
sheet-table-how = Fill in a row for each pop, as in the first. Write a state as { $form }.
sheet-rows = its rows, with 0 for the blank
sheet-pop = Pop
sheet-popped = State popped
sheet-depth = Depth
sheet-cost = Cost
sheet-queue = Queue afterwards, front first
sheet-stack = Stack afterwards, top first
sheet-queued = States queued, in order
sheet-start = Start
sheet-before = Before
sheet-before-how = The top row shows the states waiting before that pop, each followed by @ and its depth.
sheet-queued-how = When you pop a state, cross it out in the last column. The states not crossed out are still waiting.
sheet-none = With no solution, the program prints { $none }.
sheet-loop-late = Mark a state only when you pop it, and never queue a marked state. If you pop a state again, try its moves again.
sheet-loop-unmarked = Mark nothing, and queue every state that a legal move leads to.
sheet-for-first = For the board of sheet 1:
sheet-own-for-first = Your own questions are on every sheet, but their answers were written for the board of sheet 1.
sheet-array-how = Write the depth in each cell that is marked by the end of pop { $to }. The marks up to pop { $from } are already filled in.
sheet-grey = No state uses a grey cell.
sheet-directions = In a grid, { $down } goes down and { $across } across.
sheet-set-how = Write the states that are in the set by the end of pop { $to }. Those up to pop { $from } are already filled in.
sheet-some-slices = Of its { $count } slices, only those that get a mark are drawn.
sheet-questions = Questions
sheet-at = At pop { $pop }:
sheet-after = After pop { $pop }:
sheet-at-start = Before the first pop:
sheet-ending = How does the search end, and what does the program print?
sheet-too-long = that is too long for paper: a worksheet may have { $most } pops. Try a range, such as pops { $from } to { $to }
sheet-too-late = by then too many cells are marked to fit on paper. Try another range, such as pops { $from } to { $to }
sheet-board-too-large = the board is too large for paper, which takes about 50×50 cells and 12 floors
sheet-no-pops = this search has no pops to write down
sheet-few-variants = only { $found } of { $wanted } different boards with a similar number of pops could be found. Ask for fewer, or use a larger board
sheet-run-variants = a saved run has only the one input that it was run on, so its worksheet has no variants
sheet-own-left-out = Some of your own questions are left out, since they were written for another board or search.
export-worksheet = Worksheet
export-key = Answer key
export-variants = Different boards
export-seed = Seed
export-worksheet-how = An A4 PDF to fill in by hand. Export it again with the same numbers to get its answer key.
cli-worksheet-format = { $file } must end in .pdf

## The command line

cli-error = error: { $message }
cli-output-failed = could not write the output: { $cause }
cli-subcommand-first = put the subcommand first, and its file and flags after it
cli-reading-stdin = Reading standard input. End it with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-ask-puzzle = Choose one with --puzzle.
cli-other-case = --case N picks another.
cli-ask-case = Choose one with --case N.
cli-did-you-mean = Did you mean { $name }?
cli-two-stdins = the board and the trace cannot both come from standard input
cli-export-format = { $file } must end in .png, .svg or .gif
cli-export-range = --from and --to make a GIF; for PNG and SVG give --pop
cli-export-motion = --motion needs a GIF
cli-no-code = there is no complete program for { $puzzle }. These puzzles have one: { $known }
cli-code-square = The program reads a square board, as in the original problem, so it cannot read this one.
cli-code-graph = The program reads a graph as a judge gives it: “N M”, any start and goal, and then undirected edges between 1 and N.
cli-hunt-nothing-changed = nothing to hunt: change the search with --with or --limit, or give a program after --
cli-hunt-answers = Correct answer: { $right }. With { $changes }: { $changed }.
cli-open = To see it: { $command }
cli-save-and-open = To see it, save the board as board.txt and run: { $command }
cli-program-unstartable = could not run { $program }: { $cause }
cli-program-interpreter = If it is a script, put its interpreter first, as in: node { $program }. A compiled program in this folder needs ./ before its name.
cli-program-stub = { $program } is not installed: Windows has only a placeholder of that name. For Python, try py
cli-program-several = { $first } and { $second } are two programs, and a hunt judges one. Hunt them one at a time
cli-program-always-fails = the program fails in the same way with no input at all ({ $status }), so no board is the cause:
cli-program-running = Run { $run }, on a board of { $size }…
cli-program-shrinking = Found one. Run { $run }, shrinking to { $size }…
cli-program-passed = The program was correct on all { $count } boards. That is evidence, not proof; another --seed tries other boards.
cli-program-wrong = Wrong answer: the program printed { $answer }.
cli-program-crashed = The program crashed ({ $status }).
cli-program-timed-out = The program timed out after { $seconds } s. --timeout allows more.
cli-program-memory = The program needed more than { $limit } MiB of memory, and was stopped. --memory allows more.
cli-program-endless = The program printed too much: its output passed 1 MiB.
cli-program-silent = The program printed nothing; a number was expected.
cli-program-not-the-word = The program's output is neither a number of steps nor { $word }: { $output }
cli-program-not-a-number = The program's output is not a number: { $output }
cli-program-right = Correct answer: { $answer }.
cli-program-k-hint = The first line had K. If your program reads no K, add --no-k.
cli-program-unread-input = It prints the same output with no input at all. If it opens a file, name that input.txt, with no folder.
cli-program-shrunk = Found and shrunk in { $runs ->
        [1] 1 run
       *[other] { $runs } runs
    }.
cli-program-half-shrunk = Found in { $runs } runs; shrinking was stopped early, so a smaller board may fail too.
cli-program-left-out = { $count ->
    [one] One large board was
   *[other] { $count } large boards were
} left out, up to { $size }: the program would take too long. --timeout { $timeout } tries them too.
cli-program-totals = Slowest run: { $seconds } s, on a board of { $size }. Peak memory: { $megabytes } MB.
cli-program-limits = The judge allows { $seconds } s and { $megabytes } MB, and often more for Python and Java.
cli-program-slow = Too slow: its time grows faster than the search. A board of { $small } took { $small_seconds } s. This one, of { $large }, is { $times } times the work and took { $large_seconds } s.
cli-program-slow-timed-out = Too slow: its time grows faster than the search. A board of { $small } took { $small_seconds } s. This one, of { $large }, is { $times } times the work and was stopped after { $large_seconds } s.
cli-program-second-case = That answer is for the second case. Are the queue and visited cleared between cases?
cli-program-not-two-numbers = The output for two cases is not two lines with a number each: { $output }
cli-program-function = { $file } defines { $name } and never calls it, so it prints nothing. Call { $name }, and make sure that the board is read from standard input and the answer printed. The input is: { $input }
cli-program-seen = Seen while watching it run:
cli-also-fails = It fails on your board in { $file }.
cli-also-unfair = { $file } has a board outside the problem's constraints. It is tried anyway.
cli-also-skipped = Skipped { $file }: { $cause }
cli-also-empty = { $folder } holds no board of this puzzle
list-puzzles = Puzzles
list-variations = Variations, for --with
cli-no-display = there is no display to open the window on. Run bfscope on a desktop, or use solve, trace or export, which need none
cli-no-graphics = the window could not be opened ({ $detail }). Install or update the graphics driver (on Debian and Ubuntu: libgl1-mesa-dri, libegl1 and libxkbcommon-x11-0), or use solve, trace or export, which need none

## Rules

rules-judge = Baekjoon Online Judge { $problem }. The input is { $input }. With no solution, print { $none }.
rules-input = Input: { $input }.

## Actions

keys-time = Stepping
keys-view = Viewing
keys-teach = Teaching
keys-files = Boards and files
keys-more = { $ctrl }V pastes a board, a scenario, a link or a trace. 1 to 9 answer a question. Tab reaches every button. The wheel zooms, and dragging pans.
action-forward = Step forward
action-back = Step back
action-forward-move = One move forward
action-back-move = One move back
action-play = Play or pause
action-first = To the start
action-last = To the end
action-go-to = Go to a pop…
action-until = Run until…
action-step-size = Change step size
action-faster = Faster
action-slower = Slower
action-path = Replay the path
action-inspect = Select the next state
action-escape = Close or leave
action-next-view = Next view of visited
action-by-depth = Lay a graph out by depth, or back
action-swap-held = Hold the other piece
action-enlarge-board = Enlarge the board
action-enlarge-visited = Enlarge visited
action-enlarge-queue = Enlarge the queue
action-enlarge-code = Enlarge the code
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-zoom-reset = Reset zoom
action-pan-left = Pan left
action-pan-right = Pan right
action-pan-up = Pan up
action-pan-down = Pan down
action-queue-on = Later in the queue
action-queue-back = Earlier in the queue
action-picker = Lessons
action-next-note = Next note
action-previous-note = Previous note
action-next-lesson = Next lesson
action-predict = Predict
action-other-question = Another question
action-what-if = What if…
action-difference = First difference
action-lesson = Notes
action-add-bookmark = Bookmark this pop
action-code = Code
action-code-language = Python, Java or C++
action-cost = Cost of visited
action-rules = Rules
action-present = Present
action-language = 한국어
action-theme = Light or dark
action-motion = Motion
motion-on = Each step is shown in motion.
motion-off = Motion is off.
action-keys = Keys
action-edit = Edit
action-undo = Undo
action-redo = Redo
action-open = Open a file…
action-save = Save
action-save-as = Save as…
action-export = Export a picture…
action-paste = Paste…
action-copy-board = Copy the board
action-copy-link = Copy link
action-check-trace = Check my trace…
action-larger = Everything larger
action-smaller = Everything smaller
action-usual-size = Default size
action-quit = Quit

## The window

ok = OK
cancel = Cancel
close = Close
discard = Discard
menu-more = More
menu-link-base = Address for links…
leave-present = Leave Present
timeline = Timeline
size-move = move
size-pop = pop
size-depth = depth
speed = { $steps }/s
view-held = Hold { $piece }
all-panes = Show all the panes
show-all = Show all
show-close-up = Close-up
searching = Searching…
working = Working…
offer-step = Step  →
offer-reveal = Reveal  →
offer-next-question = Next question  →
offer-course = Start the course
welcome = Breadth-first search, one pop at a time. Press → to step through this one yourself, or start the course.
offer-path = Shortest path
offer-its-path = Its path
offer-replay = Replay
offer-read-on = Read on
offer-queued-at = Go to pop { $pop }
offer-first-error = First error
offer-close-trace = Close the trace
path-moves = Path: { $moves }
edge-to = Edge to { $vertex }
edge-queued = { $vertex } is new, so it joins the queue.
edge-pushed = { $vertex } is new, so it goes on the stack.
edge-again = { $vertex } has no mark, so it is added once more.
edge-loop = This edge leads from { $vertex } to itself.
edge-back = { $vertex } is already visited: the search came from there.
edge-taken = { $vertex } is already visited: { $first } reached it first, so this edge is not in the tree.
edge-seen = { $vertex } is already visited.
step-queued-vertices = It queues { $count ->
        [1] vertex
       *[other] vertices
    } { $vertices }.
step-pushed-vertices = It pushes { $count ->
        [1] vertex
       *[other] vertices
    } { $vertices }.
reason-queued-vertex = The neighbours that have no mark yet: { $moves }.
reason-all-vertices = With no visited, every neighbour: { $moves }.
reason-none-queued-vertex = None: every neighbour is marked already.
no-path = There is no path to show. Click a state to see the path that reached it.
hidden-while-predicting = Later steps are hidden while a question is open or Predict is on.
no-more-notes = There are no more notes.
no-more-lessons = This is the last lesson.
no-difference = No difference or error has been found.
nothing-compared = Nothing is being compared. Choose a change under “What if…”.
choice-none = None
hint-queued = Select all that apply, then reveal.
quiz-right = Correct.
quiz-wrong = Not quite.
quiz-repeat = The answer was already shown, so this question is not scored.
quiz-no-other = There is no other question here whose answer is still hidden.
quiz-score = Score: { $right } of { $asked }.
quiz-final-score = Final score: { $right } of { $asked }.
edit-not-valid = This board cannot be searched yet.
edit-follows = The search reruns after each edit.
browser-states = The visited array has over { $limit } cells, the most that a browser can search without freezing.
browser-go-on = Continue anyway? The page will not respond until it is done. The desktop app has no such limit.
edit-hand = Walls and dragging
edit-hand-hint = Click or drag to add and remove walls. Drag a piece to move it.
edit-turn-hint = Click a long piece to turn it.
edit-stamp-hint = Click a cell to place: { $thing }. Right-click to erase.
edit-keyboard-hint = By keyboard: { $ctrl }arrows choose a cell, and Enter clicks it.
edit-graph-keyboard-hint = By keyboard: { $ctrl }arrows choose a vertex, and Enter clicks it.
edit-paste-hint = { $ctrl }V pastes a board from anywhere.
edit-rows = Rows
edit-cols = Columns
edit-tiles-hint = Drag a tile onto another to swap them. A click swaps it with the blank.
edit-graph-hint = Drag a vertex to move it. Click two vertices to add the edge between them, or to remove it. Click an empty spot to add a vertex.
edit-graph-large = This graph is too large to be drawn whole. Change its text, and paste it again.
edit-vertex = Vertex { $vertex }:
edit-no-vertex = Click a vertex to make it the start or the goal, or to remove it.
edit-make-start = Start
edit-make-goal = Goal
edit-remove-vertex = Remove
edit-add-vertex = Add a vertex
edit-arrange = Arrange anew
edit-ends-hint = Drag the start or the goal, or type their positions.
edit-end-col = column
edit-end-row = { $thing }: row
edit-side = Side
edit-floors = Floors
edit-random = Random board
edit-seed = Seed
edit-clear = Clear
edit-new = New board…
edit-random-made = A solvable board from seed { $seed }.
edit-random-none = No solvable board of this size was found. Try a larger one.
what-if-intro = Tick a mistake to run it beside the correct search, and see where the two diverge.
what-if-hunt = Find a counterexample
what-if-reset = Reset
what-if-order = Move order. Click a move to try it earlier.
what-if-limit = Depth limit
what-if-at-most = at most
what-if-compare = Show the correct search too
lesson-title = Title
lesson-notes = What to say before the first pop
lesson-note = What to say at this pop
lesson-empty = A bookmark saves a pop, a view and a note, and can ask a question. N goes to the next.
lesson-pop = Pop { $pop }
lesson-opens-at-start = Opens at the start
lesson-opens-at = Opens at pop { $pop }
lesson-open-at-start = Open it at the start
lesson-open-here = Open it at the current pop
lesson-move = Move it to the current pop
lesson-delete = Delete
show-menu = Show
show-ghost = A ghost of a state
show-path = The path to a state
show-arrow = An arrow between two cells
show-both = From here on: both searches
show-correct = From here on: the correct search
show-changed = From here on: the changed search
point-ghost = Click the state to show as a ghost.
point-path = Click the state that the path leads to.
point-tail = Click where the arrow starts.
point-head = Click where the arrow ends.
point-how = A cell of the board or of visited will do, or a card of the queue. Esc cancels.
point-no-path = No path has reached that state by this pop.
lesson-taken = Another bookmark is already here.
lesson-translated = The text in the other language is separate. K switches to it.
lesson-some-bookmarks = Bookmarks { $first } to { $last } of { $count }, around the current pop.
lesson-text-not-shown = This text has more than { $limit } characters. It is kept in full, and can be edited in the file.
lesson-full = A lesson may have at most { $limit } bookmarks.
text-too-long = A text may have at most { $limit } characters. The old text was kept.
lesson-stale = The search has changed here since this note was written.
lesson-confirm = It is still true
ask-nothing = No question
ask-next-pop = Ask: next pop
ask-queued = Ask: moves
ask-marked = Ask: mark
ask-own = Ask: your own
lesson-question = Your question
lesson-answer = Its answer
lesson-reason = Why that is the answer
lesson-choice = Choice { $number }
lesson-right = Choice { $number } is correct
lesson-blank-choice = Choice { $number } is still blank.
lesson-add-choice = Add a choice
lesson-remove-choice = Remove choice { $number }
lesson-translate = Edit English text only
quiz-answer = Answer: { $answer }
quiz-stale-answer = The answer before the search changed: { $answer }
dialog-picker = Lessons and boards
picker-paste-hint = Or paste a board with { $ctrl }V.
picker-recent = Recent:
picker-find = Find a lesson by its number or its words
picker-none = No lesson matches.
picker-classes = Classes of 50 minutes:
dialog-go-to = Go to a pop
dialog-until = Run until…
go-to-number = Number of the pop
go-to-not-a-number = Type a whole number.
go-to-go = Go
failed-file = The file cannot be read
failed-board = The board cannot be read
failed-scenario = The scenario cannot be read
failed-link = The link cannot be opened
failed-trace = The trace cannot be checked
failed-saving = The scenario was not saved
failed-exporting = The picture was not exported
failed-sharing = The link was not created
dialog-which-puzzle = Which puzzle is this?
which-puzzle = The input alone does not identify the puzzle. Choose the one you mean.
which-puzzle-not = It cannot be these:
which-case-more = Only the first { $count } are listed. Paste a later one by itself.
which-case-one = { $number }. Line { $line }: { $start }
which-case = The input has { $count } cases. Choose the one to open.
dialog-which-case = Which case?
dialog-unsaved = Save your edits first?
dialog-file-changed = The file has changed
file-changed = { $file } was changed by another program or window after it was opened here. Replacing it loses those changes.
unsaved = “{ $title }” has edits that are not saved.
dialog-recover = Recover unsaved edits?
recover = bfscope was closed before the edits to “{ $title }” were saved.
recover-yes = Recover
recover-later = Ask me next time
dialog-path = Type the file's path
path-name = Path
path-exists = That file exists.
path-replace = Replace it
path-open = Open
saved = Saved { $file }
save-over-board = { $file } is not a scenario, so it was left as it is. Choose another name.
not-valid-yet = the board is not valid yet: { $fault }
draft-failed = Recovery is off: no backup of your edits could be saved ({ $cause }). Save soon.
copied-board = The board is on the clipboard, in the judge's format.
copied-link = The link is on the clipboard.
copy-by-hand = This browser does not let the page copy. Copy the text from here.
paste-by-hand = Paste a board, a link or a trace here.
trace-left-out = Your trace is not included. Share it as a separate file.
dialog-link = Where should links open?
link-base-why = Give the address at which you publish the web build. With no address, the link opens only when it is pasted into bfscope.
link-base = Address of the web build
dialog-export = Export
export-all = All panes
export-bare = The figure alone, with no words or timeline
export-motion = Show each pop in motion
export-from = From pop
export-to = to pop
export-this-pop = Pop { $pop }, in the current view, theme and language.
export-go = Export
dialog-trace = Check my trace
trace-how = Run your program on this board and have it print one line at each pop: the depth, then { $axes }.
trace-text = Paste the lines here
trace-long = { $lines } lines.
trace-columns-field = Column order (optional): depth,{ $axes }
trace-check = Check
trace-offer-why = It could also be a trace of the board that is open.
trace-offer = Check it as a trace

## Watching a program

action-program = Program
cli-watch-it = To watch your program on it: { $command }
dialog-watch = Run this program?
failed-running = The program was not run
error-events-damaged = the recorded events are damaged
error-run-has-no-board = this is a watched run, not a board. Use it with the window, trace or export
watch-warning = It will run on this computer with your full permissions. There is no sandbox, so run only what you trust.
watch-input = Input
watch-input-how = The program's input. Type it, paste it, or drop a file here.
watch-run = Run
watch-only-board = Only open its board
watch-stop = Stop the program
watch-again = Run again
watch-changed = The source has changed: run again
watch-input-changed = The input has changed: run again
watch-return = Back to my program
watch-compiling = Compiling { $file }…
watch-running = The program is running…
watch-no-settings = A watched run is a recording, so its board and its search cannot be changed.
watch-out-is-no-run = { $file } is not a saved run, so it was left as it is. Choose another name for --out
watch-source-too-large = { $file }: a source file may be at most { $limit } MiB
watch-input-too-large = the input may be at most { $limit } MiB
watch-which-language = { $file }: cannot tell its language. End its name in .py, .java or .cpp
watch-install-python = Python 3 is not installed, or is older than 3.8. Install it from python.org or your package manager, so that python3 or py runs
watch-install-java = no JDK of version 11 or later is installed. Install JDK 11 or later, such as Temurin or default-jdk, so that java and javac run
watch-install-cpp = no C or C++ compiler is installed. Install g++ or clang++: build-essential on Ubuntu, xcode-select --install on macOS, or MSYS2 on Windows
watch-does-not-compile = { $file } does not compile:
watch-compile-timed-out = { $file } took too long to compile
watch-no-main = { $file } needs a main that reads the input and calls your solution
watch-cannot-start = could not start the program: { $cause }
run-ended = The program has no more pops, and exits normally.
run-failed = The program failed, with status { $status }.
run-killed = The program crashed, with signal { $signal }.
run-timed-out = The program ran out of time, and was stopped.
run-too-much-output = The program printed or wrote more than { $limit } MiB, and was stopped.
run-too-much-memory = The program needed more than { $limit } MiB of memory, and was stopped.
run-stopped = The program was stopped.
run-was-at = It was at line { $line }.
run-was-after = It had passed line { $line }. { $words }
run-unwatched = The program ran, but could not be watched: this source could not be instrumented.
run-no-search = No search was seen: nothing was popped from a queue that the program also pushes to.
run-no-search-recursion = No search was seen: { $function }, at line { $line }, is recursive, so there is no queue to draw.
run-no-search-ended = No search was seen: the program ended at line { $line }, before its first pop.
run-no-search-unpopped = No search was seen: line { $line } pushes to { $queue }, but the program ended before its first pop.
run-doubt = From pop { $first } to pop { $last }, the picture of { $name } may be wrong: it changed in a way that could not be tracked.
run-not-exact = No conclusions are drawn from this run. A smaller input is checked more closely.
run-start-added = The program never pushes its start, which is drawn as the first pop.
run-dropped = { $count ->
    [one] 1 item leaves the queue without a pop.
   *[other] { $count } items leave the queue without a pop.
}
run-changed = { $count ->
    [one] 1 item changes while it waits.
   *[other] { $count } items change while they wait.
}
run-which-beside = Also show
run-other-problem = Not this problem
run-clean-until-failure = { $rules }, it had made no wrong pop before it failed.
run-clean-but-unread = { $rules }, no pop is wrong, but the output is not one answer and was not checked.
run-unjudged-not-exact = It was not checked against “{ $puzzle }”, since the recording is not exact.
run-unjudged-pops = It was not checked against “{ $puzzle }”, since it has more than { $limit } pops.
run-unjudged-states = It was not checked against “{ $puzzle }”, since the board has more than { $limit } states.
run-unjudged-input = It was not checked against “{ $puzzle }”, since the input is not a board of that puzzle.
run-unjudged-searches = It was not checked against “{ $puzzle }”, since it runs several searches. If they are test cases, run it on one.
run-board-input = Board in the input
run-board-written = Board with the writes to { $name }
run-board-read = { $name }, as read at pop { $pop }
run-board-as-input = As in the input. Zoom in to see its current contents.
map-size = { $count } marked
run-unjudged-items = It was not checked against “{ $puzzle }”, since its items could not be read as that puzzle's states.
offer-judge = Check as “{ $puzzle }”
watch-offer-puzzle = To check it as “{ $puzzle }”, add --puzzle { $name }.
cell-holds = { $cell } holds { $value }
cell-replaced = { $cell } holds { $value }, in place of { $old }
legend-unmarked = not marked
legend-written = written, not queued
read-values = In each cell: what { $name } holds
read-our-depth = Marked flags. Number: bfscope's depth
set-by-our-depth = by bfscope's depth
queue-count-with-sentinels = { $count } + { $sentinels ->
    [one] 1 sentinel
   *[other] { $sentinels } sentinels
}
history-dropped = depth { $depth }, queued at pop { $queued }, gone from the queue at pop { $pop } without being popped
output-none-yet = No output so far
output-at-exit = Output at the end of the run
run-budget = The recording stopped after { $budget } events. The program kept running.
run-disk-full = The recording is cut short: the disk that holds the temporary folder is full.
run-sudden-end = The program ended so suddenly that its last steps may be missing.
run-found = Queue: “{ $queue }”, popped at line { $line }. Visited: “{ $visited }”.
run-found-no-visited = Queue: “{ $queue }”, popped at line { $line }. No visited array was found.
run-queued = { $count ->
        [0] It queues nothing.
        [1] It queues one item.
       *[other] It queues { $count } items.
    }
run-search-of = Search { $search } of { $count }.
run-which-search = Search, of { $count }
run-previous-search = Previous
run-next-search = Next
run-which-queue = The queue
run-which-visited = Visited
run-queue-at = { $queue }, line { $line }
run-swap-axes = Swap rows and columns
run-by-rules = By the rules of “{ $puzzle }”
run-clean = { $rules }, its pops have no error.
run-error-at = { $rules }, the first error is at pop { $pop }.
run-checked-by = Its pops were checked against “{ $puzzle }”. { $rules }
run-no-board = No board in the input fits this search.
run-no-graph = This search follows no graph that the program holds.
graph-part = Around { $vertex }, of { $count } vertices
graph-colours = Coloured by { $name }
graph-numbers = Numbers: { $name }
graph-depths = Numbers: depth
graph-unreached = not reached
graph-lists = Adjacency lists
graph-some-lists = { $shown } of { $count } lists
run-no-visited = No visited array was found. Queued states:
seen-intro = Seen in this run. None of it proves an error.
seen-nothing = None of the usual mistakes was seen.
seen-at = Line { $line }: { $seen }
seen-place = Line { $line }, pop { $pop }
seen-lesson = Lesson
offer-stop = Where it stopped
seen-next = Next observation
seen-deeper-first = An item of depth { $depth } is popped from { $queue } while one of depth { $waiting } is still waiting.
seen-rows-are-one = Marking one row of { $visited } marks every row.
seen-negative-read = It reads { $read }.
seen-requeued = { $item } is queued again.
seen-start-requeued = The start is queued again as { $item }.
seen-no-subscript = { $field } varies between items, but is not an index of { $visited }.
seen-long-shift = pop(0) shifts all { $length } items of { $queue }.
side-program = Your program
run-title = Watched program
run-rules = This is a recording of a program, so the rules are whatever its code does. The pictures show what it pushed, popped and marked.
run-state = A state is a cell of the program's visited array, or an item of its queue. On the board, a symbol is dark if no queued state was ever on it.
pane-heap = Heap
source-pop = pop
source-push = push
source-mark = mark
source-stopped = stopped here
source-passed = stopped after this
output = Output
output-end = End of the output
output-none = No output
output-hidden = The output is hidden while you predict
history-written = never queued; written at pop { $pop }
history-unqueued = not queued in this search so far
path-length = Moves from the start: { $count }.
reason-heap = { $state } is the first in the heap's order.
visited-shown = showing { $extents }

## The tree, reasons and costs
tree-title = Search tree
tree-dashed = dashed: already visited
tree-inferred = inferred from the pops
tree-too-large = The tree of this search is drawn for its first { $count } entries only.
why-impossible = No move can ever lead to this state on this board.
why-sticks-out = The { $piece } would stick out of the board.
why-blocked = The { $piece } would hit a { $thing }.
why-on-wall = Nothing can stand on { $cell }: { $thing }.
why-later = not reached yet; it is queued at pop { $pop }
why-never = never queued
why-shared = { $other } uses the same cell of visited, and marks it first, at pop { $pop }.
why-stray = An illegal move marks it at pop { $pop }, so it looks visited from then on.
why-written = The program writes to its cell at pop { $pop }, but does not queue it.
why-lost-in-changed = The changed search never queues it. { $reason }
why-cut-off = unreachable: no path from the start
why-refused-here = Illegal moves from it and the states around it: { $moves }.
why-cut-off-further = Every state that leads to it is also unreachable.
why-ways-taken = The rules allow a path here, but every such path has a state that is skipped because its cell of visited is already marked.
why-stopped = The search stops first, at pop { $pop }.
why-program = This search ends without reaching it.
until-queued = { $state } is queued
until-popped = { $state } is popped
until-cell = { $piece } reaches { $cell }
until-has = a state with { $values } is queued
until-repeat = a state is queued twice
until-back = ← Back
until-forward = Forward →
until-point = Click a cell of the board or of visited first, to run to that state or that cell.
until-not-before = Not found before this pop: “{ $what }”.
until-not-after = Not found after this pop: “{ $what }”.
until-not-recorded = Not found in the pops that were recorded: “{ $what }”.
until-looking = Looking ahead: { $pops } pops so far. Esc stops.
cost-here = This board
cost-program = This program
cost-largest = Largest input
cost-array = As an array
cost-cells = Cells
cost-cpp = C++, bool
cost-java = Java, boolean
cost-cpp-depths = C++, int
cost-java-depths = Java, int
cost-not-the-set = The byte counts are for an array used instead of the set. A set takes a few dozen bytes per state.
cost-python = Python, lists
cost-set = Max. set size
cost-moves = Max. moves tried
cost-unvisited = With no visited array: up to { $count } moves tried from one start to depth { $depth }, and the search may never end if there is no solution.
cost-limited = With no visited array: up to { $count } moves tried, since the problem limits the depth to { $depth }.
cost-method = For the correct search, which expands each state at most once. Java and Python also use memory for each inner array, so put the longest axis last.
cost-graph = BFS pops each vertex at most once, and then reads its list once: here { $vertices } pops and { $arcs } neighbours at most. That is O(V + E).
cost-flags = The type of the program's cells is not known, so these sizes assume booleans. In C++ and Java, an int takes four times as much.
cost-unknown = The program's moves and the problem's largest input are not known.

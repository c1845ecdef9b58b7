## Layers

layer-forgotten = one layer: there is no { $axis } axis
layer-only = one layer
floor-name = Floor { $floor }
on-floor = on floor { $floor }

## What became of a move

outcome-queued = { $state } queued
outcome-at-back = { $state } queued at the back
outcome-at-front = { $state } queued at the front
outcome-pushed = { $state } pushed
outcome-seen = { $state } already visited
outcome-no-better = { $state } is no cheaper this way
outcome-still = stays put: already visited
outcome-reached-before = { $state } was reached before
outcome-popped-later = { $state } is popped later
outcome-never-popped = { $state } is never popped
briefly-queued = queued
briefly-pushed = pushed
briefly-seen = already visited
briefly-reached-before = reached
briefly-popped-later = popped later
briefly-never-popped = never popped
briefly-wins = solved
briefly-refused = refused

## Steps and endings

step-start = Before the first pop: { $count ->
        [1] the start is
       *[other] { $count } starts are
    } in the queue.
step-taken = Pop { $pop } takes { $state } at depth { $depth }.
step-goal = It is the goal.
step-at-limit = It is at the limit, so no move is tried.
step-past-best = It cannot beat the goal already found.
step-outdated = It is outdated: a cheaper way there was found since.
step-none-queued = It queues nothing new.
step-queued = It queues { $count ->
        [1] one new state
       *[other] { $count } new states
    }.
step-pushed = New states pushed: { $count }.
step-both-ends = New entries at the front: { $front }. At the back: { $back }.
step-in-trace = In your trace:
ending-queue-empty = The queue ran empty: no solution was found.
ending-limit = The limit of { $limit } was reached: no solution within it.
ending-gave-up = The search gave up after queueing more than { $entries } entries.
ending-cut-short = The recording stops here, at its limit of { $mebibytes } MiB. The command “bfscope solve” goes on to the answer.
ending-trace = The trace ends here.
ending-judge = The answer is { $answer }.
ending-prints = It prints { $answer }.
history-popped = depth { $depth }, queued at pop { $queued }, popped at pop { $popped }
history-waiting = depth { $depth }, queued at pop { $queued }, still waiting
history-left-waiting = depth { $depth }, queued at pop { $queued }, never popped
history-shared = never queued; { $other } marked its cell at pop { $pop }
history-stray = never queued; a refused move marked it at pop { $pop }
history-unreached = not reached so far
history-not-in-trace = not in your trace up to here
history-in-trace = pop { $popped } of your trace
history-never-reached = never reached: the search has ended
history-impossible = cannot be a state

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
view-layers = Layers
view-stacked = Stacked
view-slices = Slices
view-nested = Whole array
view-matrix = Matrix
view-slice = One slice
view-per-cell = Per cell
view-tree = Tree
view-array = Array
view-set = Set
view-menu = View
read-depth = Number: depth
read-best-depth = Number: best cost so far
read-held = { $held } is here
read-nested = Outer grid: { $held }. Inner grid: { $other }.
read-matrix = Row: { $held }. Column: { $other }.
read-diagonal = Diagonal: both on one cell
read-slice = Number: depth, with { $other } there
read-per-cell = Number: how many states have { $held } on this cell.
read-per-layer = Number: how many states are on this cell.
read-only-one = A 2D array could keep only one.
read-one-piece = This array remembers only one of the two.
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
legend-goal = goal
legend-one-state = one state
legend-many-states = several
queue-count = { $count } waiting
queue-more = { $count } more
queue-count-inferred = { $count } or more, inferred
queue-depth = depth { $depth }
queue-popped = popped
counter = pop { $pop } / { $pops }
timeline-depth = depth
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
mistake-queued-twice = The same state is let into the queue more than once.
mistake-missing-axis = The visited array has no axis for { $axes }.
mistake-drains-queue = The goal's depth is noted, and popping goes on until the queue is empty.
mistake-shared-rows = The rows are all one list.
mistake-negative-index = In Python, a negative subscript counts from the other end.
mistake-slow-list = A list serves as the queue, where a deque's popleft() would move nothing.
maybe-mistake = Possible cause: { $mistake }
same-answers = It gives the same answers as { $flags }.
title-stack = A stack, not a queue
title-mark-on-pop = Marking on pop
title-no-visited = No visited array
title-unmarked-start = Not marking the start
title-forget = No { $axis } axis
title-drain = Going on past the goal
change-limit = limit { $limit }
change-no-limit = no limit
change-order = order { $order }
side-right = Correct search
side-right-briefly = Correct
side-changed = Changed search
side-changed-briefly = Changed
side-trace = Your trace
side-ended-right = The correct search ends here. { $ending }
side-ended-changed = The changed search ends here. { $ending }
first-difference = The first difference, at pop { $pop }.
parting-shares-cell = { $state } was skipped, because { $other } had marked the same cell.
parting-stray-mark = { $state } was skipped, because a refused move had marked it at pop { $pop }.
parting-requeues = { $state } is queued a second time, because it had not been marked.
parting-starts = The queue starts as { $changed }, where the correct one starts as { $right }.
parting-first-mark = { $state } was skipped because it was marked, though this way to it is cheaper.
parting-rule = { $step } gives “{ $changed }”, where the correct search has “{ $right }”.
parting-move = It tries { $changed } where the correct search tries { $right }.
parting-pop = It pops { $changed }, the newest, where the correct search pops { $right }, the oldest.
parting-pop-outcome = It { $changed }, where the correct search { $right }: { $state }.
parting-state = It pops { $changed }, where the other search pops { $right }.
parting-goes-on = The correct search stops here, and the changed one goes on.
parting-stops = The changed search stops here, and the correct one goes on.
pop-outcome-expanded = tries this state's moves
pop-outcome-goal = takes this state for the goal
pop-outcome-at-limit = finds this state at the limit
pop-outcome-past-best = passes over this state
verdict-wrong = Wrong answer on this board: { $changed } instead of { $right }.
verdict-gave-up = It gives up on this board, where the answer is { $right }.
verdict-right = Correct answer on this board ({ $answer }), with { $times } times the pops: { $changed } against { $right }.
verdict-same = No difference on this board: the same pops, and the answer { $answer }.
answer-gave-up = none, it gave up
hunt-seeking = Tried { $count } boards…
hunt-shrinking = Found one. Shrinking it…
hunt-found = Found after { $count ->
        [1] 1 board
       *[other] { $count } boards
    }, then shrunk.
hunt-nothing = Tried { $count } boards, and none gave another answer. That does not show that the change is correct.

## Questions

question-next-pop = Which state is popped next?
question-queued = Which moves will be queued?
question-marked = Which cell of visited will the move { $step } mark?
reason-front = It is { $state }, which is at the front of the queue.
reason-top = It is { $state }, which was pushed last and lay on top.
reason-pushed-front = It is { $state }: a free move put it in at the front.
reason-marked = { $cell }: the move leads to { $state }.
reason-queued = The moves that are legal and not yet marked: { $moves }.
reason-cheaper = The moves that reach a new state, or an old one more cheaply: { $moves }.
reason-none-queued = None: no move leads to an unmarked state.
reason-queued-before-win = { $moves }. Then { $step } wins, so no later move is tried.
reason-none-before-win = None: { $step } wins, so no later move is tried.
correction-marked = { $step } leads to { $state }, and that state was marked at pop { $pop }.
correction-state = You chose { $state }: { $history }.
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
trace-inferred = Its queue and visited are inferred from later pops.
rule-outside = Impossible state: { $state } is outside the array.
rule-impossible = Impossible state: nothing can stand at { $state }.
rule-overlap = Impossible state: both pieces are on the one cell { $cell }.
rule-no-board = Impossible state: { $state } does not have each tile once.
rule-unreachable = No earlier pop leads to { $state } by a legal move.
rule-overtaken = Too late: { $state } is at depth { $depth }, but { $rival } has that cell from depth { $less } on.
rule-order = Out of breadth-first order: { $state } is at depth { $depth }, while { $waiting } still waits at depth { $less }.
rule-depth = Wrong depth: { $state } is at depth { $depth }, not { $printed }.
rule-missed = Missed state: { $state }, at depth { $depth }, is never popped, though pop { $pop } leads to it by the move { $step }. Is that move missing or refused, was the state skipped as visited, or was it left behind by popping the back of the queue?
rule-missed-beside-twin = Missed state: { $state }, at depth { $depth }, is never popped. Either the move to it is missing, or it was taken for { $twin }: no two pops differ in that way alone.
rule-missed-start = Missed state: the start { $state } is never popped.
rule-start-hint = The first pop should be { $start }. If your program describes a state in another way, print it as this one. { $state }
rule-mask-hint = Is { $axis } printed in decimal, and does every move that needs one of its bits test that bit?
rule-goal-passed = Goal passed: { $state } is the goal, and the program did not notice. Look at the goal test.
rule-win-passed = Goal passed: { $state } wins by the move { $step }, and the program did not notice. Look at the goal test and the limit.
rule-answer = Wrong answer: the pops are correct, but it prints { $printed } instead of { $right }.
rule-word = Wrong answer: it prints { $number }, where the judge wants { $word }.
rule-answer-too = The answer is wrong too: { $printed } instead of { $right }.
assumed-columns = Read as { $columns }, counting from { $base }.
assumed-choice = In { $axis }, { $value } is { $name }.
assumed-by-cell = No column tells the fronts apart, so a pop is the { $name }'s if that is first on its cell.
assumed-in-turn = No column tells the fronts apart, so the pops from the last one of its start on are the { $name }'s.
assumed-counts-down = The axis { $axis } counts what is left.
assumed-counts-from-one = The axis { $axis } counts from 1.
assumed-first-depth = The start has depth { $depth }.
assumed-hidden = No column has { $axis }, so it is worked out from the moves.
assumed-answer = The answer that it printed is { $answer }.
assumed-skipped = Skipped { $count ->
        [1] 1 other line
       *[other] { $count } other lines
    } above or below the pops.
trace-no-pops = no pops found. Print one line per pop, with the numbers { $axes }
trace-width = line { $line } has { $found } numbers. A pop is { $axes } and perhaps a depth; for more, name them with --columns
trace-ragged = line { $line } has { $found ->
        [1] 1 number
       *[other] { $found } numbers
    }, not { $expected }
trace-columns = --columns { $given } must name each of { $axes } once; it may add depth, and _ for a number to ignore
trace-several-cases = line { $line } is not like the pops above it. A trace must be of one case, so run the program on that case alone
trace-ambiguous = the columns can be read in several ways that disagree. Say which is right, with --columns
trace-if-columns = With --columns { $list }, at pop { $pop }: { $error }

## Reading

error-at = line { $line }, column { $column }: { $cause }
error-at-line = line { $line }: { $cause }
error-file-too-large = the input is larger than the limit of { $mebibytes } MiB
error-browser-bytes = this is over { $kibibytes } KiB, the most of its kind that a browser reads without a pause
error-too-many-lines = the input has more than { $limit } lines
error-too-many-boards = the input has more than { $limit } boards
error-not-text = this is not text in UTF-8, UTF-16 with a BOM, or CP949; save it as UTF-8
error-no-board = no board was found in it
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
error-empty-cell = a cell is empty; write a free cell out too
error-second-board = a second board starts here
error-unwanted-k = problem { $problem } has no K; for a board with one, name the puzzle { $puzzle }
error-unclear-k = this { $k } may be K, which would change the answer; write “k = { $k }”, or take it out
error-two-ks = K is given as { $first } and as { $second }; take one out
error-floor-height = the floors differ in their number of rows: { $found } here, and { $expected } on floor 0
error-case-count = the number of cases is given as { $said }, but the input has { $found }
error-input = the input of { $puzzle } is { $input }
error-no-such-case = there is no case { $given }; the input has { $count }
error-no-k = { $puzzle } has no K; that is for { $others }
error-ambiguous = several puzzles fit these cells: { $puzzles }
error-syntax = not a valid scenario: { $detail }
error-did-you-mean = “{ $given }” is not known; did you mean “{ $nearest }”?
error-unknown-name = “{ $given }” is not one of: { $known }
error-unclear-none = None has no clear meaning for “{ $field }”; give a value, or leave the field out
error-too-many-bookmarks = a scenario may have at most { $limit } bookmarks
error-missing-field = the field “{ $field }” is missing
error-twin-bookmarks = two bookmarks stand at the same point of pop { $pop }; join their notes, or give one of them “moves”
error-newer-version = this scenario has version { $version }, from a newer bfscope; this one reads version { $known }
error-wrong-version = a scenario with a board cannot be of version { $version }; write version 1
error-link-damaged = the link is damaged or cut short; copy all of it again
error-not-a-scenario = it is not a scenario
error-no-lessons = the folder holds no scenario that can be read. A course is a folder of .ron files
error-folder-too-large = the folder is too large for a course, which may have { $files } scenarios and { $mebibytes } MiB, among ten times as many files
error-no-index = its { $file } could not be fetched. Write it with “bfscope list FOLDER > FOLDER/{ $file }”, and publish it with the folder
error-two-questions = the bookmark at pop { $pop } has both “question” and “ask”, and may have only one
error-bad-choices = the question at pop { $pop } may have up to { $most } choices, and “right” must be the number of one of them, from 1
course-damaged = Left out { $file }: { $cause }
course-more-damaged = The list of lessons names the other files that were left out.
course-lost = The course could not be kept through the reload. Open its folder again to go on.
failed-course = The course could not be opened
action-open-course = Open a folder…
error-link-too-large = too large for a link, which holds { $chars } characters and { $mebibytes } MiB unpacked; share a file instead
error-link-newer = this link has version { $version }, from a newer bfscope
error-order = the order “{ $given }” must have each of the letters { $letters } once
error-limit = the limit “{ $given }” must be a whole number up to 4294967295, or none
error-other-variation = this puzzle has no variation “{ $given }”; it has { $known }
input-cases = the number of cases, and for each the side, “row col” of the start and “row col” of the goal
input-line = two whole numbers from 0 up, “N K”
input-fixed = { $side } rows of { $side } numbers
input-floors = “cols rows floors”, and then the rows of each floor in turn
input-k-first = K, then “cols rows”, and then the rows
input-sized = “{ $numbers }”, and then the rows
input-side = the side, and then the rows
hint-without-k = If “{ $floor }” is a free cell on this board, it is { $puzzle } with K = 0. Add a line “k = 0” below it, and leave the puzzle unnamed.
hint-puzzles = The puzzles, with their numbers on Baekjoon Online Judge: { $puzzles }.
fault-count = { $thing }: { $wanted ->
        [1] 1 cell
       *[other] { $wanted } cells
    } needed (“{ $cell }” in { $puzzle }), and this board has { $found }
fault-not-straight = the three { $cell } cells are not one straight { $thing }
fault-blocked-corner = in { $puzzle } the corner { $cell } must be free, which is “{ $floor }”
fault-open-rim = the rim must be all wall, and { $cell } is not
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
notice-walls-like-comment = The “#” that starts each row was read as a wall. If it is a comment mark, take it off.
notice-first-case = The input has { $count } cases. This is the first.
notice-from-source = Read the board from the comment, string or array at line { $line }.

## Saving and exporting

save-failed = could not write { $file }: { $cause }
export-past-end = there is no pop { $pop }: this search has { $pops }
export-cut-short = the recording stops at pop { $pops }, at its limit of { $mebibytes } MiB
export-backwards = the range runs backwards, from pop { $from } to pop { $to }
export-too-long = { $frames } frames are too many for a GIF, which may have { $most }. Try pops { $from } to { $to }, or one pop as PNG
export-failed = the picture could not be encoded: { $detail }
export-missing-glyphs = No font here has these characters, so the picture shows boxes for them: { $chars }
export-progress = Drawing… { $percent }%
sheet-number = Sheet { $number }
sheet-key = Answer key
sheet-name = Name
sheet-ends = From { $start } to { $goal }
sheet-order = Try the moves in this order: { $moves }.
sheet-loop = Mark a state when you queue it, and queue none that is marked.
sheet-loop-costs = Queue a state if it is new, or cheaper than before: at the front after a free move, and else at the back. Skip a pop that has been reached more cheaply since.
sheet-stop-goal = Stop when you pop the goal.
sheet-stop-move = Stop as soon as a move wins.
sheet-stop-empty = Go on until the queue is empty.
sheet-possible-slices = Of its { $count } slices, those that are all grey are left out.
sheet-changes = This search is changed, and the change counts over what is said above. { $changes }
sheet-limit = A path may have { $limit } moves at most.
sheet-no-limit = A path may have any number of moves.
sheet-table = The pops
sheet-table-how = Fill in a row for each pop, as in the first. Write a state as { $form }.
sheet-rows = its rows, with 0 for the blank
sheet-pop = Pop
sheet-popped = State popped
sheet-depth = Depth
sheet-queue = The queue after it, front first
sheet-stack = The stack after it, top first
sheet-queued = What it queues, in order
sheet-start = Start
sheet-before = Before
sheet-before-how = The top row has what is waiting before that pop, each with @ and its depth.
sheet-queued-how = Cross a state out of the last column when you pop it: what is left there is waiting.
sheet-none = With no solution, the program prints { $none }.
sheet-loop-late = Mark a state only when you pop it, and queue none that is marked. Try the moves of every copy that you pop.
sheet-loop-unmarked = Mark nothing, and queue the state of every legal move.
sheet-for-first = For the board of sheet 1:
sheet-own-for-first = Your own questions are on every sheet, but their answers were written for the board of sheet 1.
sheet-array-how = Write the depth in each cell that is marked by the end of pop { $to }. The marks up to pop { $from } are there already.
sheet-grey = No state uses a grey cell.
sheet-directions = In a grid, { $down } goes down and { $across } across.
sheet-set-how = Write the states that are in the set by the end of pop { $to }. Those up to pop { $from } are there already.
sheet-some-slices = Of its { $count } slices, only those that get a mark are drawn.
sheet-questions = Questions
sheet-at = At pop { $pop }:
sheet-after = After pop { $pop }:
sheet-at-start = Before the first pop:
sheet-ending = How does the search end, and what does the program print?
sheet-too-long = that is too long for paper: a worksheet may have { $most } pops. Try a range, such as pops { $from } to { $to }
sheet-too-late = by then too much of visited is marked to fit on paper. Try another range, such as pops { $from } to { $to }
sheet-board-too-large = the board is too large for paper, which takes about 50×50 cells and 12 floors
sheet-no-pops = this search has no pops to write down
sheet-few-variants = of { $wanted } different boards with this answer and about as many pops, only { $found } could be found. Ask for fewer, or use a larger board
sheet-own-left-out = Some of your own questions are left out, since they were written for another board or search.
export-worksheet = Worksheet
export-key = Answer key
export-variants = Different boards
export-seed = Seed
export-worksheet-how = An A4 PDF to fill in by hand. Export it again with the same numbers for its key.
cli-worksheet-format = { $file } must end in .pdf

## The command line

cli-error = error: { $message }
cli-output-failed = could not write the output: { $cause }
cli-subcommand-first = put the subcommand first, and its file and flags after it
cli-reading-stdin = Reading standard input. End it with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-ask-puzzle = Say which with --puzzle.
cli-other-case = --case N picks another.
cli-ask-case = Say which with --case N.
cli-did-you-mean = Did you mean { $name }?
cli-two-stdins = the board and the trace cannot both come from standard input
cli-export-format = { $file } must end in .png, .svg or .gif
cli-export-range = --from and --to make a GIF; for PNG and SVG give --pop
cli-no-code = there is no whole program for { $puzzle }. These puzzles have one: { $known }
cli-code-square = The program reads a square board, as the judge gives, so it cannot read this one.
cli-hunt-nothing-changed = nothing to hunt: change the search with --with or --limit, or give a program after --
cli-hunt-answers = Right answer: { $right }. With { $changes }: { $changed }.
cli-open = To see it: { $command }
cli-save-and-open = To see it, save the board as board.txt and run: { $command }
cli-program-unstartable = could not run { $program }: { $cause }
cli-program-interpreter = If it is a script, put what runs it first, as in: node { $program }. A compiled program in this folder needs ./ before its name.
cli-program-stub = { $program } is not installed: Windows has only a stand-in of that name. For Python, try py
cli-program-several = { $first } and { $second } are two programs, and a hunt judges one. Hunt them one at a time
cli-program-always-fails = the program fails in the same way with no input at all ({ $status }), so no board is the cause:
cli-program-running = Run { $run }, on a board of { $size }…
cli-program-shrinking = Found one. Run { $run }, shrinking to { $size }…
cli-program-passed = The program was right on all { $count } boards. That is evidence, not proof; another --seed tries other boards.
cli-program-wrong = Wrong answer: the program printed { $answer }.
cli-program-crashed = The program crashed ({ $status }).
cli-program-timed-out = The program timed out after { $seconds } s. --timeout allows more.
cli-program-memory = The program needed more than { $limit } MiB of memory, and was stopped. --memory allows more.
cli-program-endless = The program's output was endless: it passed 1 MiB.
cli-program-silent = The program printed nothing, which is not a number.
cli-program-not-the-word = The program's output is neither a number of steps nor { $word }: { $output }
cli-program-not-a-number = The program's output is not a number: { $output }
cli-program-right = Right answer: { $answer }.
cli-program-k-hint = The first line had K. If your program reads no K, add --no-k.
cli-program-unread-input = It prints the same with no input at all. If it opens a file, name that input.txt, with no folder.
cli-program-shrunk = Found and shrunk in { $runs ->
        [1] 1 run
       *[other] { $runs } runs
    }.
cli-program-half-shrunk = Found in { $runs } runs; shrinking was stopped early, so a smaller board may fail too.
cli-program-left-out = { $count ->
    [one] One large board was
   *[other] { $count } large boards were
} left out, up to { $size }: the program would need too long there. --timeout { $timeout } tries them too.
cli-program-totals = Slowest run: { $seconds } s, on a board of { $size }. Peak memory: { $megabytes } MB.
cli-program-limits = The judge allows { $seconds } s and { $megabytes } MB, and often more for Python and Java.
cli-program-slow = Too slow: its time grows faster than the search. A board of { $small } took { $small_seconds } s. This one, of { $large }, is { $times } times the work and took { $large_seconds } s.
cli-program-slow-timed-out = Too slow: its time grows faster than the search. A board of { $small } took { $small_seconds } s. This one, of { $large }, is { $times } times the work and was stopped after { $large_seconds } s.
cli-program-second-case = That is of the second case. Are the queue and visited cleared between cases?
cli-program-not-two-numbers = The output for two cases is not two lines with a number each: { $output }
cli-program-function = { $file } defines { $name } and never calls it, so it prints nothing. Call { $name }, and see that the board is read from standard input and the answer printed. The input is: { $input }
cli-program-seen = Seen while watching it run:
cli-also-fails = It fails on your board in { $file }.
cli-also-unfair = { $file } has a board that the judge would not give. It is tried all the same.
cli-also-skipped = Skipped { $file }: { $cause }
cli-also-empty = { $folder } holds no board of this puzzle
list-puzzles = Puzzles
list-variations = Variations, for --with
cli-no-display = there is no display to open the window on. Run bfscope on a desktop, or use solve, trace or export, which need none
cli-no-graphics = the window could not be opened ({ $detail }). Install or update the graphics driver (on Debian and Ubuntu: libgl1-mesa-dri, libegl1 and libxkbcommon-x11-0), or use solve, trace or export, which need none

## Rules

rules-judge = Baekjoon Online Judge { $problem }. The input is { $input }. With no solution, print { $none }.

## Actions

keys-time = Stepping
keys-view = Looking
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
action-step-size = Next step size
action-faster = Faster
action-slower = Slower
action-path = Replay the path
action-inspect = Select the next state
action-escape = Close or leave
action-next-view = Next view of visited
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
action-queue-on = Scroll the queue on
action-queue-back = Scroll the queue back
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
action-cost = What visited costs
action-rules = Rules
action-present = Present
action-language = 한국어
action-theme = Light or dark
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
action-usual-size = Usual size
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
offer-path = Shortest path
offer-its-path = Its path
offer-replay = Replay
offer-read-on = Read on
offer-queued-at = Go to pop { $pop }
offer-first-error = First error
offer-close-trace = Close the trace
path-moves = Path: { $moves }
no-path = There is no path to show. Click a state to see the path that reached it.
hidden-while-predicting = What is still to come is hidden while a question is open or Predict is on.
no-more-notes = There is no further note.
no-more-lessons = This is the last lesson.
no-difference = No difference or error has been found.
nothing-compared = Nothing is being compared. Choose a change under “What if…”.
choice-none = None
hint-next-pop = Choose a state.
hint-queued = Choose all that will, then reveal.
hint-marked = Choose a cell.
in-changed-search = In the changed search:
in-right-search = In the correct search:
quiz-right = Correct.
quiz-wrong = Not quite.
quiz-repeat = Its answer has been shown, so it does not count.
quiz-no-other = There is no other question here whose answer is still hidden.
quiz-score = Score: { $right } of { $asked }.
quiz-final-score = Final score: { $right } of { $asked }.
edit-not-valid = This board cannot be searched yet.
edit-follows = The search follows each edit.
browser-states = The visited array has over { $limit } cells, the most that a browser searches without a pause.
browser-go-on = Go on anyway? The page will not respond until it is done. The desktop app has no such limit.
edit-hand = Walls and dragging
edit-hand-hint = Click or drag to add and remove walls. Drag a piece to move it.
edit-turn-hint = Click a long piece to turn it.
edit-stamp-hint = Click a cell to place: { $thing }. The right button erases.
edit-keyboard-hint = By keyboard: { $ctrl }arrows choose a cell, and Enter clicks it.
edit-paste-hint = { $ctrl }V pastes a board from anywhere.
edit-rows = Rows
edit-cols = Columns
edit-tiles-hint = Drag a tile onto another to swap them. A click swaps it with the blank.
edit-ends-hint = Drag the start or the goal, or type where they are.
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
what-if-intro = Tick a mistake to run it beside the correct search, and see where the two part.
what-if-hunt = Find a board that breaks it
what-if-reset = Reset
what-if-order = Move order. Click a move to try it earlier.
what-if-limit = Depth limit
what-if-at-most = at most
what-if-compare = Show the correct search too
lesson-title = Title
lesson-notes = What to say before the first pop
lesson-note = What to say at this pop
lesson-empty = A bookmark keeps a pop, a view and a note, and can ask a question. N goes to the next.
lesson-pop = Pop { $pop }
lesson-opens-at-start = Opens at the start
lesson-opens-at = Opens at pop { $pop }
lesson-open-at-start = Open it at the start
lesson-open-here = Open it at the present pop
lesson-move = Move it to the present pop
lesson-delete = Delete
lesson-taken = Another bookmark is already here.
lesson-translated = The text in the other language is separate. K switches to it.
lesson-some-bookmarks = Bookmarks { $first } to { $last } of { $count }, around the present pop.
lesson-text-not-shown = This text has more than { $limit } characters. It is kept whole, and can be changed in the file.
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
lesson-right = Choice { $number } is right
lesson-blank-choice = Choice { $number } is still blank.
lesson-add-choice = Add a choice
lesson-remove-choice = Remove choice { $number }
lesson-translate = Type for English only
quiz-answer = Answer: { $answer }
quiz-stale-answer = The answer before the search changed: { $answer }
dialog-picker = Lessons and boards
picker-paste-hint = Or paste a board with { $ctrl }V.
picker-recent = Recent:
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
failed-sharing = No link could be made
dialog-which-puzzle = Which puzzle is this?
which-puzzle = The input alone does not tell. Say which puzzle it is meant as.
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
draft-failed = Recovery is off: no safety copy of your edits could be kept ({ $cause }). Save soon.
copied-board = The board is on the clipboard, in the judge's format.
copied-link = The link is on the clipboard.
copy-by-hand = This browser does not let the page copy. Copy the text from here.
paste-by-hand = Paste a board, a link or a trace here.
trace-left-out = Your trace is not in it. Share the trace as a file of its own.
dialog-link = Where should links open?
link-base-why = Give the address at which you publish the web build. With no address, the link opens only when it is pasted into bfscope.
link-base = Address of the web build
dialog-export = Export
export-all = All panes
export-from = From pop
export-to = to pop
export-this-pop = Pop { $pop }, in the present view, theme and language.
export-go = Export
dialog-trace = Check my trace
trace-how = Run your program on this board and have it print one line at each pop: the depth, then { $axes }.
trace-text = Paste the lines here
trace-long = { $lines } lines.
trace-columns-field = Columns, if they need telling: depth,{ $axes }
trace-check = Check
trace-offer-why = It could also be a trace of the board that is open.
trace-offer = Check it as a trace

## Watching a program

action-program = Program
cli-watch-it = To watch your program on it: { $command }
dialog-watch = Run this program?
failed-running = The program was not run
error-events-damaged = the recorded events are damaged
error-run-has-no-board = this is a watched run, and not a board. Use it with the window, trace or export
watch-warning = It will run on this computer with all your rights. There is no sandbox, so run only what you trust.
watch-input = Input
watch-input-how = Its input. Type it, paste it, or drop a file here.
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
watch-source-too-large = { $file }: a source may have at most { $limit } MiB
watch-input-too-large = the input may have at most { $limit } MiB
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
run-unwatched = The program ran, but could not be watched: the probe does not fit this source.
run-no-search = No search was seen: nothing was popped from a queue that the program also pushes to.
run-no-search-recursion = No search was seen: { $function }, at line { $line }, is a recursion, which has no queue to draw.
run-no-search-ended = No search was seen: the program ended at line { $line }, before its first pop.
run-no-search-unpopped = No search was seen: line { $line } pushes to { $queue }, but the program ended before its first pop.
run-doubt = From pop { $first } to pop { $last }, the picture of { $name } may be wrong: it changed in a way that could not be followed.
run-not-exact = Nothing is concluded from this run. A smaller input is checked more closely.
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
run-other-problem = It is another problem
run-clean-until-failure = { $rules }, it had made no wrong pop before it failed.
run-clean-but-unread = { $rules }, no pop is wrong, but the output is not one answer and was not checked.
run-unjudged-not-exact = It was not checked against “{ $puzzle }”, since the recording is not exact.
run-unjudged-pops = It was not checked against “{ $puzzle }”, since it has more than { $limit } pops.
run-unjudged-states = It was not checked against “{ $puzzle }”, since the board has more than { $limit } states.
run-unjudged-input = It was not checked against “{ $puzzle }”, since the input is no board of that puzzle.
run-unjudged-searches = It was not checked against “{ $puzzle }”, since it makes several searches. If they are test cases, run it on one.
run-board-input = Board in the input
run-board-written = Board with the writes to { $name }
run-board-read = { $name }, as read at pop { $pop }
run-board-as-input = As in the input. Zoom in to see it as it is now.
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
    [one] 1 marker
   *[other] { $sentinels } markers
}
history-dropped = depth { $depth }, queued at pop { $queued }, gone from the queue at pop { $pop } without being popped
output-none-yet = No output so far
output-at-exit = Output at the end of the run
run-budget = The recording stopped after { $budget } events. The program went on without it.
run-disk-full = The recording is cut short: the disk that holds the temporary folder is full.
run-sudden-end = The program ended so suddenly that its last steps may be missing.
run-found = Queue: “{ $queue }”, popped at line { $line }. Visited: “{ $visited }”.
run-found-no-visited = Queue: “{ $queue }”, popped at line { $line }. No visited was found.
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
run-no-visited = No visited was found. Queued states:
seen-intro = Seen in this run. None of it proves an error.
seen-nothing = None of the usual mistakes was seen.
seen-at = Line { $line }: { $seen }
seen-place = Line { $line }, pop { $pop }
seen-lesson = Lesson
offer-stop = Where it stopped
seen-next = Next observation
seen-deeper-first = { $queue } gives an item of depth { $depth } while one of depth { $waiting } waits.
seen-rows-are-one = A mark in one row of { $visited } is in every row.
seen-negative-read = It reads { $read }.
seen-requeued = { $item } is queued again.
seen-start-requeued = The start is queued again as { $item }.
seen-no-subscript = { $field } changes in the item, but is no subscript of { $visited }.
seen-long-shift = pop(0) moves all { $length } items of { $queue }.
side-program = Your program
run-title = Watched program
run-rules = This is a recording of a program, which alone knows the rules. The pictures show what it pushed, popped and marked.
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
why-impossible = The pieces cannot stand like this on this board.
why-later = not reached yet; it is queued at pop { $pop }
why-never = never queued
why-shared = { $other } uses the same cell of visited, and takes the mark at pop { $pop }.
why-stray = A refused move marks it at pop { $pop }, so it looks visited from then on.
why-written = The program writes to its cell at pop { $pop }, but does not queue it.
why-lost-in-changed = The changed search never queues it. { $reason }
why-cut-off = cut off: no moves lead here from the start
why-refused-here = Refused from it and the states around it: { $moves }.
why-cut-off-further = Only states that are cut off too lead to it.
why-ways-taken = The rules allow a way here, but on each a state is dropped, because its cell of visited is marked already.
why-stopped = The search stops first, at pop { $pop }.
why-program = This search of the program ends without it.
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
cost-largest = The judge's largest
cost-array = As an array
cost-cells = Cells
cost-cpp = C++, bool
cost-java = Java, boolean
cost-cpp-depths = C++, int
cost-java-depths = Java, int
cost-not-the-set = The bytes are those of the array that the set avoids. A set takes some tens of bytes for each state that is in it.
cost-python = Python, lists
cost-set = Most in the set
cost-moves = Most moves tried
cost-unvisited = With no visited at all: up to { $count } moves tried from one start to depth { $depth }, and maybe no end if there is no solution.
cost-limited = With no visited at all: up to { $count } moves tried, since the judge limits the depth to { $depth }.
cost-method = For the correct search, which expands each state at most once. Java and Python also pay for each inner array, so put the longest axis last.
cost-flags = The type of the program's cells is not known, so its sizes are for flags. In C++ and Java, an int takes four times as much.
cost-unknown = The program's moves and its judge's largest input are not known.

# Put no particle (은/는, 이/가, 을/를) straight after a variable: which one is right depends on its value.

## Puzzles and their parts

puzzle-maze = 미로 탐색
puzzle-tomatoes = 토마토
puzzle-log = 통나무 옮기기
puzzle-walls = 벽 부수고 이동하기
puzzle-keys = 열쇠와 문
puzzle-coins = 두 동전
puzzle-marbles = 구슬 탈출
move-U = 위
move-D = 아래
move-L = 왼쪽
move-R = 오른쪽
move-T = 회전
look-floor = 빈칸
look-wall = 벽
look-tree = 나무
look-gap = 빈 자리
look-key = 열쇠 { $letter }
look-door = 문 { $letter }
look-exit = 출구
look-hole = 구멍
look-unripe = 안 익은 토마토
look-ripe = 익은 토마토
look-log = 통나무
look-goal = 목표
look-coin = 동전 { $number }
look-any-coin = 동전
look-red = 빨간 구슬
look-blue = 파란 구슬
look-start = 출발점
layer-vertical = 세로
layer-horizontal = 가로
layer-no-keys = 열쇠 없음
layer-keys = 열쇠 { $keys }
layer-broken = 부순 벽 { $count }개
layer-forgotten = { $axis } 구분 없이 한 층
layer-only = 한 층

## What became of a move

outcome-queued = { $state } 큐에 넣음
outcome-seen = { $state } 이미 방문함
outcome-still = 제자리: 이미 방문함
outcome-dropped = { $state } 큐에 넣지 않음
wins-coins = 동전이 떨어짐: 성공
wins-marbles = 빨간 구슬이 빠짐: 성공
refused-off-board = 보드 밖으로 나감
refused-wall = { $cell } 벽에 막힘
refused-tree = { $cell } 나무에 막힘
refused-empty = { $cell } 토마토 없음
refused-locked = { $cell } 문의 열쇠 없음
refused-no-breaks-left = { $cell } 더는 못 부숨
refused-both-fall = 두 동전이 다 떨어짐
refused-blue-falls = 파란 구슬이 빠짐
briefly-queued = 큐에 넣음
briefly-seen = 방문함
briefly-dropped = 빠뜨림
briefly-wins = 성공
briefly-refused = 못 감

## Steps and endings

step-start = 처음 꺼내기 전: 시작 상태 { $count }개가 큐에 있습니다.
step-taken = { $pop }번째로 { $state } 상태를 꺼냅니다(깊이 { $depth }).
step-goal = 목표입니다.
step-at-limit = 제한에 닿아 더 움직이지 않습니다.
step-past-best = 이미 찾은 답보다 나을 수 없습니다.
step-none-queued = 새로 넣는 상태는 없습니다.
step-queued = 새 상태 { $count }개를 큐에 넣습니다.
solved-maze = 성공: 양 끝을 포함해 { $cells }칸을 지납니다.
solved-walls = 성공: 양 끝을 포함해 { $cells }칸을 지납니다.
solved-tomatoes = { $depth }일 만에 토마토가 모두 익습니다.
solved-log = { $depth }번 움직여 성공합니다.
solved-keys = { $depth }번 움직여 성공합니다.
solved-coins = 버튼을 { $depth }번 눌러 성공합니다.
solved-marbles = { $depth }번 기울여 성공합니다.
ending-queue-empty = 큐가 비었습니다. 답을 찾지 못했습니다.
ending-uncovered = 큐가 비었지만 끝내 익지 않은 토마토가 있습니다.
ending-limit = 제한 { $limit }번에 닿았습니다. 그 안에는 답이 없습니다.
ending-gave-up = 큐에 { $entries }개 넘게 넣고도 끝나지 않아 탐색을 포기했습니다.
ending-trace = 기록은 여기서 끝납니다.
ending-judge = 출력할 답: { $answer }
ending-prints = 출력: { $answer }
history-popped = 깊이 { $depth }, { $queued }번째에 넣고 { $popped }번째에 꺼냄
history-waiting = 깊이 { $depth }, { $queued }번째에 넣음, 아직 큐에 있음
history-shared = 큐에 넣은 적 없음, { $pop }번째에 { $other } 상태가 이 칸을 표시함
history-stray = 큐에 넣은 적 없음, { $pop }번째에 막힌 이동이 표시함
history-unreached = 아직 닿지 않음
history-impossible = 있을 수 없는 상태

## Panes

pane-board = 보드
pane-visited = 방문 배열
pane-queue = 큐
pane-stack = 스택
pane-code = 코드
board-subtitle = { $state }   깊이 { $depth }
view-layers = 나란히
view-stacked = 쌓아서
view-nested = 중첩
view-matrix = 행렬
view-slice = 단면
view-per-cell = 칸별 개수
slice-label = { $piece } 위치 { $cell }
read-nested = 바깥 격자: { $held }. 안쪽 격자: { $other }. 숫자: 깊이.
read-matrix = 행: { $held } 위치. 열: { $other } 위치. 대각선: 둘이 같은 칸.
read-slice = { $held } 위치를 고정했을 때 { $other } 위치만 본 단면입니다. 숫자: 깊이.
read-per-cell = 숫자: { $held } 위치가 이 칸인 상태의 개수. 2차원 배열은 그중 하나만 기억합니다.
read-per-layer = 숫자: 이 칸에서 방문 표시한 상태의 개수. 2차원 배열은 그중 하나만 기억합니다.
read-one-piece = 이 배열은 둘 중 하나의 위치만 기억합니다.
legend-popped = 방금 꺼냄
legend-queued = 방금 넣음
legend-waiting = 큐에 있음
legend-done = 처리함
legend-unreached = 미방문
legend-impossible = 불가능
legend-one-state = 상태 하나
legend-many-states = 여러 상태
queue-count = { $count }개 대기
queue-count-front = { $count }개 대기, 왼쪽이 앞
queue-depth = 깊이 { $depth }
queue-popped = 꺼냄
counter = 꺼냄 { $pop } / { $pops }
tooltip-index = { $cell }   1차원 번호 { $index }
tooltip-repeat = 중복: 전에도 큐에 넣은 상태입니다.
stale-note = 편집한 뒤라 이 설명은 맞지 않을 수 있습니다. { $note }

## Variations and comparisons

variation-stack = 큐의 앞이 아니라 뒤에서 꺼냅니다.
variation-mark-on-pop = 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 합니다.
variation-no-visited = 방문 표시를 전혀 하지 않습니다.
variation-unmarked-start = 시작 상태에 방문 표시를 하지 않습니다.
variation-forget = 방문 배열에 { $axis } 축이 없습니다.
variation-drain = 목표의 깊이를 적어 두고 큐가 빌 때까지 계속 꺼냅니다.
variation-unmarked-turn = 회전할 때 방문 여부만 확인하고 표시는 하지 않습니다.
variation-turn-ignores-corners = 회전할 때 십자 다섯 칸만 보고 네 귀퉁이는 보지 않습니다.
variation-goal-ignores-dir = 목표인지 볼 때 중심만 비교하고 방향은 보지 않습니다.
variation-mark-refused-turn = 회전이 막혔는데도 회전한 상태에 방문 표시를 합니다.
variation-wall-stops-both = 한 동전이라도 벽을 만나면 둘 다 멈춥니다.
variation-both-fall-wins = 두 동전이 다 떨어져도 성공으로 칩니다.
change-limit = 제한 { $limit }
change-no-limit = 제한 없음
change-order = 순서 { $order }
side-right = 올바른 탐색
side-changed = 바꾼 탐색: { $changes }
side-trace = 내 기록
side-ended-right = 올바른 탐색은 여기서 끝납니다. { $ending }
side-ended-changed = 바꾼 탐색은 여기서 끝납니다. { $ending }
first-difference = { $pop }번째 꺼내기에서 처음 달라집니다.
parting-shares-cell = { $other } 상태가 같은 칸을 표시해 둔 탓에 { $state } 상태를 건너뜁니다.
parting-stray-mark = { $pop }번째에 막힌 회전이 표시해 둔 탓에 { $state } 상태를 건너뜁니다.
parting-requeues = 방문 표시가 없어서 { $state } 상태를 큐에 또 넣습니다.
parting-rule = { $step } 이동의 결과가 다릅니다. 올바른 탐색은 “{ $right }”, 바꾼 탐색은 “{ $changed }”.
parting-move = 시도하는 이동이 다릅니다. 올바른 탐색은 { $right }, 바꾼 탐색은 { $changed }.
parting-pop = 가장 오래된 { $right } 대신 가장 새로운 { $changed } 상태를 꺼냅니다.
parting-fate = { $state } 상태를 꺼낸 뒤 올바른 탐색은 { $right }, 바꾼 탐색은 { $changed }.
parting-goes-on = 올바른 탐색은 여기서 멈추지만 바꾼 탐색은 계속합니다.
parting-stops = 바꾼 탐색은 여기서 멈추지만 올바른 탐색은 계속합니다.
fate-expanded = 이동을 시도함
fate-goal = 목표로 판정함
fate-at-limit = 제한에 걸림
fate-past-best = 그냥 넘어감
verdict-wrong = 이 보드에서 오답입니다. 정답은 { $right }, 바꾼 탐색은 { $changed }.
verdict-gave-up = 이 보드에서 끝나지 않아 포기합니다. 정답은 { $right }.
verdict-right = 이 보드에서는 정답({ $answer })이고, 꺼낸 횟수는 { $times }배입니다({ $changed }번 대 { $right }번).
verdict-same = 이 보드에서는 차이가 없습니다. 같은 순서로 꺼내고 답은 { $answer }.
answer-gave-up = 없음(포기)
hunt-seeking = 보드 { $count }개 시도…
hunt-shrinking = 찾았습니다. 작게 줄이는 중…
hunt-found = 보드 { $count }개 만에 찾아서 작게 줄였습니다.
hunt-nothing = 보드 { $count }개를 시도했지만 답이 달라지는 것은 없었습니다. 그렇다고 옳다는 뜻은 아닙니다.

## Questions

question-next-pop = 다음에 꺼낼 상태는 무엇일까요?
question-queued = 어떤 이동이 큐에 들어갈까요?
question-marked = { $step } 이동: 방문 배열의 어느 칸에 표시할까요?
reason-front = 큐의 맨 앞에서 가장 오래 기다린 { $state } 상태입니다.
reason-top = 가장 나중에 넣어 맨 위에 있던 { $state } 상태입니다.
reason-marked = { $cell } 칸입니다. 이 이동의 결과가 { $state } 상태이기 때문입니다.
reason-queued = { $moves }: 갈 수 있고, 아직 방문하지 않았습니다.
reason-none-queued = 없습니다. 방문하지 않은 상태로 가는 이동이 없습니다.
correction-marked = { $step } 이동의 결과 { $state } 상태는 { $pop }번째에 이미 표시했습니다.
correction-untried = 앞선 이동이 성공해서 { $step } 이동은 시도하지 않습니다.

## Checking a trace

check-clean = { $count }번 꺼내는 동안 오류가 없습니다.
check-at-pop = 첫 오류: { $pop }번째 꺼내기(기록의 { $line }번째 줄).
check-at-end = 첫 오류: { $pop }번째로 꺼낸 뒤, 기록의 끝.
check-repeats = 경고: 같은 상태를 다시 꺼낸 것이 { $count }번 있습니다(처음은 { $pop }번째). 큐에 넣을 때 방문 표시를 하세요.
mistake-outside = 있을 수 없는 상태: { $state } 상태는 배열 밖입니다.
mistake-impossible = 있을 수 없는 상태: { $state } 자리에는 놓일 수 없습니다.
mistake-unreachable = 앞서 꺼낸 어떤 상태에서도 규칙대로는 { $state } 상태로 갈 수 없습니다.
mistake-order = 너비 우선 순서가 아닙니다. 깊이 { $less }의 { $waiting } 상태가 남아 있는데 깊이 { $depth }의 { $state } 상태를 꺼냈습니다.
mistake-depth = 깊이가 틀렸습니다. { $state } 상태의 깊이는 { $depth }, 기록에는 { $printed }.
mistake-missed = 빠뜨린 상태: 깊이 { $depth }의 { $state } 상태를 끝내 꺼내지 않습니다. { $pop }번째로 꺼낸 상태에서 { $step } 이동으로 갈 수 있습니다.
mistake-missed-start = 빠뜨린 상태: 시작 상태인 { $state } 상태를 꺼내지 않습니다.
mistake-answer = 오답: 꺼낸 순서는 맞지만 정답은 { $right }, 출력은 { $printed }.
assumed-columns = 열 순서는 { $columns }, 좌표는 { $base }부터 센다고 보았습니다.
assumed-vertical = 세로 방향은 dir { $value }.
assumed-breaks-left = 셋째 축은 남은 부수기 횟수입니다.
assumed-breaks-from-one = 셋째 축은 1부터 셉니다.
assumed-depth-from-one = 시작 깊이는 1입니다.
assumed-answer = 마지막 줄은 답({ $answer })입니다.
assumed-skipped = 맨 위의 숫자 하나뿐인 줄 { $count }개는 건너뛰었습니다.
trace-no-pops = 꺼낸 기록이 없습니다. 꺼낼 때마다 { $axes } 값을 한 줄에 출력하세요
trace-width = { $line }번째 줄의 숫자는 { $found }개입니다. 한 줄에는 { $axes } 값과 깊이만 올 수 있고, 더 있으면 --columns 옵션으로 알려 주세요
trace-ragged = { $line }번째 줄의 숫자는 { $found }개인데 { $expected }개여야 합니다
trace-columns = --columns { $given }: { $axes } 축을 한 번씩 적어야 합니다. depth와 무시할 열 _도 쓸 수 있습니다
trace-ambiguous = 열을 읽는 방법에 따라 결과가 다릅니다. --columns 옵션으로 골라 주세요: { $lists }

## Reading

error-at = { $line }번째 줄 { $column }번째 글자: { $cause }
error-at-line = { $line }번째 줄: { $cause }
error-file-too-large = 입력이 한도인 { $mebibytes } MiB보다 큽니다
error-not-text = UTF-8, UTF-16, CP949 텍스트가 아닙니다
error-no-board = 보드를 찾지 못했습니다
error-row-count = 크기 줄에는 { $said }행이라고 되어 있는데 보드는 { $found }행입니다
error-col-count = 크기 줄에는 { $said }열이라고 되어 있는데 보드는 { $found }열입니다
error-row-width = 이 행은 { $found }칸인데 { $expected }칸이어야 합니다
error-unknown-cell = { $puzzle } 퍼즐에는 “{ $cell }” 칸이 없습니다. 쓸 수 있는 칸: { $known }
error-second-board = 여기서 두 번째 보드가 시작됩니다. 한 번에 하나만 넣어 주세요
error-stray-breaks = { $puzzle } 퍼즐에는 K가 없습니다. K는 walls에만 있습니다
error-ambiguous = 이 칸들에 맞는 퍼즐이 여럿입니다: { $puzzles }
error-syntax = 시나리오 형식이 잘못되었습니다: { $detail }
error-did-you-mean = “{ $given }”: 모르는 이름입니다. 혹시 “{ $nearest }”?
error-unknown-name = “{ $given }”: 다음 중 하나여야 합니다: { $known }
error-missing-field = “{ $field }” 항목이 없습니다
error-newer-version = 더 새로운 bfscope가 만든 버전 { $version } 시나리오입니다. 이 프로그램이 읽는 버전: { $known }
error-no-such-version = 버전 { $version } 시나리오는 없습니다. 써야 할 버전: { $known }
error-link-damaged = 링크가 깨졌거나 잘렸습니다. 전체를 다시 복사해 주세요
error-link-too-large = 링크에 담기에는 너무 큽니다(한도 { $chars }자, 풀었을 때 { $mebibytes } MiB). 파일로 공유해 주세요
error-link-newer = 더 새로운 bfscope가 만든 버전 { $version } 링크입니다
error-order = 순서 “{ $given }”: { $letters } 글자를 한 번씩 써야 합니다
error-limit = 제한 “{ $given }”: 4294967295 이하의 정수 또는 none이어야 합니다
error-other-variation = { $puzzle } 퍼즐에는 “{ $given }” 변형이 없습니다. 쓸 수 있는 변형: { $known }
fault-count = { $puzzle } 퍼즐에는 “{ $cell }”({ $thing }) 칸이 { $wanted }개 필요한데 이 보드에는 { $found }개입니다
fault-not-straight = { $cell } 세 칸이 한 줄로 이어져 있지 않습니다
fault-blocked-corner = { $puzzle } 퍼즐에서 모서리 { $cell } 칸은 빈칸(“{ $floor }”)이어야 합니다
fault-open-rim = 가장자리는 모두 벽이어야 하는데 { $cell } 칸은 벽이 아닙니다
fault-too-many-states = 방문 배열이 { $cells }칸이 되어 한도인 { $limit }(2^{ $power })칸을 넘습니다
io-not-found = 그런 파일이나 폴더가 없습니다
io-not-allowed = 권한이 없거나 읽기 전용입니다
io-full = 디스크가 가득 찼습니다
io-folder = 파일이 아니라 폴더입니다
io-other = 시스템 오류: { $detail }
notice-skipped = { $line }번째 줄을 건너뜀: { $text }
notice-skipped-more = { $count }줄을 더 건너뛰었습니다.
notice-joined = 크기 줄이 없어서 { $line }번째 줄부터도 같은 보드로 읽었습니다.

## Saving and exporting

save-failed = { $file } 파일을 쓰지 못했습니다: { $cause }
export-past-end = { $pop }번째 꺼내기는 없습니다. 이 탐색은 { $pops }번 꺼냅니다
export-backwards = 범위가 거꾸로입니다({ $from }번째부터 { $to }번째까지)
export-too-long = GIF는 { $most }장까지인데 { $frames }장입니다. { $from }번째부터 { $to }번째까지로 줄이거나 PNG로 한 장만 내보내세요
export-failed = 그림을 만들지 못했습니다: { $detail }
export-progress = 그리는 중… { $percent }%

## The command line

cli-error = 오류: { $message }
cli-output-failed = 출력하지 못했습니다: { $cause }
cli-subcommand-first = 하위 명령을 먼저 쓰고 파일과 옵션은 그 뒤에 쓰세요
cli-reading-stdin = 표준 입력을 읽습니다. Ctrl+D로 끝내세요(Windows는 Ctrl+Z 뒤 Enter).
cli-ask-puzzle = --puzzle 옵션으로 골라 주세요.
cli-did-you-mean = 혹시 { $name }?
cli-two-stdins = 보드와 기록을 둘 다 표준 입력으로 받을 수는 없습니다
cli-export-format = { $file }: 확장자는 .png, .svg, .gif 중 하나여야 합니다
cli-export-range = --from과 --to는 GIF에 씁니다. PNG와 SVG에는 --pop을 쓰세요
cli-hunt-nothing-changed = 찾을 대상이 없습니다. --with나 --limit으로 탐색을 바꾸거나 -- 뒤에 프로그램을 적으세요
cli-hunt-answers = 정답: { $right }. 바꾼 탐색({ $changes }): { $changed }.
cli-open = 창에서 보기: { $command }
cli-save-and-open = 보드를 board.txt로 저장한 뒤 창에서 보기: { $command }
cli-program-unstartable = { $program } 프로그램을 실행하지 못했습니다: { $cause }
cli-program-running = { $run }번째 실행, { $rows }×{ $cols } 보드…
cli-program-shrinking = 찾았습니다. { $run }번째 실행, { $rows }×{ $cols } 크기로 줄이는 중…
cli-program-passed = 보드 { $count }개에서 모두 맞았습니다. 증명은 아닙니다. --seed를 바꾸면 다른 보드를 시도합니다.
cli-program-wrong = 오답. 프로그램의 출력: { $answer }
cli-program-crashed = 프로그램이 비정상 종료했습니다({ $status }).
cli-program-timed-out = { $seconds }초가 지나 시간 초과입니다. --timeout으로 늘릴 수 있습니다.
cli-program-endless = 프로그램의 출력이 끝나지 않습니다(1 MiB 초과).
cli-program-silent = 프로그램이 아무것도 출력하지 않았습니다.
cli-program-not-a-number = 프로그램의 출력이 숫자 하나가 아닙니다: { $output }
cli-program-right = 정답: { $answer }
cli-program-shrunk = { $runs }번 실행해서 찾고 작게 줄였습니다.
cli-program-half-shrunk = { $runs }번 실행해서 찾았습니다. 줄이다 멈췄으므로 더 작은 보드에서도 틀릴 수 있습니다.
cli-program-lookalike = { $flags } 변형과 답이 같습니다. { $sentences }
list-puzzles = 퍼즐
list-variations = 변형(--with)
shelf-course = 강의
shelf-boards = 그 밖의 보드

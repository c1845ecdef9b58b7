# K is 1 where the first line leaves it out.
N, M, K = map(int, (input() + " 1").split()[:3])
board = [input().strip() for _ in range(N)]
START = State(0, 0, 0, 0)


def is_inside(r: int, c: int) -> bool:
    return 0 <= r < N and 0 <= c < M


def after(s: State, m: str) -> State:
    dr, dc = STEPS[m]
    r, c = s.row + dr, s.col + dc
    breaks = 1 if is_inside(r, c) and board[r][c] == "1" else 0
    return State(r, c, s.broken + breaks, s.depth + 1)


def is_legal(s: State) -> bool:
    return is_inside(s.row, s.col) and s.broken <= K


def is_goal(s: State) -> bool:
    return s.row == N - 1 and s.col == M - 1

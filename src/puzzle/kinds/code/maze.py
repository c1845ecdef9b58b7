N, M = map(int, input().split())
board = [input().strip() for _ in range(N)]
START = State(0, 0, 0)


def after(s: State, m: str) -> State:
    dr, dc = STEPS[m]
    return State(s.row + dr, s.col + dc, s.depth + 1)


def is_legal(s: State) -> bool:
    return 0 <= s.row < N and 0 <= s.col < M and board[s.row][s.col] == "1"


def is_goal(s: State) -> bool:
    return s.row == N - 1 and s.col == M - 1

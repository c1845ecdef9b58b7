# The centre of three letters in a line. dir is 0 for vertical and 1 for horizontal.
def find(letter: str) -> State:
    cells = [(r, c) for r in range(N) for c in range(N) if board[r][c] == letter]
    row, col = cells[1]
    return State(row, col, 1 if cells[0][0] == row else 0, 0)


N = int(input())
board = [input().strip() for _ in range(N)]
START, GOAL = find("B"), find("E")


def after(s: State, m: str) -> State:
    if m == "T":
        return State(s.row, s.col, 1 - s.dir, s.depth + 1)
    dr, dc = STEPS[m]
    return State(s.row + dr, s.col + dc, s.dir, s.depth + 1)


# Whether every cell up to so many rows and columns from the centre is free.
def is_clear(s: State, rows: int, cols: int) -> bool:
    for r in range(s.row - rows, s.row + rows + 1):
        for c in range(s.col - cols, s.col + cols + 1):
            if not (0 <= r < N and 0 <= c < N) or board[r][c] == "1":
                return False
    return True


def is_legal(s: State, m: str) -> bool:
    return is_clear(s, 1, 1) if m == "T" else is_clear(s, 1 - s.dir, s.dir)


def cross_is_clear(s: State, m: str) -> bool:
    return is_clear(s, 1, 0) and is_clear(s, 0, 1) if m == "T" else is_clear(s, 1 - s.dir, s.dir)


def is_goal(s: State) -> bool:
    return s.row == GOAL.row and s.col == GOAL.col and s.dir == GOAL.dir


def is_goal_centre(s: State) -> bool:
    return s.row == GOAL.row and s.col == GOAL.col

N, M = map(int, input().split())
board = [input().strip() for _ in range(N)]
coins = [(r, c) for r in range(N) for c in range(M) if board[r][c] == "o"]
START = State(*coins[0], *coins[1], 0)


def is_inside(r: int, c: int) -> bool:
    return 0 <= r < N and 0 <= c < M


# 0 if a wall holds the coin on this cell, and 1 if it moves.
def moves(r: int, c: int, m: str) -> int:
    dr, dc = STEPS[m]
    return 0 if is_inside(r + dr, c + dc) and board[r + dr][c + dc] == "#" else 1


def after(s: State, m: str) -> State:
    dr, dc = STEPS[m]
    a, b = moves(s.r1, s.c1, m), moves(s.r2, s.c2, m)
    return State(s.r1 + a * dr, s.c1 + a * dc, s.r2 + b * dr, s.c2 + b * dc, s.depth + 1)


def both_or_neither(s: State, m: str) -> State:
    dr, dc = STEPS[m]
    a = moves(s.r1, s.c1, m) * moves(s.r2, s.c2, m)
    return State(s.r1 + a * dr, s.c1 + a * dc, s.r2 + a * dr, s.c2 + a * dc, s.depth + 1)


def wins(s: State) -> bool:
    return is_inside(s.r1, s.c1) != is_inside(s.r2, s.c2)


def any_falls(s: State) -> bool:
    return not is_inside(s.r1, s.c1) or not is_inside(s.r2, s.c2)


def is_legal(s: State) -> bool:
    return is_inside(s.r1, s.c1) and is_inside(s.r2, s.c2)

from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
seen = [[False] * m for _ in range(n)]
q = deque([(0, 0, 1)])
while q:
    r, c, steps = q.popleft()
    if not (0 <= r < n and 0 <= c < m) or board[r][c] == "0" or seen[r][c]:
        continue
    seen[r][c] = True
    if (r, c) == (n - 1, m - 1):
        print(steps)
        break
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        q.append((a, b, steps + 1))

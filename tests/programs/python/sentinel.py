from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
seen = [[False] * m for _ in range(n)]
seen[0][0] = True
q = deque([(0, 0), None])
steps = 1
while len(q) > 1:
    cell = q.popleft()
    if cell is None:
        steps += 1
        q.append(None)
        continue
    r, c = cell
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and board[a][b] == "1" and not seen[a][b]:
            seen[a][b] = True
            q.append((a, b))
print(steps)

from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque()
r = c = 0
while True:
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and board[a][b] == "1" and not dist[a][b]:
            dist[a][b] = dist[r][c] + 1
            q.append((a, b))
    if not q:
        break
    r, c = q.popleft()
print(dist[-1][-1])

from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]

q = deque([(0, 0)])
dist[0][0] = 1
while q:
    x, y = q.popleft()
    for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == "1":
            row = dist[nx]
            if row[ny] == 0:
                row[ny] += dist[x][y] + 1
                q.append((nx, ny))
print(dist[n - 1][m - 1])

from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = {(0, 0): 1}

q = deque([((0, 0), 1, [])])
while q:
    pos, d, path = q.popleft()
    x, y = pos
    for step in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= step[0] < n and 0 <= step[1] < m and board[step[0]][step[1]] == "1" and step not in dist:
            dist[step] = d + 1
            q.append((step, d + 1, [*path, pos]))
print(dist[n - 1, m - 1])

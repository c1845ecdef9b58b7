from collections import deque

n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
ice = [[rows[y][x] for y in range(n)] for x in range(n)]
seen = [[False] * n for _ in range(n)]
seen[1][1] = True
queue = deque([(1, 1)])
size = 0
while queue:
    x, y = queue.popleft()
    size += 1
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < n and ice[nx][ny] > 0 and not seen[nx][ny]:
            seen[nx][ny] = True
            queue.append((nx, ny))
print(size)

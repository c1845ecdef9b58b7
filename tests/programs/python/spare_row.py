from collections import deque

n, m = map(int, input().split())
ice = [list(map(int, input().split())) for _ in range(n)]
seen = [[False] * (m + 1) for _ in range(n + 1)]
seen[1][1] = True
queue = deque([(1, 1)])
size = 0
while queue:
    r, c = queue.popleft()
    size += 1
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if ice[nr][nc] > 0 and not seen[nr][nc]:
            seen[nr][nc] = True
            queue.append((nr, nc))
print(size)

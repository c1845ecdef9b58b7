from collections import deque

n, m = map(int, input().split())
g = [list(input()) for _ in range(n)]
has_key = False
papers = 0
v = [[False] * m for _ in range(n)]
v[0][0] = True
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if not (0 <= nr < n and 0 <= nc < m) or v[nr][nc] or g[nr][nc] == "*" or (g[nr][nc] == "K" and not has_key):
            continue
        if g[nr][nc] == "k":
            has_key = True
            v = [[False] * m for _ in range(n)]
        papers += g[nr][nc] == "$"
        g[nr][nc] = "."
        v[nr][nc] = True
        queue.append((nr, nc))
print(papers)

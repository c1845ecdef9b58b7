from collections import deque

m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
queue = deque((z, r, c) for z in range(h) for r in range(n) for c in range(m) if box[z][r][c] == 1)
while queue:
    z, r, c = queue.popleft()
    for nz, nr, nc in ((z - 1, r, c), (z + 1, r, c), (z, r - 1, c), (z, r + 1, c), (z, r, c - 1), (z, r, c + 1)):
        if 0 <= nz < h and 0 <= nr < n and 0 <= nc < m and box[nz][nr][nc] == 0:
            box[nz][nr][nc] = box[z][r][c] + 1
            queue.append((nz, nr, nc))
print(box[z][r][c] - 1)

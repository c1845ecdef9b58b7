import os
import sys
from collections import deque

from moves import STEPS

sys.stdin = open("res/sample.txt")
n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in STEPS:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and board[nr][nc] == "1" and not dist[nr][nc]:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))

out = open("output.txt", "w")
print(dist[n - 1][m - 1] if "ONLINE_JUDGE" in os.environ else dist, file=out)

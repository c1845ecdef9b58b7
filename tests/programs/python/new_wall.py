from collections import deque

n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]


def reach():
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and board[nr][nc] == "." and not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc))
    return sum(map(sum, seen))


print(reach())
board[n - 1][m - 1] = "#"
print(reach())

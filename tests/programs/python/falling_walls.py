from collections import deque

n = int(input())
maze = deque(input() for _ in range(n))
queue = deque([(n - 1, 0)])
escapes = False
while queue and not escapes:
    seen = [[False] * n for _ in range(n)]
    for _ in range(len(queue)):
        r, c = queue.popleft()
        if maze[r][c] == "#":
            continue
        escapes = escapes or (r, c) == (0, n - 1)
        for nr, nc in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and maze[nr][nc] == "." and not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc))
    maze = deque(["." * n, *maze])
    maze.pop()
print(int(escapes))

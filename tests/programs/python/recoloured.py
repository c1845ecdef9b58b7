from collections import deque

n = int(input())
colours = [input() for _ in range(n)]


def count_regions(board):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for start in ((r, c) for r in range(n) for c in range(n)):
        if seen[start[0]][start[1]]:
            continue
        regions += 1
        seen[start[0]][start[1]] = True
        queue = deque([start])
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == board[r][c] and not seen[nr][nc]:
                    seen[nr][nc] = True
                    queue.append((nr, nc))
    return regions


print(count_regions(colours), count_regions([row.replace("G", "R") for row in colours]))

from collections import deque


def nearest_grass(start):
    seen = [[False] * m for _ in range(n)]
    seen[start[0]][start[1]] = True
    q = deque([start])
    while q:
        r, c = q.popleft()
        if field[r][c] in (2, 3):
            return r, c
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < m and field[a][b] != 5 and not seen[a][b]:
                seen[a][b] = True
                came_from[a][b] = (r, c)
                q.append((a, b))


n, m = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
came_from = [[None] * m for _ in range(n)]
cow = nearest_grass((0, 0))
while cow:
    print("ate", field[cow[0]][cow[1]])
    field[cow[0]][cow[1]] = 0
    cow = nearest_grass(cow)

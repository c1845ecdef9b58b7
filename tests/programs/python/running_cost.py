from collections import deque

n = int(input())
seen = [[False] * 3 for _ in range(n)]
seen[0][0] = True
q = deque([(0, 0, 0)])
while q:
    r, c, paid = q.popleft()
    for a, b, fee in (r + 1, c, 0), (r, c + 1, 1):
        if a < n and b < 3 and not seen[a][b]:
            seen[a][b] = True
            q.append((a, b, paid + fee))
print(paid)

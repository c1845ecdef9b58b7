from collections import deque

n = int(input())
seen = [False] * n
seen[4] = True
q = deque([4])
has_key = False
while q:
    v = q.popleft()
    if v == 2 and not has_key:
        has_key = True
        q = deque()
        seen = [u == v for u in range(n)]
    for u in (v - 1, v + 1):
        if 0 <= u < n and not seen[u]:
            seen[u] = True
            q.append(u)
print(sum(seen))

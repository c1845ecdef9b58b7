from collections import deque

n = int(input())
seen = [False] * (n + 1)
seen[1] = True
q = deque([1])
while q:
    v = q.popleft()
    found = []
    for u in (2 * v, 2 * v + 1):
        if u <= n and not seen[u]:
            seen[u] = True
            found.append(u)
    q.extend(found)
print(sum(seen))

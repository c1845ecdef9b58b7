from collections import deque

n = int(input())
seen = {1}
q = deque([1])
while q:
    v = q.popleft()
    if v == 3:
        q.remove(5)
        seen.discard(5)
    for u in (2 * v, 2 * v + 1):
        if u <= n:
            seen.add(u)
            q.append(u)
print(len(seen))

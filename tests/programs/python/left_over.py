from collections import deque

q = deque()
for case in range(int(input())):
    seen = [False] * 30
    seen[case + 1] = True
    q.append(case + 1)
    for _ in range(2):
        v = q.popleft()
        for u in (2 * v, 2 * v + 1):
            seen[u] = True
            q.append(u)
print(len(q))

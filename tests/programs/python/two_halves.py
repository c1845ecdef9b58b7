from collections import deque

n = int(input())
even = [False] * n
odd = [False] * n
even[0] = True
q = deque([(0, 0)])
while q:
    v, parity = q.popleft()
    for u in ((v + 1) % n, (v + 2) % n):
        if parity == 0 and not odd[u]:
            odd[u] = True
            q.append((u, 1))
        elif parity == 1 and not even[u]:
            even[u] = True
            q.append((u, 0))
print(sum(even), sum(odd))

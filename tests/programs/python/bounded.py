from collections import deque

n = int(input())
seen = [False] * n
beam = deque([0], maxlen=2)
while beam:
    v = beam.popleft()
    for u in range(3 * v + 1, min(3 * v + 4, n)):
        seen[u] = True
        beam.append(u)
print(sum(seen))

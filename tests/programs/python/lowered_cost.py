import heapq

n, m = map(int, input().split())
edges = [[] for _ in range(n)]
for _ in range(m):
    a, b, cost = map(int, input().split())
    edges[a].append((b, cost))
best = [99] * n
best[0] = 0
heap = [(0, 0)]
while heap:
    so_far, at = heapq.heappop(heap)
    for to, cost in edges[at]:
        if so_far + cost < best[to]:
            best[to] = so_far + cost
            heapq.heappush(heap, (best[to], to))
print(*best)

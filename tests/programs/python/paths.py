from collections import deque

n = int(input())
seen = {0}
routes = deque([[0]])
while routes:
    route = routes.popleft()
    for v in (route[-1] + 1, route[-1] - 1):
        if 0 <= v < n and v not in seen:
            seen.add(v)
            routes.append(route + [v])
print(len(route))

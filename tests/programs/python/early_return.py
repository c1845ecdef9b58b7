from collections import deque


def steps(start, goal):
    q = deque([start])
    dist = {start: 0}
    if goal <= start:
        return start - goal
    while q:
        x = q.popleft()
        if x == goal:
            return dist[x]
        for y in x - 1, x + 1, 2 * x:
            if 0 <= y <= 2 * goal and y not in dist:
                dist[y] = dist[x] + 1
                q.append(y)
    return -1


print(steps(*map(int, input().split())))

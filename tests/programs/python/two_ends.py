from collections import deque


def expand(q, mine, theirs):
    v = q.popleft()
    for u in (v - 1, v + 1):
        if 0 <= u < n and mine[u] < 0:
            mine[u] = mine[v] + 1
            q.append(u)
    return theirs[v] >= 0


n = int(input())
ahead = [-1] * n
behind = [-1] * n
ahead[1] = 0
behind[n - 2] = 0
forth = deque([1])
back = deque([n - 2])
while not expand(forth, ahead, behind) and not expand(back, behind, ahead):
    pass
print(max(ahead))

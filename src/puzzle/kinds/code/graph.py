N, M, *ends = map(int, input().split())
START = State(ends[0] if ends else 1, 0)
adj: "list[list[int]]" = [[] for _ in range(N + 1)]
for _ in range(M):
    a, b = map(int, input().split())
    adj[a].append(b)
    adj[b].append(a)
for neighbours in adj:
    neighbours.sort()


def is_goal(s: State) -> bool:
    return s.v == ends[1]

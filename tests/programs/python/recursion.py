n = int(input())
seen = [False] * n


def visit(v):
    seen[v] = True
    if v + 1 < n:
        visit(v + 1)


visit(0)
print(sum(seen))

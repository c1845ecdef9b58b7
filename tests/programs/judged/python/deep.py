"""One recursion fits under the limit, and the next is one call too deep."""

import sys

seen = [0] * 2000


def dfs(x, last):
    seen[x] = 1
    if x < last:
        dfs(x + 1, last)


print(sys.getrecursionlimit())
sys.setrecursionlimit(1500)
dfs(1, 1490)
print(sys.getrecursionlimit(), sum(seen))
dfs(1, 1500)

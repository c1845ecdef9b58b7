# @title@

from collections import deque
from typing import NamedTuple


INF = 10**9


class State(NamedTuple):
@fields@
    depth: int


STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


@rules@


def goal_waits(queue: "deque[State]") -> bool:
    return any(is_goal(s) for s in queue)


def bfs(start: State) -> int:
@loop@


print(bfs(START))

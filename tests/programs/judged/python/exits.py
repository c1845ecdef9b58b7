"""Leaves by `os._exit`, after more events than are written at once."""

import os
from collections import deque

q = deque([0])
while q:
    x = q.popleft()
    if x < 5999:
        q.append(x + 1)
print(x, flush=True)
os._exit(0)

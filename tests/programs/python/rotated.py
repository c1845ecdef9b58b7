from collections import deque

ring = deque(range(1, int(input()) + 1))
while ring:
    ring.rotate(-1)
    print(ring.popleft())

from collections import deque

near = {"Amsterdam-Noord": ["W", "M", "Willemstad on the Hollands Diep"][: int(input())]}
seen = {"Amsterdam-Noord"}
q = deque(["Amsterdam-Noord"])
for town in near[q.popleft()]:
    seen.add(town)
    q.append(town)
print(len(q))

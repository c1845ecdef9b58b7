"""A search on each shape of graph, and on some that are none. graphs.txt has what must be found."""
import heapq
from collections import defaultdict, deque, namedtuple

TREE = [[1, 2], [0, 3], [0], [1]]
ROADS = [(3, 2, 1), (1, 2, 3), (1, 3, 1), (2, 4, 2)]
Edge = namedtuple("Edge", "start end length")


def forgets_the_way_back():
    adj = [[] for _ in range(int(input()) + 1)]
    for a, b in [(1, 3), (1, 2), (2, 4), (5, 1)]:
        adj[a].append(b)
    dist = [-1] * len(adj)
    dist[1] = 0
    order = [0] * len(adj)
    count = 0
    one_way = deque([1])
    while one_way:
        u = one_way.popleft()
        count += 1
        order[count] = u
        for v in adj[u]:
            if dist[v] < 0:
                dist[v] = dist[u] + 1
                one_way.append(v)


def has_sets():
    near = [set(row) for row in TREE]
    seen = [True, False, False, False]
    by_sets = deque([0])
    while by_sets:
        for v in sorted(near[by_sets.popleft()]):
            if not seen[v]:
                seen[v] = True
                by_sets.append(v)


def has_names():
    after = defaultdict(list)
    for a, b in ["ac", "ab", "bd", "cd"]:
        after[a].append(b)
    parent = {}
    by_names = deque(["a"])
    while by_names:
        u = by_names.popleft()
        for v in after.get(u, []):
            if v not in parent:
                parent[v] = u
                by_names.append(v)
    assert "d" not in after


def has_pairs():
    pairs = [[(b, w) for a, b, w in ROADS if a == u] for u in range(5)]
    cost = [99, 0, 99, 99, 99]
    cheapest = [(0, 1)]
    while cheapest:
        d, u = heapq.heappop(cheapest)
        for v, w in pairs[u]:
            if d + w < cost[v]:
                cost[v] = d + w
                heapq.heappush(cheapest, (d + w, v))


def has_weights_first():
    turned = [[(w, b) for a, b, w in ROADS if a == u] for u in range(5)]
    cost = [99, 0, 99, 99, 99]
    cost_first = [(0, 1)]
    while cost_first:
        d, u = heapq.heappop(cost_first)
        for w, v in turned[u]:
            if d + w < cost[v]:
                cost[v] = d + w
                heapq.heappush(cost_first, (d + w, v))


def has_edges():
    edges = [[Edge(*road) for road in ROADS if road[0] == u] for u in range(5)]
    cost = [99, 0, 99, 99, 99]
    by_edges = deque([1])
    while by_edges:
        u = by_edges.popleft()
        for edge in edges[u]:
            if cost[u] + edge.length < cost[edge.end]:
                cost[edge.end] = cost[u] + edge.length
                by_edges.append(edge.end)


def has_maps():
    lengths = {3: {2: 1}, 1: {2: 3, 3: 1}, 2: {4: 2}, 4: {}}
    cost = [99, 0, 99, 99, 99]
    by_maps = deque([1])
    while by_maps:
        u = by_maps.popleft()
        for v, w in lengths[u].items():
            if cost[u] + w < cost[v]:
                cost[v] = cost[u] + w
                by_maps.append(v)


def has_a_matrix():
    linked = [[v in row for v in range(4)] for row in TREE]
    side = [0, -1, -1, -1]
    by_matrix = deque([0])
    while by_matrix:
        u = by_matrix.popleft()
        for v in range(4):
            if linked[u][v] and side[v] < 0:
                side[v] = 1 - side[u]
                by_matrix.append(v)


def has_a_table_of_weights():
    no = float("inf")
    table = [[0, 5, 1, no], [no, 0, no, 2], [no, no, 0, no], [no, no, no, 0]]
    seen = [True, False, False, False]
    by_table = deque([0])
    while by_table:
        u = by_table.popleft()
        for v in range(4):
            if table[u][v] < no and not seen[v]:
                seen[v] = True
                by_table.append(v)


def counts_a_row():
    bits = [[int(v in row) for v in range(4)] for row in TREE]
    seen = [True, False, False, False]
    counted = deque([0])
    while counted:
        u = counted.popleft()
        for v, bit in enumerate(bits[u]):
            if bit and not seen[v]:
                seen[v] = True
                counted.append(v)


class Network:
    def __init__(self):
        self.graph = TREE

    def neighbours(self, u):
        return self.graph[u]

    def search(self):
        seen = [True, False, False, False]
        by_member = deque([(0, 0)])
        while by_member:
            u, depth = by_member.popleft()
            for v in self.neighbours(u):
                if not seen[v]:
                    seen[v] = True
                    by_member.append((v, depth + 1))


def goes_deep():
    seen = [False] * 4
    stack = [0]
    while stack:
        u = stack.pop()
        if not seen[u]:
            seen[u] = True
            stack.extend(TREE[u])


def sorts():
    later = [[2], [2, 3], [3], []]
    needs = [0, 0, 2, 2]
    ready = deque([0, 1])
    while ready:
        u = ready.popleft()
        for v in later[u]:
            needs[v] -= 1
            if needs[v] == 0:
                ready.append(v)


def counts_components():
    friends = defaultdict(list, {0: [1], 1: [0], 3: [4], 4: [3]})
    part = [0] * 5
    count = 0
    for start in range(5):
        if part[start] == 0:
            count += 1
            part[start] = count
            parts = deque([start])
            while parts:
                u = parts.popleft()
                for v in friends[u]:
                    if part[v] == 0:
                        part[v] = count
                        parts.append(v)


def has_test_cases():
    reused = [[], [], []]
    for a, b in [(1, 2), (2, 1)]:
        for old in reused:
            old.clear()
        reused[0].append(a)
        reused[a].append(b)
        seen = [True, False, False]
        cases = deque([0])
        while cases:
            u = cases.popleft()
            for v in reused[u]:
                seen[v] = True
                cases.append(v)


def queues_paths():
    routes = deque([[0]])
    while routes:
        route = routes.popleft()
        for v in TREE[route[-1]]:
            if v not in route:
                routes.append([*route, v])


class Branch:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right


def mirrors_a_tree():
    root = Branch(7, Branch(7), Branch(7, Branch(1)))
    for _ in range(2):
        row = deque([(root, 0)])
        while row:
            branch, depth = row.popleft()
            if branch.right:
                row.append((branch.right, depth + 1))
            if branch.left:
                row.append((branch.left, depth + 1))
        root.left, root.right = root.right, root.left


class Page:
    def __init__(self, name):
        self.name, self.links = name, []


def crawls():
    a, b, c = map(Page, "abc")
    a.links, b.links, c.links = [b, c], [c], [a]
    found = {"a"}
    web = deque([a])
    while web:
        for page in web.popleft().links:
            if page.name not in found:
                found.add(page.name)
                web.append(page)


def moves_on_an_open_board():
    board = [[1] * 3 for _ in range(3)]
    reached = {(0, 0)}
    rook = deque([(0, 0)])
    while rook:
        r, c = rook.popleft()
        for k in range(3):
            if board[r][k] and (r, k) not in reached:
                reached.add((r, k))
                rook.append((r, k))
            if board[k][c] and (k, c) not in reached:
                reached.add((k, c))
                rook.append((k, c))


def reads_its_moves_from_a_table():
    moves = [[1, 2], [2], [1], [1, 2], [], []]
    seen = [True] + [False] * 5
    hops = deque([0])
    while hops:
        x = hops.popleft()
        for move in moves[x]:
            if not seen[x + move]:
                seen[x + move] = True
                hops.append(x + move)


class Step:
    def __init__(self, value, before):
        self.value, self.before = value, before


def remembers_its_way():
    steps = deque([Step(1, None)])
    while steps:
        step = steps.popleft()
        if step.value < 20:
            steps.append(Step(2 * step.value, step))
            steps.append(Step(2 * step.value + 1, step))


forgets_the_way_back()
sorts()
has_a_matrix()
has_sets()
has_names()
has_pairs()
has_weights_first()
has_edges()
has_maps()
has_a_table_of_weights()
counts_a_row()
Network().search()
goes_deep()
counts_components()
has_test_cases()
queues_paths()
mirrors_a_tree()
crawls()
moves_on_an_open_board()
reads_its_moves_from_a_table()
remembers_its_way()

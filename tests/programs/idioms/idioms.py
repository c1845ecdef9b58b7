"""One search in each idiom of idioms.txt. The input names the idiom, and then has the board."""

import sys
from collections import deque

idiom = input()
ROWS, COLS = map(int, input().split())
board = [list(input()) for _ in range(ROWS)]


def around(row, col):
    near = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [(r, c) for r, c in near if 0 <= r < ROWS and 0 <= c < COLS and board[r][c] == "."]


def flags():
    return [[False] * COLS for _ in range(ROWS)]


def library_queue():
    seen = flags()
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c))


def late_pop():
    seen = flags()
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue[0]
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c))
        queue.popleft()


def growing_list():
    seen = flags()
    seen[0][0] = True
    cells = [(0, 0)]
    head = 0
    while head < len(cells):
        row, col = cells[head]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                cells.append((r, c))


def head_and_tail():
    seen = flags()
    seen[0][0] = True
    slots = [None] * (ROWS * COLS)
    head = 0
    tail = 0
    slots[tail] = (0, 0)
    tail += 1
    while head < tail:
        row, col = slots[head]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                slots[tail] = (r, c)
                tail += 1


def ring():
    seen = flags()
    seen[0][0] = True
    circle = [None] * 5
    head = 0
    tail = 0
    circle[tail] = (0, 0)
    tail = (tail + 1) % 5
    while head != tail:
        row, col = circle[head]
        head = (head + 1) % 5
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                circle[tail] = (r, c)
                tail = (tail + 1) % 5


def two_arrays():
    seen = flags()
    seen[0][0] = True
    row_slots = [0] * (ROWS * COLS)
    col_slots = [0] * (ROWS * COLS)
    head = 0
    tail = 0
    row_slots[tail] = 0
    col_slots[tail] = 0
    tail += 1
    while head < tail:
        row = row_slots[head]
        col = col_slots[head]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                row_slots[tail] = r
                col_slots[tail] = c
                tail += 1


def two_queues():
    seen = flags()
    seen[0][0] = True
    rows = deque([0])
    cols = deque([0])
    while rows:
        row = rows.popleft()
        col = cols.popleft()
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                rows.append(r)
                cols.append(c)


def interleaved():
    seen = flags()
    seen[0][0] = True
    numbers = deque([0, 0])
    while numbers:
        row = numbers.popleft()
        col = numbers.popleft()
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                numbers.append(r)
                numbers.append(c)


def packed():
    seen = flags()
    seen[0][0] = True
    numbers = deque([0])
    while numbers:
        number = numbers.popleft()
        for r, c in around(number // COLS, number % COLS):
            if not seen[r][c]:
                seen[r][c] = True
                numbers.append(r * COLS + c)


def levels():
    seen = flags()
    seen[0][0] = True
    level = [(0, 0)]
    while level:
        following = []
        for row, col in level:
            for r, c in around(row, col):
                if not seen[r][c]:
                    seen[r][c] = True
                    following.append((r, c))
        level = following


class OwnQueue:
    def __init__(self):
        self.items = [None] * (ROWS * COLS)
        self.first = 0
        self.last = 0

    def put(self, item):
        self.items[self.last] = item
        self.last += 1

    def take(self):
        item = self.items[self.first]
        self.first += 1
        return item


def own_class():
    seen = flags()
    seen[0][0] = True
    own = OwnQueue()
    own.put((0, 0))
    while own.first < own.last:
        row, col = own.take()
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                own.put((r, c))


class ListQueue:
    def __init__(self):
        self.added = []
        self.taken = 0

    def enter(self, item):
        self.added.append(item)

    def leave(self):
        self.taken += 1
        return self.added[self.taken - 1]


def list_class():
    seen = flags()
    seen[0][0] = True
    line = ListQueue()
    line.enter((0, 0))
    while line.taken < len(line.added):
        row, col = line.leave()
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                line.enter((r, c))


def late_head():
    seen = flags()
    seen[0][0] = True
    trail = [(0, 0)]
    head = 0
    while head < len(trail):
        for k in range(len(around(*trail[head]))):
            r, c = around(*trail[head])[k]
            if not seen[r][c]:
                seen[r][c] = True
                trail.append((r, c))
        head += 1


def counted_ring():
    seen = flags()
    seen[0][0] = True
    wheel = [None] * 5
    wheel[0] = (0, 0)
    head = 0
    tail = 1
    waiting = 1
    while waiting > 0:
        row, col = wheel[head % 5]
        wheel[head % 5] = None
        head += 1
        waiting -= 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                wheel[tail % 5] = (r, c)
                tail += 1
                waiting += 1


class Spot:
    def __init__(self):
        self.row = 0
        self.col = 0


def item_fields():
    seen = flags()
    seen[0][0] = True
    spots = [Spot() for _ in range(ROWS * COLS)]
    spots[0].row = 0
    spots[0].col = 0
    head = 0
    tail = 1
    while head < tail:
        row = spots[head].row
        col = spots[head].col
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                spots[tail].row = r
                spots[tail].col = c
                tail += 1


def item_columns():
    seen = flags()
    seen[0][0] = True
    pairs = [[0, 0] for _ in range(ROWS * COLS)]
    pairs[0][0] = 0
    pairs[0][1] = 0
    head = 0
    tail = 1
    while head < tail:
        row = pairs[head][0]
        col = pairs[head][1]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                pairs[tail][1] = c
                pairs[tail][0] = r
                tail += 1


def interleaved_array():
    seen = flags()
    seen[0][0] = True
    halves = [0] * (2 * ROWS * COLS)
    halves[0] = 0
    halves[1] = 0
    head = 0
    tail = 2
    while head < tail:
        row = halves[head]
        head += 1
        col = halves[head]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                halves[tail] = r
                tail += 1
                halves[tail] = c
                tail += 1


def swapped_arrays():
    seen = flags()
    seen[0][0] = True
    near = [None] * (ROWS * COLS)
    far = [None] * (ROWS * COLS)
    near[0] = (0, 0)
    size = 1
    while size > 0:
        head = 0
        tail = 0
        while head < size:
            row, col = near[head]
            head += 1
            for r, c in around(row, col):
                if not seen[r][c]:
                    seen[r][c] = True
                    far[tail] = (r, c)
                    tail += 1
        near, far = far, near
        size = tail


def counted_levels():
    seen = flags()
    seen[0][0] = True
    wave = [(0, 0)]
    while wave:
        next_wave = []
        for i in range(len(wave)):
            row, col = wave[i]
            for r, c in around(row, col):
                if not seen[r][c]:
                    seen[r][c] = True
                    next_wave.append((r, c))
        wave = next_wave


def list_of_levels():
    seen = flags()
    seen[0][0] = True
    layers = [[] for _ in range(ROWS * COLS)]
    layers[0].append((0, 0))
    depth = 0
    while layers[depth]:
        for i in range(len(layers[depth])):
            row, col = layers[depth][i]
            for r, c in around(row, col):
                if not seen[r][c]:
                    seen[r][c] = True
                    layers[depth + 1].append((r, c))
        depth += 1


def trimmed_levels():
    seen = flags()
    seen[0][0] = True
    window = [(0, 0)]
    while window:
        count = len(window)
        for i in range(count):
            row, col = window[i]
            for r, c in around(row, col):
                if not seen[r][c]:
                    seen[r][c] = True
                    window.append((r, c))
        del window[:count]


def preset_start():
    seen = flags()
    seen[0][0] = True
    preset = [(0, 0)] * (ROWS * COLS)
    head = 0
    tail = 1
    while head < tail:
        row, col = preset[head]
        head += 1
        for r, c in around(row, col):
            if not seen[r][c]:
                seen[r][c] = True
                preset[tail] = (r, c)
                tail += 1


def distances():
    dist = [[0] * COLS for _ in range(ROWS)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in around(row, col):
            if dist[r][c] == 0:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))


def wiped_board():
    board[0][0] = "#"
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in around(row, col):
            board[r][c] = "#"
            queue.append((r, c))


def set_of_cells():
    found = {(0, 0)}
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for cell in around(row, col):
            if cell not in found:
                found.add(cell)
                queue.append(cell)


def map_of_cells():
    steps = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        now = queue.popleft()
        for cell in around(*now):
            if cell not in steps:
                steps[cell] = steps[now] + 1
                queue.append(cell)


class Tile:
    is_seen = False


def field_mark():
    tiles = [[Tile() for _ in range(COLS)] for _ in range(ROWS)]
    tiles[0][0].is_seen = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in around(row, col):
            if not tiles[r][c].is_seen:
                tiles[r][c].is_seen = True
                queue.append((r, c))


class Room:
    is_wall = False
    is_entered = False


def mark_beside_wall():
    rooms = [[Room() for _ in range(COLS)] for _ in range(ROWS)]
    rooms[1][1].is_wall = True
    rooms[0][0].is_entered = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in around(row, col):
            if not rooms[r][c].is_wall and not rooms[r][c].is_entered:
                rooms[r][c].is_entered = True
                queue.append((r, c))


getattr(sys.modules[__name__], idiom)()

"""Counts the looks at a queue and a board that hide behind a property and a `__getitem__`."""

from collections import deque

looks = 0


class Rows(list):
    def __getitem__(self, index):
        global looks
        looks += 1
        return super().__getitem__(index)


class Game:
    def __init__(self):
        self.waiting = deque()

    @property
    def q(self):
        global looks
        looks += 1
        return self.waiting

    @q.setter
    def q(self, waiting):
        self.waiting = waiting


game = Game()
dist = Rows([[0] * 4, [0] * 4])
place = Rows([0, 1, 2, 3])
game.q.append(0)
while game.q:
    x = game.q.popleft()
    if x < 3 and not dist[0][place[x + 1]]:
        dist[0][x + 1] += 1
        game.q += [x + 1]
print(looks)

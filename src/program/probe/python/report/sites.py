"""Tells from the real container what a push, a pop or a fill in the source means, and has that reported."""

from __future__ import annotations

from collections import deque
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from types import GeneratorType
from typing import Any, Iterator

from arrays import ROWS, follow, peek
from containers import entry_of, hand_over, known, meet, renew
from events import log
from looks import looks
from values import is_numpy, values

from .reporter import Reporter

COLLECTIONS = (list, deque, set, frozenset, dict)
QUEUES = (Queue, SimpleQueue)


class Site(Reporter):
    """One place in the source. Each method hands back what it was given, so the program does its own work."""

    def push(self, container: Any, item: Any) -> Any:
        """`q.append(item)`, `seen.add(item)` and the like, just before they happen."""
        op = self.op
        if type(container) is set and op != "add" and item in container:  # A level that is a set has it already.
            return item
        if self.repeat(container, item):
            return item
        if isinstance(container, deque):
            op = "push-back" if op == "push-heap" else op
        elif isinstance(container, QUEUES):
            op = "push-heap" if isinstance(container, PriorityQueue) else "push-back"
        elif not isinstance(container, (list, set)):
            return item
        self.send_item(op, container, item)
        return item

    def linked(self, container: Any, item: Any) -> Any:
        """`q.enqueue(item)` or `q.dequeue()`, where the learner's class keeps its items in no list."""
        if item is None:
            return item
        if self.op == "pop-front":
            self.unseen_pop(self.op, container, item)
        elif not self.repeat(container, item):
            self.send_item(self.op, container, item)
        return item

    def put_default(self, container: Any, key: Any, cell: Any) -> tuple[Any, Any]:
        """`seen.setdefault(key, cell)`."""
        if isinstance(container, dict) and key not in container:
            self.send_put(container, key, cell)
        return key, cell

    def add_inside(self, container: Any, subscripts: tuple[Any, ...], item: Any) -> Any:
        """`seen[x][y].add(item)`."""
        entry_of(container).is_hidden = True
        self.send("add", container, values((*subscripts, item)))
        return item

    def extend(self, container: Any, items: Any) -> Any:
        """`q.extend(items)`, `q += items`, `seen |= items` and the like, just before they happen."""
        if not isinstance(container, COLLECTIONS):
            return items
        if isinstance(items, (GeneratorType, map, filter, zip)):  # These can be read only once.
            return (self.push(container, item) for item in items)
        if isinstance(items, (*COLLECTIONS, tuple, range, str, type({}.keys()))):
            for item in items:
                self.push(container, item)
        return items

    def move(self, container: Any, level: Any) -> Any:
        """`q.extend(level)`, where the pushes to the level were reported already."""
        if isinstance(container, COLLECTIONS) and not container and hand_over(level, container):
            return level
        return self.extend(container, level)

    def grown(self, container: Any, items: Any, joined: Any) -> Any:
        """`q = q + [item]` or `seen = seen | {item}`."""
        if isinstance(joined, COLLECTIONS):
            self.extend(container, items)
            hand_over(container, joined)
            looks.follow(container, joined)
        return joined

    def pop(self, container: Any, item: Any) -> Any:
        """`q.popleft()` and the like, just after they happened."""
        looks.pops += 1
        if looks.pops < looks.due and self.repeat(container, item):
            return item
        if isinstance(container, (deque, list)):
            op = self.op
        elif isinstance(container, set):
            op = "pop-next"
        elif isinstance(container, PriorityQueue):
            op = "pop-heap"
        elif isinstance(container, QUEUES):
            op = "pop-back" if isinstance(container, LifoQueue) else "pop-front"
        else:
            looks.pops -= 1  # It was a dict, or the learner's own class.
            return item

        if isinstance(container, SimpleQueue):  # It shows nobody what it holds.
            kind = ""
        elif op == "pop-heap" or isinstance(container, set):
            kind = "heap"
        else:
            kind = "line"
        self.send_pop(op, container, item, kind, is_gone=True)
        return item

    def unseen_pop(self, op: str, container: Any, item: Any) -> None:
        """A pop from a queue that cannot be looked at: a linked one, or a list that keeps what was read."""
        looks.pops += 1
        if looks.pops >= looks.due or not self.repeat(container, item):
            self.send_pop(op, container, item)

    def remove(self, container: Any, item: Any) -> Any:
        """`q.remove(q[0])`."""
        if isinstance(container, (deque, list)) and container and peek(container, 0) is item:
            self.delete(container, 0)
        return item

    def delete(self, container: Any, index: int) -> int:
        """`del q[0]`."""
        if isinstance(container, (deque, list)) and container:
            op = "pop-front" if self.op == "pop-shift" and isinstance(container, deque) else self.op
            looks.pops += 1
            self.send_pop(op, container, peek(container, index), "line")
        return index

    def rest(self, container: Any, rest: Any) -> Any:
        """`q = q[1:]`."""
        if isinstance(container, list):
            self.delete(container, 0)
            hand_over(container, rest)
            looks.follow(container, rest)
        return rest

    def head(self, container: Any, index: Any) -> Any:
        """`q[head]`. Reading the same item at the same index again is no new pop."""
        if isinstance(container, (deque, list)) and type(index) is int and 0 <= index < len(container):
            entry = known.get(id(container)) or meet(container)
            item = container[index] if type(container) is list else peek(container, index)
            if entry.head != index or entry.head_item is not item:
                entry.head = index
                entry.head_item = item
                self.unseen_pop(self.op, container, item)
        return index

    def send_stored(self, container: Any, index: Any, item: Any) -> None:
        """`q[tail] = item`. If that index was the last to be read, the next read there is a new pop."""
        self.send_whole("push-back", container, item)
        entry = entry_of(container)
        if entry.head == index:
            entry.head = -1

    def walk(self, container: Any, items: Any) -> Any:
        """`for item in level`."""
        if not isinstance(container, (deque, list, set)):
            return items
        self.made(container)
        entry_of(container).is_hidden = True  # It may have been popped before, but from now on it keeps its items.
        return self.walking(container, items)

    def walking(self, container: Any, items: Any) -> Iterator[Any]:
        for item in items:
            if not log.full:
                self.unseen_pop("pop-next", container, item)
            yield item

    def made(self, container: Any) -> Any:
        """`name = container`. Another name for a container that we know is no news."""
        if id(container) not in known:
            self.filled(container)
        return container

    def copied(self, level: Any, copy: Any) -> Any:
        """`q = deque(level)`, where the pushes to the level were reported already."""
        if isinstance(level, COLLECTIONS) and isinstance(copy, COLLECTIONS) and len(level) == len(copy):
            hand_over(level, copy)
        return self.made(copy)

    def collect(self, into_set: bool, items: Iterator[Any]) -> Any:
        """A comprehension that builds the next level. Item by item, each push follows the pop of its parent."""
        level: Any = self.made(set() if into_set else [])
        put = level.add if into_set else level.append
        for item in items:
            put(self.push(level, item))
        return level

    def filled(self, container: Any, result: Any = None) -> Any:
        """After `q.clear()` or `seen[:] = ...`, and for a new container: a reset, and then what it holds."""
        if not isinstance(container, (*COLLECTIONS, *ROWS, *QUEUES)) and not is_numpy(container):
            return result
        entry = renew(container)
        self.send("reset", container)
        if isinstance(container, dict):
            for key, cell in dict.items(container):
                if log.full:
                    break
                entry.is_hidden |= isinstance(cell, dict)
                self.send_put(container, key, cell)
        elif isinstance(container, COLLECTIONS) and self.op != "reset":
            if self.op == "add" and len(container) > 0:
                self.hold(container, "set")
            for item in container:
                if log.full:
                    break
                self.send_whole(self.op, container, item)
        return result

    def read(self, container: Any, *subscripts: Any) -> Any:
        """`board[x][y]`, which is reported only if a subscript is negative."""
        cell = container
        for subscript in subscripts:
            if type(subscript) is int and subscript < 0 and isinstance(cell, (*ROWS, str, tuple)):
                self.send("negative", container, values(subscripts))
                return follow(container, subscripts)
            cell = cell[subscript]
        return cell

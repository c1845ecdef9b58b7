"""Rewrites a program's syntax tree so that it reports what happens to its containers.

`Survey` reads the tree to learn which names may be a queue or visited. `Patcher` then wraps the lines that use them:

    q.append(item)    becomes    q.append(site.push(q, item))
    q.popleft()       becomes    site.pop(q, q.popleft())
    seen[x][y] = 1    becomes    site[seen, (x, y)] = 1

That reads `q` twice. Where the program could tell, as with a property, a slot holds the value instead:

    g.q.append(item)    becomes    slot.hold(g.q).append(site.push(slot.held, item))
"""

from __future__ import annotations

import ast
import builtins
import copy
import itertools
import os
import sys
from typing import Any, Iterator, NamedTuple

import depth
from events import INT, WATCHING
from files import BESIDE
from looks import Board
from report import Origin, RowTarget, Site, Slot, Target, Update, leaving

PUSHES = {"append", "appendleft", "insert", "add", "put", "put_nowait", "heappush"}
EXTENDS = {"extend", "extendleft", "update"}
POPS = {"pop", "popleft", "get", "get_nowait", "heappop", "remove_first"}
LINKED = {"enqueue": "push-back", "dequeue": "pop-front"}
COPIES = {"list", "set", "deque", "sorted", "reversed", "tuple", "copy", "deepcopy"}
HARMLESS = {"abs", "int", "len", "max", "min", "ord", "str", "tuple"}
MAX_HEAP = {"heappush_max": "heappush", "heappop_max": "heappop"}
REPEATABLE = {"abs", "int", "len", "ord"}  # The others may use up an iterator, or compare the learner's objects.
PROPERTIES = {"property", "cached_property"}
NO_HOOKS = {"__init__", "__post_init__", "__repr__", "__str__", "__lt__"}  # No repeated expression calls these.
BOARD_DEPTHS = (2, 3)  # Rows and columns, and perhaps floors.
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp)


# Reading the syntax.


def index_of(node: ast.Subscript) -> ast.expr:
    if sys.version_info < (3, 9):
        return getattr(node.slice, "value", node.slice)
    return node.slice


def set_index(node: ast.Subscript, index: ast.expr) -> None:
    if sys.version_info < (3, 9):
        index = ast.Index(index)
    node.slice = index


def is_slice(index: ast.AST) -> bool:
    return any(isinstance(part, ast.Slice) for part in [index, *ast.iter_child_nodes(index)])


def split(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    """`seen[x][y]` gives `seen` and [x, y]."""
    subscripts: list[ast.expr] = []
    while isinstance(node, ast.Subscript) and not is_slice(index_of(node)):
        subscripts.insert(0, index_of(node))
        node = node.value
    return node, subscripts


def key(node: ast.AST) -> str:
    """What we know an expression by: `q` for `q` and `self.q`, `graph[]` for `graph[v]`, `bfs()` for `bfs(v)`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    if isinstance(node, ast.Subscript) and key(node.value) and not is_slice(index_of(node)):
        return key(node.value) + "[]"
    if isinstance(node, ast.Call) and key(node.func):
        return key(node.func) + "()"
    return ""


def literal(node: ast.AST | None) -> Any:
    """The value of `0` or `-1`, and None for what is computed."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub) and isinstance(literal(node.operand), int):
        return -literal(node.operand)
    return node.value if isinstance(node, ast.Constant) else None


def sliced_from(node: ast.AST, start: int | None) -> ast.expr | None:
    """The `a` of `a[:]` if start is None, or of `a[1:]` if it is 1."""
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        lower, to_the_end = node.slice.lower, not (node.slice.upper or node.slice.step)
        if to_the_end and (lower is None if start is None else literal(lower) == start):
            return node.value
    return None


def original(node: ast.expr) -> ast.expr:
    """The `a` of `list(a)`, `a.copy()` or `a[:]`. What is no copy is its own original."""
    if isinstance(node, ast.Call) and key(node.func) in COPIES:
        if node.args:
            return original(node.args[0])
        if isinstance(node.func, ast.Attribute) and node.func.attr == "copy":
            return original(node.func.value)
    return sliced_from(node, None) or node


def looped_over(node: ast.For | ast.comprehension) -> tuple[ast.expr, ast.expr]:
    """The variable and the items of a loop, with an `enumerate` left out."""
    target, items = node.target, node.iter
    if key(items) == "enumerate()" and isinstance(items, ast.Call) and items.args and isinstance(target, ast.Tuple):
        return target.elts[-1], items.args[0]
    return target, items


def start_of(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def is_pure(node: ast.AST) -> bool:
    """Whether an expression only looks something up, as far as its syntax shows."""
    return not any(
        isinstance(part, (ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom, ast.Starred))
        or (isinstance(part, ast.Call) and key(part.func) not in HARMLESS)
        for part in ast.walk(node)
    )


def is_deliberate(subscript: ast.expr) -> bool:
    """`a[-1]`, `a[-i]` and `a[~i]` count from the end on purpose."""
    return isinstance(subscript, ast.UnaryOp)


def any_negative(subscripts: list[ast.expr]) -> ast.expr:
    """A test for whether one of these is an integer below 0. They may as well be the keys of a dict."""
    tests: list[ast.expr] = []
    for subscript in subscripts:
        is_int = ast.Compare(attribute(again(subscript), "__class__"), [ast.Is()], [ast.Name(INT, ast.Load())])
        tests.append(ast.BoolOp(ast.And(), [is_int, ast.Compare(again(subscript), [ast.Lt()], [ast.Constant(0)])]))
    return ast.BoolOp(ast.Or(), tests) if len(tests) > 1 else tests[0]


def attribute(owner: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(owner, name, ast.Load())


def is_beside(module: str) -> bool:
    path = os.path.join(BESIDE, module.split(".")[0])
    return os.path.isfile(path + ".py") or os.path.isdir(path)


def is_hook(node: ast.AST) -> bool:
    """Whether this may let the learner's code run where no call is written, as a property or a `__getitem__` does."""
    if isinstance(node, FUNCTIONS):
        is_special = node.name.startswith("__") and node.name.endswith("__")
        return node.name in REPEATABLE or (is_special and node.name not in NO_HOOKS)
    if isinstance(node, ast.Import):
        return any(is_beside(alias.name) for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return is_beside(node.module or "")
    return key(node) in PROPERTIES


def added_to_itself(node: ast.Assign) -> ast.expr | None:
    """The `more` of `a = a + more` or `a = a | more`, if it is a list or a set that is written out."""
    value = node.value
    if isinstance(value, ast.BinOp) and isinstance(value.op, (ast.Add, ast.BitOr)):
        is_same = isinstance(value.left, (ast.Name, ast.Attribute)) and key(value.left) == key(node.targets[0])
        if is_same and isinstance(value.right, (ast.List, ast.Set)) and is_pure(value):
            return value.right
    return None


def pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    """`a, b = c, d` gives (a, c) and (b, d)."""
    if isinstance(target, (ast.Tuple, ast.List)) and isinstance(value, (ast.Tuple, ast.List)):
        if not any(isinstance(part, ast.Starred) for part in target.elts + value.elts):
            for both in zip(target.elts, value.elts):
                yield from pairs(*both)
    else:
        yield target, value


class Use(NamedTuple):
    """A push or a pop: the method, and the container that it is done to."""

    method: str
    container: ast.expr


class Survey:
    """What the syntax says about each name. Names that can stand for one container form a group, in any scope."""

    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in self.nodes if isinstance(node, FUNCTIONS)}
        self.renamed = {node.asname: node.name for node in self.nodes if isinstance(node, ast.alias) and node.asname}
        self.bindings = [binding for node in self.nodes for binding in self.bindings_in(node)]
        self.methods = {
            key(target): value
            for target, value in self.bindings
            if isinstance(target, ast.Name)
            and isinstance(value, ast.Attribute)
            and value.attr in {*PUSHES, *POPS, *MAX_HEAP}
        }
        self.peeked = {
            key(node.value) for node in self.nodes if isinstance(node, ast.Subscript) and literal(index_of(node)) == 0
        }
        self.uses = {node: use for node in self.nodes for use in self.uses_in(node)}
        self.leaders: dict[str, str] = {}
        self.find_groups()
        self.find_numbers()
        self.find_roles()
        self.find_marks()
        self.find_recursion()
        self.find_early_returns()
        self.has_hooks = any(map(is_hook, self.nodes))
        self.find_rows()
        self.find_board_reads()

    def bindings_in(self, node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
        """Where a value gets a name: in an assignment, as an argument, or as what a function returns."""
        if isinstance(node, ast.Assign):
            for target in node.targets:
                yield from pairs(target, node.value)
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
            yield node.target, node.value
        elif isinstance(node, ast.Call) and key(node.func) in self.functions:
            names = [each.arg for each in self.functions[key(node.func)].args.args if each.arg != "self"]
            for name, argument in zip(names, node.args):
                yield from pairs(ast.Name(name, ast.Load()), argument)
        elif isinstance(node, ast.Return) and node.value:
            yield ast.Name(self.around(node, FUNCTIONS).name + "()", ast.Load()), node.value

    def uses_in(self, node: ast.AST) -> Iterator[Use]:
        if isinstance(node, ast.Call):
            function = self.methods.get(node.func.id, node.func) if isinstance(node.func, ast.Name) else node.func
            method = self.renamed.get(key(function), key(function))
            method = MAX_HEAP.get(method, method)
            if method in ("heappush", "heappop"):
                yield from (Use(method, heap) for heap in node.args[:1])
            elif isinstance(function, ast.Attribute):
                if method == "remove" and key(function.value) in self.peeked:
                    method = "remove_first"
                # A dict's `get` takes a key, and a Queue's only whether to wait.
                if method != "get" or not node.args or isinstance(literal(node.args[0]), bool):
                    yield Use(method, function.value)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.Add, ast.BitOr)):
            if not isinstance(node.target, ast.Subscript) and literal(node.value) is None:
                yield Use("extend", node.target)
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del) and literal(index_of(node)) in (0, -1):
            yield Use("pop", node.value)
        elif isinstance(node, ast.Assign) and len(node.targets) == 1:
            shortened = sliced_from(node.value, 1)
            if shortened and key(shortened) == key(node.targets[0]):
                yield Use("pop", shortened)
            elif added_to_itself(node):
                yield Use("extend", node.targets[0])

    def around(self, node: ast.AST, kinds: Any) -> Any:
        """The nearest node of these kinds that holds this one, if any."""
        parent = self.parents.get(node)
        return parent if parent is None or isinstance(parent, kinds) else self.around(parent, kinds)

    def used_in(self, loop: ast.AST, methods: set[str]) -> set[str]:
        """The groups that these methods are used on, in a loop or in the functions that it calls."""
        nodes = list(ast.walk(loop))
        for name in {key(node.func) for node in nodes if isinstance(node, ast.Call)} & self.functions.keys():
            nodes += ast.walk(self.functions[name])
        uses = [self.uses[node] for node in nodes if node in self.uses]
        return {self.group(use.container) for use in uses if use.method in methods}

    def group(self, node: ast.AST) -> str:
        return self.leader(key(node))

    def leader(self, name: str) -> str:
        while name in self.leaders:
            name = self.leaders[name]
        return name

    def join(self, one: str, other: str) -> None:
        if one and other and self.leader(one) != self.leader(other):
            self.leaders[self.leader(one)] = self.leader(other)

    def find_groups(self) -> None:
        for target, value in self.bindings:
            if key(value)[:-2] in self.functions or not isinstance(value, ast.Call):
                self.join(key(target), key(value))
        copies = [(target, value) for target, value in self.bindings if original(value) is not value]
        for node, use in self.uses.items():
            items = node.value if isinstance(node, ast.AugAssign) else next(iter(getattr(node, "args", [])), None)
            if use.method in EXTENDS and items:
                copies.append((use.container, items))
            elif use.method == "append" and isinstance(items, ast.Name):
                self.join(key(use.container) + "[]", items.id)

        # In `q = deque(later)`, `later` is the next level if the loop that empties `q` fills it.
        loops: list[tuple[ast.expr, ast.AST]]
        loops = [(original(looped_over(node)[1]), node) for node in self.nodes if isinstance(node, ast.For)]
        for node, use in self.uses.items():
            if use.method in POPS:
                loops.append((use.container, self.around(node, (ast.For, ast.While)) or node))
        self.levels: set[ast.AST] = set()
        for target, value in copies:
            level = original(value)
            emptying = [loop for container, loop in loops if self.group(container) == self.group(target)]
            is_filled = any(self.group(level) in self.used_in(loop, PUSHES | EXTENDS) for loop in emptying)
            if is_pure(level) and is_filled and not self.is_poured_at_each_pop(value, emptying):
                self.levels.add(value)
                self.join(key(target), key(level))

    def is_poured_at_each_pop(self, items: ast.expr, emptying: list[ast.AST]) -> bool:
        """Whether `q.extend(items)` stands right in the loop that pops. Then the list holds one pop's neighbours."""
        call = self.parents.get(items)
        return call in self.uses and self.around(items, (ast.For, ast.While, ast.If)) in emptying

    def find_numbers(self) -> None:
        """Finds the counters, which go up by one, and the names that only ever run over a `range(n)`."""
        self.counters = {
            key(node.target)
            for node in self.nodes
            if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add) and literal(node.value) == 1
        }
        for target, value in self.bindings:
            sums = (part for part in ast.walk(value) if isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add))
            steps = any(key(each.left) == key(target) and literal(each.right) == 1 for each in sums)
            if steps and isinstance(target, (ast.Name, ast.Attribute)):
                self.counters.add(key(target))
        ranges = {
            node.target
            for node in self.nodes
            if isinstance(node, (ast.For, ast.comprehension))
            and isinstance(node.iter, ast.Call)
            and key(node.iter) == "range()"
            and len(node.iter.args) == 1
        }
        stores = {node for node in self.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        parameters = {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        self.naturals = set(map(key, ranges)) - set(map(key, stores - ranges)) - parameters

    def counter_in(self, node: ast.Subscript) -> str:
        """The `head` of `q[head]`, `q[head - 1]` or `q[head % size]`."""
        index = index_of(node)
        name = key(index.left if isinstance(index, ast.BinOp) else index)
        return name if name in self.counters else ""

    def find_roles(self) -> None:
        def groups(methods: set[str]) -> set[str]:
            return {self.group(use.container) for use in self.uses.values() if use.method in methods}

        self.pushed = groups(PUSHES | EXTENDS)
        self.popped = groups(POPS)
        self.heaps = groups({"heappush", "heappop"})
        self.sets = groups({"add", "update"})
        self.searched: set[str] = set()
        self.depths: dict[str, int] = {}  # The most subscripts that each group is written with.
        self.walks: set[ast.AST] = set()  # The `level` of each `for item in level`.
        self.heads: set[ast.AST] = set()
        self.slotted: set[str] = set()  # Queues that are filled by `q[tail] = item`.
        walked: set[str] = set()

        for node in self.nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
                self.searched.add(self.group(node.comparators[-1]))
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):  # As in `neighbours - seen`.
                self.searched.add(self.group(node.right))
            elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                container, subscripts = split(node)
                self.depths[self.group(container)] = max(len(subscripts), self.depths.get(self.group(container), 0))
            elif isinstance(node, ast.Subscript) and self.is_head(node):
                self.heads.add(node)
                walked.add(self.group(node.value))
            elif isinstance(node, (ast.For, ast.comprehension)) and self.is_walk(node):
                self.walks.add(looped_over(node)[1])
                walked.add(self.group(original(looped_over(node)[1])))
        self.slotted = {group for group in walked if group in self.depths} - self.pushed
        self.queues = (self.popped | walked) - {""}

    def find_marks(self) -> None:
        """Finds the field that stands for a whole element, as `nodes[v].seen` does: one that is set and also tested."""
        tests = (part for node in self.nodes if isinstance(node, ast.If) for part in ast.walk(node.test))
        tested = {part.attr for part in tests if isinstance(part, ast.Attribute)}
        self.marks: dict[str, str] = {}
        for target, _ in self.bindings:
            if isinstance(target, ast.Attribute) and target.attr in tested and self.around(target, ast.While):
                self.marks.setdefault(key(target.value), target.attr)

    def find_recursion(self) -> None:
        """Finds the functions that name themselves, or name one that does so in turn."""
        named = {name: set(map(key, ast.walk(node))) & self.functions.keys() for name, node in self.functions.items()}
        for step in named:
            for reached in named.values():
                if step in reached:
                    reached |= named[step]
        self.recursive = {name for name, reached in named.items() if name in reached}

    def pops(self) -> list[ast.AST]:
        """Each place where an item is taken from a queue."""
        calls = [node for node, use in self.uses.items() if use.method in POPS or use.method == "dequeue"]
        return [*calls, *self.heads, *self.walks]

    def find_board_reads(self) -> None:
        """Finds each `board[x][y]` in a loop that pops, unless the loop also writes to it or takes a whole row."""
        self.board_reads: set[ast.AST] = set()
        for loop in {self.around(pop, (ast.For, ast.While)) for pop in self.pops()} - {None}:
            parts = [node for node in ast.walk(loop) if isinstance(node, ast.Subscript) and self.is_computed_use(node)]
            other_uses = {key(split(node)[0]) for node in parts if not self.reads_cell(node)}
            self.board_reads.update(node for node in parts if key(split(node)[0]) not in other_uses)

    def is_computed_use(self, node: ast.Subscript) -> bool:
        """Whether this is a variable with all of its subscripts, and each of them is computed."""
        container, subscripts = split(node)
        parent = self.parents[node]
        if isinstance(parent, ast.Subscript) and parent.value is node:
            return False
        return isinstance(container, (ast.Name, ast.Attribute)) and all(literal(each) is None for each in subscripts)

    def reads_cell(self, node: ast.Subscript) -> bool:
        container, subscripts = split(node)
        is_plain_read = isinstance(node.ctx, ast.Load) and not isinstance(self.parents[node], ast.Attribute)
        return is_plain_read and len(subscripts) in BOARD_DEPTHS and self.can_repeat(container)

    def find_early_returns(self) -> None:
        """Finds each `return` that stands before a pop of its own function."""
        last_pops: dict[ast.AST, tuple[int, int]] = {}
        for pop in self.pops():
            function = self.around(pop, FUNCTIONS)
            last_pops[function] = max(start_of(pop), last_pops.get(function, (0, 0)))
        self.early_returns = {
            node
            for node in self.nodes
            if isinstance(node, ast.Return)
            and (node.end_lineno, node.end_col_offset) <= last_pops.get(self.around(node, FUNCTIONS), (0, 0))
        }

    def find_rows(self) -> None:
        """Finds the names that stand for a row of one array and are written to, as in `row = seen[x]; row[y] = 1`."""
        written = {
            node.value.id
            for node in self.nodes
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store) and isinstance(node.value, ast.Name)
        }
        self.rows: dict[str, list[ast.expr]] = {}  # Each `seen[x]` that the name is given.
        for name in written:
            given = [value for target, value in self.bindings if key(target) == name]
            if len(set(map(key, given))) != 1 or not all(map(self.is_row, given)):
                continue
            container, subscripts = split(given[0])
            if self.depths.setdefault(self.group(container), len(subscripts) + 1) == len(subscripts) + 1:
                self.rows[name] = given

    def is_row(self, node: ast.expr) -> bool:
        container, subscripts = split(node)
        return (
            bool(subscripts)
            and isinstance(container, (ast.Name, ast.Attribute))
            and not {self.group(container), self.group(node)} & self.queues
            and not self.push_op(container)
            and all(map(self.can_repeat, [container, *subscripts]))
        )

    def can_repeat(self, node: ast.expr) -> bool:
        """Whether an expression can be worked out twice, and nobody would notice."""
        parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)]
        if self.has_hooks:
            return all(isinstance(part, (ast.Name, ast.Constant, ast.Tuple, ast.List)) for part in parts)
        return is_pure(node) and not any(
            isinstance(part, (ast.Compare, ast.FormattedValue, ast.DictComp, *COMPREHENSIONS))
            or (isinstance(part, ast.Call) and key(part.func) not in REPEATABLE)
            for part in parts
        )

    def is_linked(self, method: str) -> bool:
        """Whether this is a method of the learner's own queue, and that has no list inside to be watched instead."""
        if method not in LINKED or "dequeue" not in self.functions:
            return False
        uses = (self.uses.get(node) for node in ast.walk(self.functions["dequeue"]))
        reads = any(isinstance(node, ast.Subscript) for node in ast.walk(self.functions["dequeue"]))
        return not reads and not any(use and use.method in POPS for use in uses)

    def is_head(self, node: ast.Subscript) -> bool:
        """Whether this is a `q[head]`: a counter reads a list that the same loop, or class, adds to."""
        head, group = self.counter_in(node), self.group(node.value)
        if group in self.popped or isinstance(node.value, ast.Subscript) or not is_pure(node):
            return False
        loop = self.around(node, ast.For)
        if loop and key(loop.iter) == "range()" and key(index_of(node)) == key(loop.target) != "":
            return self.around(loop, ast.While) is not None and group in self.used_in(loop, {"append", "extend"})
        scope = self.around(node, (ast.While, ast.ClassDef)) if head else None
        return scope is not None and (
            group in self.used_in(scope, {"append", "extend"})
            or any(
                isinstance(other, ast.Subscript)
                and isinstance(other.ctx, ast.Store)
                and self.group(other.value) == group
                and self.counter_in(other) not in ("", head)
                for other in ast.walk(scope)
            )
        )

    def is_walk(self, loop: ast.For | ast.comprehension) -> bool:
        """Whether a loop runs over a level: what it makes goes into the group that it reads."""
        level = original(looped_over(loop)[1])
        group = self.group(level)
        if not group or not is_pure(level):
            return False
        if isinstance(loop, ast.For):
            return group in self.used_in(loop, PUSHES | EXTENDS) - self.used_in(loop, POPS)
        whole = self.parents[loop]
        # With a single `for`, it only converts a list, unless its results are merged as in `union(*...)`.
        if not isinstance(whole, COMPREHENSIONS) or (
            len(whole.generators) == 1 and not isinstance(self.parents[whole], ast.Starred)
        ):
            return False
        return any(self.group(target) == group and whole in ast.walk(value) for target, value in self.bindings)

    def push_op(self, container: ast.expr) -> str:
        """What it means to put an item in, or "" for a scratch list, which can be neither queue nor visited."""
        group = self.group(container)
        if group in self.heaps:
            return "push-heap"
        if group in self.queues:
            return "push-back"
        if group in self.searched and group in self.pushed and group not in self.depths:
            return "add"
        return "add" if group in self.sets and not isinstance(container, ast.Subscript) else ""

    def fill_op(self, container: ast.expr) -> str:
        """What the items of a new container mean: as `push_op`, or "reset" if they are only blank cells."""
        group = self.group(container)
        if group in self.slotted:
            return "reset"
        if isinstance(container, ast.Subscript) and group not in self.queues:  # One row, or one node's edges.
            return ""
        return self.push_op(container) or ("reset" if group in self.depths else "")

    def variables(self, target: ast.AST | None, follow: bool = True) -> Any:
        """The variables that an item goes into, also by way of `item = q.pop()` and then `x, y = item`.

        That is a name, or "" for none, or a list of the same where the item is unpacked.
        """
        if isinstance(target, (ast.Tuple, ast.List)):
            return [self.variables(part, follow) for part in target.elts]
        if isinstance(target, ast.Starred):
            return "*" + key(target.value)
        if not isinstance(target, ast.Name):
            return ""
        loop = self.around(target, (ast.For, ast.While))
        inside = set(ast.walk(loop)) if loop and follow else set()
        parts = {}
        for later, value in self.bindings:
            if later in inside and key(value) == target.id and isinstance(later, (ast.Tuple, ast.List)):
                return self.variables(later, follow=False)
            if later in inside and key(value) == target.id + "[]" and isinstance(value, ast.Subscript):
                is_unpacked = isinstance(later, (ast.Tuple, ast.List))
                parts[literal(index_of(value))] = self.variables(later, follow=False) if is_unpacked else key(later)
        names = list(itertools.takewhile(bool, map(parts.get, itertools.count())))
        return names or target.id


class Patcher(ast.NodeTransformer):
    """Adds the calls to the sites. Each site is a built-in name, so the program's own names stay as they are."""

    def __init__(self, tree: ast.Module, source: str) -> None:
        self.survey = survey = Survey(tree)
        self.source = source
        self.installed = 0
        self.slots: dict[ast.AST, ast.expr] = {}
        self.boards: dict[tuple[str, int], ast.expr] = {}
        # Copied, since an assignment's target is patched before its value.
        self.named = {value: again(target) for target, value in reversed(survey.bindings) if survey.fill_op(target)}
        self.origins = {name: Origin() for name in survey.rows}
        self.row_names = {value: name for name, given in survey.rows.items() for value in given}
        self.row_places = {name: split(again(given[0])) for name, given in survey.rows.items()}
        self.receivers = {value: target for target, value in survey.bindings}
        self.receivers.update(
            (looped_over(node)[1], looped_over(node)[0])
            for node in survey.nodes
            if isinstance(node, (ast.For, ast.comprehension))
        )

    def spell(self, node: ast.expr) -> str:
        text = key(node) if isinstance(node, ast.Name) else ast.get_source_segment(self.source, node) or "?"
        return " ".join(text.split()).replace("self.", "")

    def install(self, helper: object) -> ast.expr:
        """A built-in name for a site, or for anything else that the patched program needs."""
        self.installed += 1
        name = f"__site{self.installed}__"
        setattr(builtins, name, helper)
        return ast.Name(name, ast.Load())

    def share(self, node: ast.expr) -> ast.expr:
        """What gives a site the value of an expression. Ask before that is patched, so that `held` can do its part."""
        if self.survey.can_repeat(node):
            return again(node)
        return attribute(self.slots.setdefault(node, self.install(Slot())), "held")

    def held(self, node: ast.expr, patched: ast.expr | None = None) -> ast.expr:
        """An expression, which leaves its value in its slot if it has one."""
        if node not in self.slots:
            return patched or node
        return ast.copy_location(ast.Call(attribute(self.slots[node], "hold"), [patched or node], []), node)

    def call(self, at: Any, container: ast.expr, op: str, method: str, *arguments: ast.expr) -> ast.Call:
        """`site.method(*arguments)`, for a new site on the line of the node `at`."""
        labels = self.survey.variables(self.receivers.get(at)) if method in ("pop", "linked", "head", "walk") else ""
        site = self.install(Site(at.lineno, self.spell(container), op, labels))
        return ast.copy_location(ast.Call(attribute(site, method), list(arguments), []), at)

    def call_after(self, at: Any, container: ast.expr, op: str, method: str, *arguments: ast.expr) -> ast.expr:
        """As `call`, where the last argument may fill the slots of the others. Then they are worked out backwards."""
        call = self.call(at, container, op, method, *arguments)
        if any(key(each) == "held" for each in arguments[:-1]):
            backwards = ast.Tuple(call.args[::-1], ast.Load())
            call.args = [ast.Starred(ast.Call(self.install(reversed), [backwards], []), ast.Load())]
        return call

    def visit(self, node: ast.AST) -> Any:
        """Patches a node. Beside a patched line or condition stays the plain one, for when the budget is spent."""
        parent = self.survey.parents.get(node)
        is_line = isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Delete))
        is_header = isinstance(parent, ast.stmt) and node in (getattr(parent, "test", 0), getattr(parent, "iter", 0))
        plain: Any = copy.deepcopy(node) if is_line or is_header else None
        installed = self.installed
        patched: Any = self.patch_value(node) if isinstance(node, ast.expr) else super().visit(node)
        if plain is None or self.installed == installed:
            return patched
        watching = ast.Name(WATCHING, ast.Load())
        if is_header:
            return ast.copy_location(ast.IfExp(watching, patched, plain), node)
        return ast.copy_location(ast.If(watching, patched if isinstance(patched, list) else [patched], [plain]), node)

    def patch_value(self, node: ast.expr) -> ast.expr:
        """Patches an expression, and reports it if it is a level that is looped over or a container that is named."""
        if node in self.row_names:
            return self.patch_row(node)
        survey = self.survey
        source = original(node)
        is_level = node in survey.walks or (node in survey.levels and node in self.named)
        level = self.share(source) if is_level else source
        builds_level = isinstance(node, COMPREHENSIONS) and looped_over(node.generators[0])[1] in survey.walks
        patched = self.held(node, self.patch_board_read(node) if node in survey.board_reads else super().visit(node))
        if node in survey.walks:
            return self.call_after(node, source, "push-back", "walk", level, patched)
        if node not in self.named or isinstance(node, ast.Constant):
            return patched
        target = self.named[node]
        op = survey.fill_op(target)
        if node in survey.levels:
            return self.call_after(node, target, op, "copied", level, patched)
        if builds_level and isinstance(node, (ast.ListComp, ast.SetComp)):
            items = ast.copy_location(ast.GeneratorExp(node.elt, node.generators), node)
            return self.call(node, target, op, "collect", ast.Constant(isinstance(node, ast.SetComp)), items)
        return self.call(node, target, op, "made", patched)

    def patch_board_read(self, node: ast.expr) -> ast.expr:
        """`board[x][y]` becomes `(board is name.seen or name.read(board)) and board[x][y]`."""
        container, subscripts = split(node)
        name = (self.spell(container), len(subscripts))
        if name not in self.boards:
            self.boards[name] = self.install(Board(*name))
        self.installed += 1  # The line has changed, even if the name was installed for another.
        is_seen = ast.Compare(again(container), [ast.Is()], [attribute(self.boards[name], "seen")])
        read = ast.Call(attribute(self.boards[name], "read"), [again(container)], [])
        looked = ast.BoolOp(ast.Or(), [is_seen, read])
        return ast.copy_location(ast.BoolOp(ast.And(), [looked, super().visit(node)]), node)

    def patch_row(self, node: ast.expr) -> ast.expr:
        """The `seen[x]` of `row = seen[x]`."""
        container, subscripts = split(again(node))
        note = attribute(self.install(self.origins[self.row_names[node]]), "note")
        row = self.held(node, super().visit(node))
        return ast.copy_location(ast.Call(note, [container, ast.Tuple(subscripts, ast.Load()), row], []), node)

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        if node not in self.survey.early_returns:
            return [node]
        call = ast.Call(self.install(leaving.at), [ast.Constant(node.lineno)], [])
        if not node.value:
            return [ast.copy_location(ast.Expr(call), node), node]
        call.args.append(node.value)
        node.value = ast.copy_location(call, node)
        return [node]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if node.name == "__del__":  # It may run while Python shuts down, when the built-in names are gone.
            return node
        self.generic_visit(node)
        if node.name in self.survey.recursive and depth.COUNTS_FRAMES:
            guard = self.install(depth.guard)
            may_pass = ast.Call(self.install(next), [attribute(guard, "passes"), ast.Constant(False)], [])
            test = ast.BoolOp(ast.Or(), [may_pass, ast.Call(attribute(guard, "check"), [], [])])
            place = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(place, ast.copy_location(ast.Expr(test), node.body[0]))
        return node

    def meaning(self, node: ast.Call, use: Use) -> tuple[str, str, int | None]:
        """The op of a call or "", the site's method, and the argument that goes through it, or None for the result."""
        method = use.method
        first = literal(node.args[0]) if node.args else -1
        if method == "clear":
            return self.survey.fill_op(use.container), "filled", None
        if self.survey.is_linked(method):
            return LINKED[method], "linked", -1 if node.args else None
        if method == "setdefault" and len(node.args) == 2:
            return "put", "put_default", 0
        if method == "remove_first" and node.args:
            return "pop-shift", "remove", 0
        if method in POPS:
            ends = {0: "pop-shift", -1: "pop-back"}
            return {"heappop": "pop-heap", "pop": ends.get(first, "pop-next")}.get(method, "pop-front"), "pop", None
        if not node.args or method not in PUSHES | EXTENDS:
            return "", "", None
        op = self.survey.push_op(use.container)
        if op == "push-back" and (method.endswith("left") or (method == "insert" and first == 0)):
            op = "push-front"
        if method in EXTENDS:
            return op, "move" if node.args[0] in self.survey.levels else "extend", 0
        return op, "push", -1 if method in ("insert", "heappush") else 0

    def visit_Call(self, node: ast.Call) -> ast.expr:
        use = self.survey.uses.get(node)
        op, method, place = self.meaning(node, use) if use else ("", "", None)
        if not use or not op or not is_pure(use.container) or any(isinstance(each, ast.Starred) for each in node.args):
            self.generic_visit(node)
            return node
        container = use.container
        outermost, subscripts = split(container)
        shared: list[ast.expr]
        if container not in ast.walk(node):  # After `push = q.append`, the name `q` may mean anything here.
            owner = [again(node.func), ast.Constant("__self__"), ast.Constant(None)]
            shared = [ast.Call(self.install(getattr), owner, [])]
        elif method == "push" and op == "add" and subscripts:
            container = outermost
            method = "add_inside"
            shared = [self.share(outermost), ast.Tuple(list(map(self.share, subscripts)), ast.Load())]
        else:
            shared = [self.share(container)]
        self.generic_visit(node)
        if place is None:
            return self.call_after(node, container, op, method, *shared, node)
        if method == "put_default":  # The site needs both arguments, and hands both back.
            node.args = [ast.Starred(self.call(node, container, op, method, *shared, *node.args), ast.Load())]
        else:
            node.args[place] = self.call(node, container, op, method, *shared, node.args[place])
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        target = node.target
        op = self.survey.push_op(target) if node in self.survey.uses and is_pure(target) else ""
        method = "move" if node.value in self.survey.levels else "extend"
        shared = self.share(target) if op else None
        slot = self.slots.pop(target, None)
        self.generic_visit(node)
        if slot and isinstance(target, ast.Attribute):
            place = ast.Tuple([target.value, ast.Constant(self.real_name(target))], ast.Load())
            node.target = ast.copy_location(ast.Subscript(slot, place, ast.Store()), target)
            set_index(node.target, place)
        if shared:
            node.value = self.call(node, target, op, method, shared, node.value)
        return node

    def real_name(self, node: ast.Attribute) -> str:
        """Inside the class `Game`, Python reads `self.__q` as `self._Game__q`."""
        owner = self.survey.around(node, ast.ClassDef)
        is_private = node.attr.startswith("__") and not node.attr.endswith("__")
        return f"_{owner.name.lstrip('_')}{node.attr}" if owner and is_private else node.attr

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        use = self.survey.uses.get(node)
        if not use or not is_pure(use.container):
            marks = [mark for target in node.targets for mark in self.report_mark(target, node.value)]
            return self.patch_fills(node) + marks
        value = node.value
        op = self.survey.push_op(use.container)
        if isinstance(value, ast.Subscript):
            queue = self.share(value.value)
            value.value = self.held(value.value)
            node.value = self.call_after(node, use.container, "pop-front", "rest", queue, value)
        elif isinstance(value, ast.BinOp) and op:
            queue = self.share(value.left)
            more = self.share(value.right)
            value.left = self.held(value.left)
            value.right = self.held(value.right)
            node.value = self.call_after(node, use.container, op, "grown", queue, more, value)
        return [node]

    def report_mark(self, target: ast.expr, value: ast.expr) -> Iterator[ast.stmt]:
        """The line that follows `nodes[v].seen = True`."""
        if isinstance(target, ast.Attribute) and self.survey.marks.get(key(target.value)) == target.attr:
            container, subscripts = split(target.value)
            if subscripts and is_pure(target):
                labels = list(map(self.spell, subscripts))
                site = self.install(Target(target.lineno, self.spell(container), "write", labels))
                cell = again(target) if self.survey.can_repeat(target) else self.share(value)
                arguments = [self.share(container), ast.Tuple(list(map(self.share, subscripts)), ast.Load()), cell]
                yield ast.copy_location(ast.Expr(ast.Call(attribute(site, "marked"), arguments, [])), target)

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        return self.patch_fills(node)

    def patch_fills(self, node: ast.Assign | ast.Delete) -> list[ast.stmt]:
        """Reports `seen[:] = ...`, `seen[x][:] = ...` and `del q[:]` on a line after them."""
        lines: list[ast.stmt] = [node]
        for target in node.targets:
            container = split(sliced_from(target, None) or ast.Constant(None))[0]
            op = self.survey.fill_op(container)
            if key(container) and op and is_pure(container):
                filled = self.call(node, container, op, "filled", self.share(container))
                lines.append(ast.copy_location(ast.Expr(filled), node))
        self.generic_visit(node)
        return lines

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        survey = self.survey
        container, subscripts = split(node)
        if node in survey.heads:
            return self.patch_index(node, "pop-next", "head")
        if node in survey.uses and is_pure(node):
            return self.patch_index(node, "pop-shift" if literal(index_of(node)) == 0 else "pop-back", "delete")

        # A site gets all subscripts before it follows the first, so the later ones must not mind.
        is_plain = bool(subscripts) and isinstance(container, (ast.Name, ast.Attribute))
        is_plain = is_plain and all(map(is_pure, subscripts[1:]))
        computed = self.is_computed(subscripts)
        if is_plain and isinstance(node.ctx, ast.Store):
            group = survey.group(container)
            op = "push-back" if group in survey.slotted else "write"
            op = "reset" if len(subscripts) < survey.depths[group] else op
            labels = [self.spell(part) for each in subscripts for part in getattr(each, "elts", [each])]
            is_row = isinstance(container, ast.Name) and container.id in survey.rows and len(subscripts) == 1
            is_update = isinstance(survey.parents[node], ast.AugAssign) and not is_row
            kind = Update if is_update else Target
            target = kind(node.lineno, self.spell(container), op, labels, computed=computed)
            node.value = self.install(self.row_target(target, subscripts[0]) if is_row else target)
            path = [self.visit(container), ast.Tuple([self.visit(each) for each in subscripts], ast.Load())]
            set_index(node, ast.List(path, ast.Load()) if is_update else ast.Tuple(path, ast.Load()))
        elif is_plain and isinstance(node.ctx, ast.Load) and computed and survey.group(container) not in survey.queues:
            return self.patch_read(node)
        else:
            self.generic_visit(node)
        return node

    def row_target(self, alone: Target, subscript: ast.expr) -> RowTarget:
        container, outer = self.row_places[alone.name]
        subscripts = [*outer, subscript]
        labels = list(map(self.spell, subscripts))
        whole = Target(alone.line, self.spell(container), alone.op, labels, computed=self.is_computed(subscripts))
        return RowTarget(self.origins[alone.name], whole, alone)

    def patch_index(self, node: ast.Subscript, op: str, method: str) -> ast.expr:
        """`q[head]` or `del q[0]`, where the index goes through the site."""
        set_index(node, self.call(node, node.value, op, method, self.share(node.value), index_of(node)))
        node.value = self.held(node.value)
        return node

    def patch_read(self, node: ast.Subscript) -> ast.expr:
        """Reads far outnumber events, so where it can, one calls its site only if a subscript is negative."""
        container, subscripts = split(node)
        tested = list(filter(self.may_be_negative, subscripts))
        is_needed = any(part in self.survey.heads or part in self.slots for part in ast.walk(node) if part is not node)
        can_skip = is_pure(node) and not is_needed and all(map(self.survey.can_repeat, tested))
        plain = again(node)
        test = any_negative(tested)
        read = self.call(node, container, "negative", "read", *map(self.visit, [container, *subscripts]))
        return ast.copy_location(ast.IfExp(test, read, plain), node) if can_skip else read

    def is_computed(self, subscripts: list[ast.expr]) -> bool:
        """Whether a negative subscript would be an accident."""
        return not any(map(is_deliberate, subscripts)) and any(map(self.may_be_negative, subscripts))

    def may_be_negative(self, subscript: ast.expr) -> bool:
        return not isinstance(subscript, (ast.Constant, ast.Tuple)) and key(subscript) not in self.survey.naturals


def again(node: ast.expr) -> ast.expr:
    """A copy of an expression, to be read."""
    twin = copy.deepcopy(node)
    if isinstance(twin, (ast.Name, ast.Attribute, ast.Subscript)):
        twin.ctx = ast.Load()
    return twin


def patch(source: str) -> ast.Module:
    tree = ast.parse(source)
    Patcher(tree, source).visit(tree)
    return ast.fix_missing_locations(tree)

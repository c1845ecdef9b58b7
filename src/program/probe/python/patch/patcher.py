"""Walks the syntax tree, and wraps each use of a container in a call of its site."""

from __future__ import annotations

import ast
import copy
from typing import Any

import depth
import graphs
from endings import leaving
from events import WATCHING
from looks import Board
from report.targets import FieldTarget, Origin, RowTarget, Target

from .boards import find_board_reads
from .calls import extending_method, meaning_of
from .idioms import Idioms
from .leaving import find_early_returns
from .negatives import Negatives, any_negative
from .outline import Outline
from .roles import Roles
from .rows import find_rows
from .sites import Sites
from .syntax import (
    VARIABLES,
    attribute,
    container_of,
    copy_to_read,
    index_of,
    is_pure,
    key,
    literal,
    loop_items,
    method_call,
    original,
    set_index,
    sliced_from,
    split,
    tuple_of,
    variable,
)

SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Delete)


class Patcher(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, source: str, idioms: str) -> None:
        self.outline = Outline(tree)
        self.idioms = Idioms(self.outline, source, idioms)
        self.roles = Roles(self.outline, self.idioms)
        self.sites = Sites(self.outline, source)
        self.negatives = Negatives(self.outline)
        self.recursive_functions = self.outline.recursive_functions()
        self.early_returns = find_early_returns(self.outline, self.roles.pops())
        self.board_reads = find_board_reads(self.outline, self.roles.pops())
        self.boards: dict[tuple[str, int], ast.expr] = {}
        self.graphs: dict[str, graphs.Graph] = {}

        rows = find_rows(self.outline, self.roles)
        self.origins = {name: Origin() for name in rows}
        self.row_names = {value: name for name, values in rows.items() for value in values}
        self.row_places = {name: split(copy_to_read(values[0])) for name, values in rows.items()}

        # The first target of each value that may be a watched container. It is copied, since it is patched first.
        self.container_names: dict[ast.expr, ast.expr] = {}
        for target, value in self.outline.bindings:
            if value not in self.container_names and self.roles.fill_op(target):
                self.container_names[value] = copy_to_read(target)

    def visit(self, node: ast.AST) -> Any:
        """Patches a node. Beside a patched line or condition stays the plain one, for when the budget is spent."""
        is_header = self.is_header(node)
        plain: Any = copy.deepcopy(node) if is_header or isinstance(node, SIMPLE_STATEMENTS) else None
        changes_before = self.sites.changes
        patched: Any = self.patch_value(node) if isinstance(node, ast.expr) else super().visit(node)
        if plain is None or self.sites.changes == changes_before:
            return patched

        if is_header:
            return ast.copy_location(ast.IfExp(variable(WATCHING), patched, plain), node)
        lines = patched if isinstance(patched, list) else [patched]
        return ast.copy_location(ast.If(variable(WATCHING), lines, [plain]), node)

    def is_header(self, node: ast.AST) -> bool:
        """Whether this is the condition of a statement, or what its `for` runs over."""
        parent = self.outline.parents.get(node)
        if not isinstance(parent, ast.stmt):
            return False
        return node is getattr(parent, "test", None) or node is getattr(parent, "iter", None)

    # Values.

    def patch_value(self, node: ast.expr) -> ast.expr:
        """Patches an expression, and reports it if it is a level that is looped over or a container that is named."""
        if node in self.row_names:
            return self.patch_row(node)
        if node in self.idioms.graph_uses:
            return self.patch_graph_use(node)

        # These are asked while the parts of the node are still as written.
        source = original(node)
        is_walk = node in self.roles.walks
        is_copied_level = node in self.roles.groups.levels and node in self.container_names
        level = self.sites.share(source) if is_walk or is_copied_level else source
        builds_level = self.builds_level(node)

        patched = self.patch_board_read(node) if node in self.board_reads else super().visit(node)
        patched = self.sites.held(node, patched)
        if is_walk:
            return self.sites.call_after(node, source, "push-back", "walk", level, patched)
        if node not in self.container_names or isinstance(node, ast.Constant):
            return patched

        target = self.container_names[node]
        op = self.roles.fill_op(target)
        if is_copied_level:
            return self.sites.call_after(node, target, op, "copied", level, patched)
        if builds_level:
            return self.patch_comprehension(node, target, op)
        return self.sites.call(node, target, op, "made", patched)

    def builds_level(self, node: ast.expr) -> bool:
        """Whether this is a comprehension that runs over one level to make the next."""
        return isinstance(node, (ast.ListComp, ast.SetComp)) and loop_items(node.generators[0]) in self.roles.walks

    def patch_comprehension(self, node: Any, target: ast.expr, op: str) -> ast.expr:
        """The site collects the items itself, so that it sees them one by one."""
        into_set = ast.Constant(isinstance(node, ast.SetComp))
        items = ast.copy_location(ast.GeneratorExp(node.elt, node.generators), node)
        return self.sites.call(node, target, op, "collect", into_set, items)

    def patch_board_read(self, node: ast.expr) -> ast.expr:
        """`board[x][y]` becomes `(board is name.seen or name.read(board)) and board[x][y]`."""
        container, subscripts = split(node)
        board = self.board_named(self.sites.spell(container), len(subscripts))
        self.sites.changes += 1  # The line has changed, even if the name was installed for another.
        is_seen = ast.Compare(copy_to_read(container), [ast.Is()], [attribute(board, "seen")])
        looked = ast.BoolOp(ast.Or(), [is_seen, method_call(board, "read", copy_to_read(container))])
        return ast.copy_location(ast.BoolOp(ast.And(), [looked, super().visit(node)]), node)

    def board_named(self, name: str, rank: int) -> ast.expr:
        if (name, rank) not in self.boards:
            self.boards[name, rank] = self.sites.install(Board(name, rank))
        return self.boards[name, rank]

    def patch_graph_use(self, node: ast.expr) -> ast.expr:
        """The `adj` of `adj[u]` becomes `name.read(adj)`, or `change(adj)` where that row is changed."""
        name = self.sites.spell(node)
        if self.idioms.graph_uses[node] == "graph-change":
            helper = self.sites.install(graphs.change)
        else:
            if name not in self.graphs:
                self.graphs[name] = graphs.Graph(name)
            helper = self.sites.install(self.graphs[name].read)
        return ast.copy_location(ast.Call(helper, [self.sites.held(node, super().visit(node))], []), node)

    def patch_row(self, node: ast.expr) -> ast.expr:
        """`row = seen[x]` becomes `row = origin.note(seen, (x,), seen[x])`."""
        container, subscripts = split(copy_to_read(node))
        origin = self.sites.install(self.origins[self.row_names[node]])
        row = self.sites.held(node, super().visit(node))
        return ast.copy_location(method_call(origin, "note", container, tuple_of(subscripts), row), node)

    # Functions and calls.

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if node.name == "__del__":  # It may run while Python shuts down, when the built-in names are gone.
            return node
        self.generic_visit(node)
        if node.name in self.recursive_functions and depth.COUNTS_FRAMES:
            self.guard_depth(node)
        return node

    def guard_depth(self, function: ast.FunctionDef) -> None:
        """Begins a function with `next(guard.passes, False) or guard.check()`."""
        guard = self.sites.install(depth.guard)
        may_pass = ast.Call(self.sites.install(next), [attribute(guard, "passes"), ast.Constant(False)], [])
        test = ast.BoolOp(ast.Or(), [may_pass, method_call(guard, "check")])
        place = 0 if ast.get_docstring(function) is None else 1
        function.body.insert(place, ast.copy_location(ast.Expr(test), function.body[0]))

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        if node not in self.early_returns:
            return [node]
        call = ast.Call(self.sites.install(leaving.at), [ast.Constant(node.lineno)], [])
        if not node.value:
            return [ast.copy_location(ast.Expr(call), node), node]
        call.args.append(node.value)
        node.value = ast.copy_location(call, node)
        return [node]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        use = self.roles.uses.get(node)
        meaning = meaning_of(node, use, self.roles) if use else None
        if not use or not meaning:
            self.generic_visit(node)
            return node

        op, method, wraps = meaning
        container = use.container
        outermost, subscripts = split(container)
        if container not in ast.walk(node):  # After `push = q.append`, the name `q` may mean anything here.
            shared = [self.owner_of(node.func)]
        elif method == "push" and op == "add" and subscripts:
            container = outermost
            method = "add_inside"
            shared = [self.sites.share(outermost), self.sites.share_all(subscripts)]
        else:
            shared = [self.sites.share(container)]

        self.generic_visit(node)
        if wraps is None:
            return self.sites.call_after(node, container, op, method, *shared, node)
        if method == "put_default":  # The site needs both arguments, and hands both back.
            node.args = [ast.Starred(self.sites.call(node, container, op, method, *shared, *node.args), ast.Load())]
        else:
            node.args[wraps] = self.sites.call(node, container, op, method, *shared, node.args[wraps])
        return node

    def owner_of(self, bound_method: ast.expr) -> ast.expr:
        """`getattr(push, "__self__", None)`."""
        arguments = [copy_to_read(bound_method), ast.Constant("__self__"), ast.Constant(None)]
        return ast.Call(self.sites.install(getattr), arguments, [])

    # Assignments.

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        """Reports `q += items` and `seen |= items`."""
        target = node.target
        op = self.roles.push_op(target) if node in self.roles.uses and is_pure(target) else ""
        method = extending_method(node.value, self.roles)
        shared = self.sites.share(target) if op else None
        slot = self.sites.slots.pop(target, None)

        self.generic_visit(node)
        if slot and isinstance(target, ast.Attribute):
            node.target = self.through_slot(target, slot)
        if shared:
            node.value = self.sites.call(node, target, op, method, shared, node.value)
        return node

    def through_slot(self, target: ast.Attribute, slot: ast.expr) -> ast.Subscript:
        """The target `game.q` becomes `slot[game, "q"]`."""
        place = tuple_of([target.value, ast.Constant(self.outline.mangled_name(target))])
        subscript = ast.copy_location(ast.Subscript(slot, place, ast.Store()), target)
        set_index(subscript, place)
        return subscript

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        use = self.roles.uses.get(node)
        if use and is_pure(use.container):
            node.value = self.patch_new_queue(node, use.container)
            return [node]
        reports = []
        for target in node.targets:
            for part in getattr(target, "elts", [target]):
                tail = self.idioms.element_in(part, "last-field")
                if tail:
                    reports.append(self.report_item(tail))
                elif self.is_mark(part) and (part is target or self.outline.can_repeat(part)):
                    reports.append(self.report_mark(part, node.value))
        return self.patch_fills(node) + reports

    def patch_new_queue(self, node: ast.Assign, container: ast.expr) -> ast.expr:
        """The value of `q = q[1:]` or of `q = q + [item]`."""
        value = node.value
        if isinstance(value, ast.Subscript):
            queue = self.sites.share(value.value)
            value.value = self.sites.held(value.value)
            return self.sites.call_after(node, container, "pop-front", "rest", queue, value)

        op = self.roles.push_op(container)
        if isinstance(value, ast.BinOp) and op:
            queue = self.sites.share(value.left)
            items = self.sites.share(value.right)
            value.left = self.sites.held(value.left)
            value.right = self.sites.held(value.right)
            return self.sites.call_after(node, container, op, "grown", queue, items, value)
        return value

    def report_item(self, tail: ast.Subscript) -> ast.stmt:
        """`q[tail].col = c` becomes `target[q, tail].col = c`, and this is the line that follows it."""
        site = self.sites.install(FieldTarget(tail.lineno, self.sites.spell(tail.value), "push-back"))
        set_index(tail, tuple_of([tail.value, index_of(tail)]))
        tail.value = site
        return ast.copy_location(ast.Expr(method_call(site, "finish")), tail)

    def is_mark(self, target: ast.expr) -> bool:
        return self.idioms.element_in(target, "mark") is not None and is_pure(target)

    def report_mark(self, target: Any, value: ast.expr) -> ast.stmt:
        """The line that follows `nodes[v].seen = True`."""
        container, subscripts = split(target.value)
        labels = list(map(self.sites.spell, subscripts))
        site = self.sites.install(Target(target.lineno, self.sites.spell(container), "write", labels))
        cell = copy_to_read(target) if self.outline.can_repeat(target) else self.sites.share(value)
        call = method_call(site, "marked", self.sites.share(container), self.sites.share_all(subscripts), cell)
        return ast.copy_location(ast.Expr(call), target)

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        return self.patch_fills(node)

    def patch_fills(self, node: ast.Assign | ast.Delete) -> list[ast.stmt]:
        """Reports `seen[:] = ...`, `seen[x][:] = ...` and `del q[:]` on a line after them."""
        lines: list[ast.stmt] = [node]
        for target in node.targets:
            sliced = sliced_from(target, None)
            if not sliced:
                continue
            container = container_of(sliced)
            op = self.roles.fill_op(container)
            if key(container) and op and is_pure(container):
                filled = self.sites.call(node, container, op, "filled", self.sites.share(container))
                lines.append(ast.copy_location(ast.Expr(filled), node))
        self.generic_visit(node)
        return lines

    # Subscripts.

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        if node in self.roles.heads:
            return self.patch_index(node, "pop-next", "head")
        if self.idioms.element_in(node, "silent") or self.idioms.element_in(node, "last-field"):
            self.generic_visit(node)  # `visit_Assign` reports the item once it is whole.
            return node
        if node in self.roles.uses and is_pure(node):
            return self.patch_index(node, "pop-shift" if literal(index_of(node)) == 0 else "pop-back", "delete")

        container, subscripts = split(node)
        # A site gets all subscripts before it follows the first, so the later ones must not mind.
        is_plain = bool(subscripts) and isinstance(container, VARIABLES) and all(map(is_pure, subscripts[1:]))
        if is_plain and isinstance(node.ctx, ast.Store):
            return self.patch_write(node)
        if is_plain and isinstance(node.ctx, ast.Load):
            is_queue = self.roles.groups.of(container) in self.roles.queues
            if not is_queue and self.negatives.may_wrap_by_accident(subscripts):
                return self.patch_read(node)
        self.generic_visit(node)
        return node

    def patch_index(self, node: ast.Subscript, op: str, method: str) -> ast.expr:
        """`q[head]` or `del q[0]`, where the index goes through the site."""
        set_index(node, self.sites.call(node, node.value, op, method, self.sites.share(node.value), index_of(node)))
        node.value = self.sites.held(node.value)
        return node

    def patch_write(self, node: ast.Subscript) -> ast.expr:
        """`seen[x][y]` becomes `target[seen, (x, y)]`. Before a `+=`, that path is a list: see `Target`."""
        container, subscripts = split(node)
        op = self.write_op(node)
        labels = [self.sites.spell(axis) for subscript in subscripts for axis in axes_of(subscript)]
        may_wrap = self.negatives.may_wrap_by_accident(subscripts)
        target = Target(node.lineno, self.sites.spell(container), op, labels, reports_negatives=may_wrap)

        is_row = isinstance(container, ast.Name) and container.id in self.origins and len(subscripts) == 1
        is_update = isinstance(self.outline.parents[node], ast.AugAssign) and not is_row
        node.value = self.sites.install(self.row_target(target, subscripts[0]) if is_row else target)
        path = [self.visit(container), tuple_of([self.visit(subscript) for subscript in subscripts])]
        set_index(node, ast.List(path, ast.Load()) if is_update else tuple_of(path))
        return node

    def write_op(self, node: ast.Subscript) -> str:
        if self.idioms.element_in(node, "push"):
            return "push-back"
        container, subscripts = split(node)
        replaces_row = len(subscripts) < self.roles.depths[self.roles.groups.of(container)]
        return "reset" if replaces_row else "write"

    def row_target(self, alone: Target, subscript: ast.expr) -> RowTarget:
        container, outer_subscripts = self.row_places[alone.name]
        subscripts = [*outer_subscripts, subscript]
        labels = list(map(self.sites.spell, subscripts))
        may_wrap = self.negatives.may_wrap_by_accident(subscripts)
        whole = Target(alone.line, self.sites.spell(container), alone.op, labels, reports_negatives=may_wrap)
        return RowTarget(self.origins[alone.name], whole, alone)

    def patch_read(self, node: ast.Subscript) -> ast.expr:
        """Reads far outnumber events, so where it can, one calls its site only if a subscript is negative."""
        container, subscripts = split(node)
        tested = list(filter(self.negatives.may_be_negative, subscripts))
        can_skip = is_pure(node) and not self.has_needed_part(node) and all(map(self.outline.can_repeat, tested))
        plain = copy_to_read(node)
        test = any_negative(tested)

        read = self.sites.call(node, container, "negative", "read", *map(self.visit, [container, *subscripts]))
        return ast.copy_location(ast.IfExp(test, read, plain), node) if can_skip else read

    def has_needed_part(self, node: ast.expr) -> bool:
        """Whether something inside an expression must run in its patched form: a pop, a graph or a slot's value."""
        parts = (part for part in ast.walk(node) if part is not node)
        needed = (self.roles.heads, self.idioms.graph_uses, self.sites.slots)
        return any(part in kind for part in parts for kind in needed)


def axes_of(subscript: ast.expr) -> list[ast.expr]:
    """The one subscript of numpy's `seen[x, y]` has two axes."""
    return getattr(subscript, "elts", [subscript])

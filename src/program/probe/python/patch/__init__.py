"""Rewrites a program's syntax tree so that it reports what happens to its containers.

`Roles` reads the tree to learn which names may be a queue or visited. `Patcher` then wraps the lines that use them:

    q.append(item)    becomes    q.append(site.push(q, item))
    q.popleft()       becomes    site.pop(q, q.popleft())
    seen[x][y] = 1    becomes    site[seen, (x, y)] = 1

That reads `q` twice. Where the program could tell, as with a property, a slot holds the value instead:

    g.q.append(item)    becomes    slot.hold(g.q).append(site.push(slot.held, item))
"""

import ast

from .patcher import Patcher


def patch(source: str, idioms: str) -> ast.Module:
    """`idioms` is the listing that `Idioms` reads."""
    tree = ast.parse(source)
    Patcher(tree, source, idioms).visit(tree)
    return ast.fix_missing_locations(tree)

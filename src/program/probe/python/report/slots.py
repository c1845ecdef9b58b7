"""Hands a site a value that the program must not work out twice."""

from __future__ import annotations

from typing import Any


class Slot:
    """Holds a value that the program has worked out, for a site that must not work it out again."""

    held: Any = None

    def hold(self, value: Any) -> Any:
        self.held = value
        return value

    # `game.q += items` becomes `slot[game, "q"] += items`, since no call can stand on the left.

    def __getitem__(self, place: tuple[Any, str]) -> Any:
        return self.hold(getattr(*place))

    def __setitem__(self, place: tuple[Any, str], value: Any) -> None:
        setattr(*place, value)

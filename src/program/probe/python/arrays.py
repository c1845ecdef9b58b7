"""Reads the shape and the cells of an array, which in Python is lists in lists, or is numpy's."""

from __future__ import annotations

import math
import operator
from array import array
from collections import deque
from itertools import chain, groupby, islice
from typing import Any, Iterable, Iterator

from containers import Known
from values import are_integers, cell_value, is_numpy, values

ROWS = (list, bytearray, array)
READABLE_ROWS = (*ROWS, str, bytes, tuple, deque)  # A row of walls need not be one that can be written to.
BLOCK = 512  # Cells are taken about this many at a time, since a call for each would be slow.
MAX_CELLS = 2**26  # With shared rows, or numpy's untouched zeros, a small program can have billions.


def is_row(row: Any) -> bool:
    return isinstance(row, ROWS) or (is_numpy(row) and row.ndim == 1)


def peek(container: Any, index: Any) -> Any:
    """An element of a list or a deque, without the `__getitem__` of a subclass."""
    if isinstance(container, list):
        return list.__getitem__(container, index)
    return deque.__getitem__(container, index) if isinstance(container, deque) else None


def follow(cell: Any, subscripts: Iterable[Any]) -> Any:
    """The element that these subscripts lead to, found as the program would find it."""
    for subscript in subscripts:
        cell = cell[subscript]
    return cell


def array_row(container: Any, subscripts: tuple[Any, ...]) -> Any:
    """The row that holds an element, if only lists lead to it."""
    for subscript in subscripts[:-1]:
        if not isinstance(container, list):
            return None
        container = list.__getitem__(container, subscript)
    return container


def array_record(entry: Known) -> str:
    """The `array` record. It looks at only a few rows, so it is quick however large the array is."""
    if is_numpy(entry.container):
        return f"array {entry.number} 0{values(entry.container.shape)}\n"
    rows = entry.container
    extents = [len(rows)]
    shared = False
    for _ in range(entry.depth - 1):
        # Look in the middle: one row of walls may rightly stand at both ends of a board.
        middle = len(rows) // 2
        if middle > 0 and isinstance(peek(rows, middle), ROWS):
            shared = shared or peek(rows, middle) is peek(rows, middle - 1)
        # A program that counts from 1 may have a stub for row 0.
        ends = [peek(rows, 0), peek(rows, -1)] if len(rows) else []
        rows = max((row for row in ends if is_row(row)), key=len, default=[])
        extents.append(len(rows))
    return f"array {entry.number} {shared:d}{values(extents)}\n"


def as_row(row: Any) -> Any:
    """A program that counts from 1 may have None or 0 for row 0. That is a row with no cells."""
    if is_numpy(row) and row.shape:
        return row.tolist()
    return row if isinstance(row, READABLE_ROWS) else ()


def measure(container: Any, depth: int) -> tuple[list[int], list[Any]]:
    """The extents of an array, and its innermost rows in order. Those may still be too short."""
    if is_numpy(container):
        starts = range(0, min(container.size, MAX_CELLS), BLOCK)
        cells = chain.from_iterable(container.flat[start : start + BLOCK].tolist() for start in starts)
        return list(container.shape), [cells]

    extents = [len(container)]
    rows = [container]
    while len(extents) < depth and math.prod(extents) <= MAX_CELLS:
        if len(rows) > 1 and min(map(len, rows)) < extents[-1]:
            rows = padded(rows, extents[-1])
        rows = list(chain.from_iterable(rows))
        if set(map(type, rows)) != {list}:
            rows = list(map(as_row, rows))
        extents.append(max(map(len, rows), default=0))
    return extents, rows


def padded(planes: list[Any], height: int) -> list[Any]:
    """Gives each plane that has too few rows empty ones, so that the rows after it keep their places."""
    return [[*plane, *[()] * (height - len(plane))] for plane in planes]


def blocks_of(rows: list[Any], width: int) -> Iterator[tuple[list[Any], int]]:
    """The cells, block by block. With each comes the number of cells that are lacking after it."""
    if len(rows) == 1:
        cells = iter(rows[0])
        while block := list(islice(cells, BLOCK)):
            yield block, 0
        return
    block = []
    for row in rows:
        block.extend(row)
        if len(block) >= BLOCK or len(row) < width:
            yield block, width - len(row)
            block = []
    yield block, 0


def stretches(rows: list[Any], width: int) -> Iterator[tuple[str, int]]:
    """The spelling of the cells, in pieces, each with how often it stands there. Only a single value is repeated."""
    for block, lacking in blocks_of(rows, width):
        if not block:
            pass
        elif block.count(block[0]) == len(block):
            yield cell_value(block[0]), len(block)
        elif is_varied(block):
            yield " %d" * len(block) % tuple(block), 1
        else:
            runs = [(cell_value(cell), len(list(same)) - 1) for cell, same in groupby(block)]
            yield "".join([f"{text} *{repeats}" if repeats else text for text, repeats in runs]), 1
        if lacking:
            yield " _", lacking


def is_varied(block: list[Any]) -> bool:
    """Whether these are integers that repeat too seldom to be worth a search for repeats, as distances do."""
    return block[0] != block[1] and are_integers(block) and 2 * sum(map(operator.ne, block, block[1:])) > len(block)


def spell_cells(rows: list[Any], width: int) -> Iterator[str]:
    """The cells as a look has them, with `*N` for repeats."""
    last = ""
    repeats = 0
    for text, count in stretches(rows, width):
        if text == last and text.count(" ") == 1:
            repeats += count
            continue
        yield f" *{repeats}{text}" if repeats else text
        last = text
        repeats = count - 1
    if repeats:
        yield f" *{repeats}"

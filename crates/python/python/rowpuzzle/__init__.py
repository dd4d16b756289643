"""Solve row puzzles, and check a hand-written solution against the engine.

A row of squares holds whole numbers; the last holds 0 and is the goal. A marker
moves left or right by exactly the number on its square, and may not leave the row.

>>> row_puzzle([2, 0, 5, 3, 1, 3, 1, 4, 0])
True
>>> shortest_path(1, [3, 1, 2, 0])
[1, 0, 3]

A row is any sequence of integers, and is never changed. An empty row, a value
outside 0 to 2**31 - 1, a last square other than 0 or a start outside the row
is a ValueError. A wrong type is a TypeError, and a row that is too long for
the memory a MemoryError.
"""

from rowpuzzle._native import (
    assert_agrees,
    compare,
    explain,
    row_puzzle,
    shortest_path,
    solvable,
    squares,
)

__all__ = [
    "assert_agrees",
    "compare",
    "explain",
    "row_puzzle",
    "shortest_path",
    "solvable",
    "squares",
]

from collections.abc import Callable, Iterator
from typing import Protocol, SupportsIndex, type_check_only

__all__ = [
    "assert_agrees",
    "compare",
    "explain",
    "row_puzzle",
    "run_command",
    "shortest_path",
    "solvable",
    "squares",
]

# Wider than Sequence[int], which would leave out NumPy's arrays.
@type_check_only
class _Row(Protocol):
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[SupportsIndex]: ...
    def __getitem__(self, position: int, /) -> SupportsIndex: ...

def row_puzzle(row: _Row) -> bool:
    """Return whether a marker on the first square can reach the last."""

def solvable(start: SupportsIndex, squares: _Row) -> bool:
    """Return whether a marker on position `start` can reach the last square."""

def shortest_path(start: SupportsIndex, squares: _Row) -> list[int] | None:
    """Return the positions on a shortest way from `start` to the goal, or None."""

def explain(start: SupportsIndex, squares: _Row) -> str:
    """Return the winning moves, or why there is no way, as text for people."""

def squares(n: SupportsIndex) -> str:
    """Return the squares of 1 to `n`: the odd falling, then the even rising."""

def assert_agrees(function: Callable[[list[int]], object]) -> None:
    """Hold a hand-written `row_puzzle(row)` against the engine.

    Raises AssertionError, with the shortest failing row, if it gives a wrong
    answer or no bool, changes its list, raises an exception or never returns.
    """

def compare(*functions: Callable[[list[int]], object]) -> str:
    """Return a table of hand-written `row_puzzle(row)` functions, beside the engine.

    Each is judged as by assert_agrees, and then timed on rows of 10, 20 and 30
    squares. A wrong function raises nothing.
    """

def run_command(args: list[str]) -> int:
    """Run the rowpuzzle command, and return its exit status."""

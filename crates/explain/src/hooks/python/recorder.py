"""What the hooks in a copy of a submission call. hooks/mod.rs says where they log."""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from typing import Any, TypeVar

    T = TypeVar("T")

STARTS = 3000
MOST_LOGGED = int(os.environ["ROWPUZZLE_STEPS"])
# A case with no log has so many steps, and with an edit such a depth.
MOST_STEPS, MOST_DEPTH = 20_000, 60
LOG = io.FileIO(os.environ["ROWPUZZLE_RECORD"], "a")
OUTPUT = io.TextIOWrapper(LOG, "utf-8", "replace", "", write_through=True)
PRINT = print  # The worker is about to put a quiet one in its place.

row: list[object] = []
seen: list[object] = []
is_logged, chosen, steps_left, depth = False, -1, MOST_STEPS, 0


class Stop(BaseException):
    """Ends a case that has taken too many steps."""


def write(line: str) -> None:
    LOG.write(f"\x1e{line}\n".encode())


def text(value: object) -> str:
    return str(int(value)) if isinstance(value, int) and abs(value) < 2**31 else "-"


def returned(value: object) -> str:
    if value is None:
        return "0 1"
    return f"{int(bool(value))} 2" if isinstance(value, str) else text(value)


def note(line: str) -> None:
    if row != seen:
        for at, (new, old) in enumerate(zip(row, seen)):
            if new != old:
                write(f"w {at} {text(new)}")
        if len(row) != len(seen):
            write(f"w {len(row)} -")
        seen[:] = row
    write(line)


def noted(number: int, function: Any) -> Any:
    code = function.__code__
    placed = code.co_varnames[: code.co_argcount]
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    defaults = dict(zip(placed[::-1], (function.__defaults__ or ())[::-1]))
    defaults.update(function.__kwdefaults__ or {})

    def call(*args: object, **keywords: object) -> object:
        global depth
        if is_logged:
            note(f"e {number}")
            given = {**defaults, **dict(zip(placed, args)), **keywords}
            for value in map(given.get, names):
                note(f"a {'-' if isinstance(value, bool) else text(value)}")
        elif chosen >= 0 and depth > MOST_DEPTH:
            raise Stop
        depth += 1
        try:
            result = function(*args, **keywords)
            if is_logged:
                note(f"r {returned(result)}")
            return result
        finally:
            depth -= 1
            if is_logged:
                note("x")

    return call


def step(site: int) -> int:
    global is_logged, steps_left
    steps_left -= 1
    if is_logged:
        note(f"s {site}" if steps_left > 0 else "l")
    if steps_left <= 0:
        is_logged = False
        raise Stop
    return site


def test(site: int, value: T) -> T:
    if is_logged:
        note(f"t {site}")
    return value


def begin(start: int, given: list[object]) -> int:
    """Begins a case, and returns its plain start. Its row is watched for changes."""
    global row, is_logged, chosen, steps_left
    is_logged, chosen = start < STARTS, start // STARTS - 2
    # The other recorders count each entry of the log, and half of those begin a site.
    steps_left = MOST_LOGGED // 2 if is_logged else MOST_STEPS
    if is_logged:
        row = seen[:] = given
        sys.stdout = OUTPUT
        vars(builtins).update(print=PRINT)
        write("b")
    return start % STARTS


vars(builtins).update(
    rowpuzzle_begin=begin,
    rowpuzzle_edit=lambda number: number == chosen,
    rowpuzzle_routine=lambda number: lambda function: noted(number, function),
    rowpuzzle_step=step,
    rowpuzzle_test=test,
)

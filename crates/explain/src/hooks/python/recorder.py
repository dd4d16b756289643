"""What the hooks in a copy of a submission call. subject.rs says where they log."""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")

MOST_STEPS = int(os.environ["ROWPUZZLE_STEPS"])
PATH = os.environ["ROWPUZZLE_RECORD"]
LOG = io.FileIO(PATH, "a")
OUTPUT = io.TextIOWrapper(LOG, "utf-8", "replace", "", write_through=True)
PRINT = print  # The worker is about to put a quiet one in its place.

row: list[object] | None = None
seen: list[object] = []
steps, chosen = 0, -1


def write(line: str) -> None:
    LOG.write(f"\x1e{line}\n".encode())


def text(value: object) -> str:
    return str(int(value)) if isinstance(value, int) and abs(value) < 2**31 else "-"


def returned(value: object) -> str:
    if value is None:
        return "0 1"
    return f"{int(bool(value))} 2" if isinstance(value, str) else text(value)


def note(line: str) -> None:
    global steps
    if row is None:
        return
    if row != seen:
        for at, (new, old) in enumerate(zip(row, seen)):
            if new != old:
                write(f"w {at} {text(new)}")
        if len(row) != len(seen):
            write(f"w {len(row)} -")
        seen[:] = row
    write(line)
    steps += 1
    if steps >= MOST_STEPS:
        write("l")
        os._exit(0)


def noted(number: int, function: Any) -> Any:
    code = function.__code__
    placed = code.co_varnames[: code.co_argcount]
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    defaults = dict(zip(placed[::-1], (function.__defaults__ or ())[::-1]))
    defaults.update(function.__kwdefaults__ or {})

    def call(*args: object, **keywords: object) -> object:
        note(f"e {number}")
        given = {**defaults, **dict(zip(placed, args)), **keywords}
        for value in map(given.get, names):
            note(f"a {'-' if isinstance(value, bool) else text(value)}")
        try:
            result = function(*args, **keywords)
            note(f"r {returned(result)}")
            return result
        finally:
            note("x")

    return call


def routine(number: int) -> Callable[[Any], Any]:
    return lambda function: noted(number, function)


def step(site: int) -> int:
    note(f"s {site}")
    return site


def test(site: int, value: T) -> T:
    note(f"t {site} {int(bool(value))}")
    return value


def choice(site: int, value: T) -> T:
    step(site if value else site + 1)
    return value


def begin(given: list[object] | None = None) -> None:
    global row, steps
    row, steps = given or [], 0
    seen[:] = row
    sys.stdout = OUTPUT
    vars(builtins).update(print=PRINT)
    write("b")


def choose() -> None:
    global steps, chosen
    with open(PATH, "rb") as file:
        steps, chosen = 0, int(file.read())


def edit(number: int) -> bool:
    global steps
    steps += 1
    if steps >= MOST_STEPS:
        raise TimeoutError
    return number == chosen


vars(builtins).update(
    rowpuzzle_begin=begin,
    rowpuzzle_choose=choose,
    rowpuzzle_edit=edit,
    rowpuzzle_routine=routine,
    rowpuzzle_step=step,
    rowpuzzle_test=test,
    rowpuzzle_choice=choice,
)

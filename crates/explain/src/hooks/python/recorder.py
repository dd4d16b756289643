"""What the hooks in a copy of a submission call. recorder.rs says where they log."""

from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    T = TypeVar("T")

MOST_STEPS = int(os.environ["ROWPUZZLE_STEPS"])
FLAGS = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
LOG = os.open(os.environ["ROWPUZZLE_RECORD"], FLAGS)


class Case:
    """What is kept while one case runs. `look` gives its row, or else its output."""

    def __init__(self, look: Callable[[], Sequence[object]]) -> None:
        self.look = look
        self.seen = look()[:]
        self.steps = 0


case: Case | None = None


def write(line: str) -> None:
    os.write(LOG, f"{line}\n".encode())


def stop() -> None:
    write("l")
    os._exit(0)


def text(value: object) -> str:
    return str(int(value)) if isinstance(value, int) and abs(value) < 2**31 else "-"


def returned(value: object) -> str:
    if value is None:
        return "0 1"
    return f"{int(bool(value))} 2" if isinstance(value, str) else text(value)


def note(line: str) -> None:
    if not case:
        return
    now = case.look()
    if now != case.seen:
        for at, (new, old) in enumerate(zip(now, case.seen)):
            if new != old:
                write(f"w {at} {text(new)}")
        if len(now) != len(case.seen):
            write(f"w {len(now)} -")
        case.seen = now[:]
    write(line)
    case.steps += 1
    if case.steps >= MOST_STEPS:
        stop()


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


def begin(row: list[object] | None = None) -> None:
    global case
    printed: Any = sys.stdout.buffer
    case = Case(printed.getvalue if row is None else lambda: row)
    write("b")


vars(builtins).update(
    rowpuzzle_begin=begin,
    rowpuzzle_routine=routine,
    rowpuzzle_step=step,
    rowpuzzle_test=test,
    rowpuzzle_choice=choice,
)

"""Runs a submission's own top level up to one of its calls to the solution.

worker/protocol.rs describes what is asked of it. The checker's copy of the submission has
`rowpuzzle_row()` in place of its example, and `rowpuzzle_length()` for the example's length.
"""

from __future__ import annotations

import ast
import builtins
import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

MOST_ITEMS = 64
LETTERS: dict[type, str] = {list: "l", set: "s", frozenset: "s", dict: "d", tuple: "u"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
NOT_PASSED = object()


class Stop(BaseException):
    """Ends the program."""


def no_input(_prompt: object = None) -> NoReturn:
    """Stands in for `input`: a program may ask again for ever after an ordinary error."""
    raise Stop


def describe(value: Any) -> list[int]:
    if value is NOT_PASSED or value is None:
        return [ord("z" if value is None else "-"), 0]
    if isinstance(value, int):
        return [ord("t" if isinstance(value, bool) else "n"), 1, int(value)]
    letter = LETTERS.get(type(value), "?")
    items = [*value][:MOST_ITEMS] if letter != "?" else []
    if letter == "?" or not all(isinstance(item, int) for item in items):
        is_empty_text = isinstance(value, str) and not value
        return [ord("x" if is_empty_text else "?"), len(items), *[0] * len(items)]
    if letter == "l" and items and isinstance(items[0], bool):
        letter = "f"
    return [ord(letter), len(items), *map(int, items)]


def names(node: ast.AST, context: type) -> set[str]:
    found = (one for one in ast.walk(node) if isinstance(one, ast.Name))
    return {one.id for one in found if isinstance(one.ctx, context)}


class Program:
    def __init__(self, settings: str) -> None:
        """Its lines: the program's file; `renew` or `keep`; then for each function its
        file, line, number and count of parameters."""
        self.path, globals_, *functions = settings.splitlines()
        self.renews = globals_ == "renew"
        places = (function.split("\t") for function in functions)
        self.functions = {
            (path, int(line)): (int(n), int(count)) for path, line, n, count in places
        }
        self.module = ModuleType("__main__")
        self.statements: list[tuple[Any, bool]] = []
        self.example: list[int] = []
        self.turn = self.begun = 0
        self.running = False
        self.call: tuple[int, Callable[..., object], list[object]] | None = None
        vars(builtins).update(
            rowpuzzle_row=lambda: self.example[:],
            rowpuzzle_length=lambda: len(self.example),
            rowpuzzle_stop_at=self.stop_at,
            input=no_input,
        )

    def rewrite(self, tree: ast.Module, path: str) -> None:
        """Puts a decorator on each function that the program is stopped at."""
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                found = self.functions.get((path, node.lineno))
                if found:
                    call = ast.parse(f"rowpuzzle_stop_at{found}", mode="eval").body
                    node.decorator_list.append(
                        ast.increment_lineno(call, node.lineno - 1)
                    )

    def stop_at(self, number: int, count: int) -> Callable[[Any], object]:
        def decorate(function: Any) -> object:
            code = function.__code__
            params = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

            @functools.wraps(function)
            def stopping(*args: object, **keywords: object) -> object:
                if not self.running:
                    return function(*args, **keywords)
                self.turn -= 1
                if self.turn >= 0:
                    return False
                passed = {**dict(zip(params, args)), **keywords}
                given = [passed.get(name, NOT_PASSED) for name in params]
                first = len(given) - count  # A method's first parameter is its object.
                bound = functools.partial(function, *given[:first])
                self.call = self.call or (number, bound, given[first:])
                raise Stop

            return stopping

        return decorate

    def load(self, tree: ast.Module, package: str) -> None:
        """Sorts out the statements that give a global its first value, whatever the row. They run
        once, as they would for a program that solves several puzzles."""
        self.rewrite(tree, self.path)
        vars(self.module).update(__file__=self.path, __package__=package)
        bound: set[str] = set()
        of_row = {"rowpuzzle_row", "rowpuzzle_length"}
        for statement in tree.body:
            targets = names(statement, ast.Store)
            once = isinstance(statement, DEFINITIONS)
            if not once and names(statement, ast.Load) & of_row:
                of_row |= targets
            elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
                once = (
                    bool(targets) and not targets & bound and not self.calls(statement)
                )
            bound |= set() if isinstance(statement, DEFINITIONS) else targets
            code = compile(ast.Module([statement], []), self.path, "exec")
            self.statements.append((code, once and not self.renews))

    @staticmethod
    def calls(statement: ast.AST) -> bool:
        """Whether it calls anything but what Python has built in."""
        calls = (one for one in ast.walk(statement) if isinstance(one, ast.Call))
        return any(not hasattr(builtins, getattr(one.func, "id", "")) for one in calls)

    def reach(self, example: list[int], skipped: int) -> bool:
        """Returns whether the program made a call after the skipped ones."""
        self.example, self.turn, self.call, self.running = example, skipped, None, True
        worker, sys.modules["__main__"] = sys.modules["__main__"], self.module
        try:
            for place, (code, once) in enumerate(self.statements):
                if not once or place >= self.begun:
                    self.begun = max(self.begun, place + 1)
                    exec(code, vars(self.module))  # noqa: S102
        except BaseException:
            if not self.call:
                raise
        finally:
            self.running, sys.modules["__main__"] = False, worker
        return self.call is not None

    def caller(
        self, types: list[str], make: Callable[[Any], Callable[..., object]]
    ) -> Callable[..., object]:
        """A function of each argument's numbers that runs the program, then makes or describes its call."""

        def call(values: list[Any]) -> object:
            is_reached = self.reach(values[-2], values[-1][0])
            if types[-1] == "watch" and not is_reached:
                return []
            if self.call is None:
                raise SystemExit
            number, function, given = self.call
            if types[-1] == "watch":
                return [number, *(n for one in given for n in describe(one))]
            mixed = zip(types, given, values)
            return make(function)(
                [own if name == "given" else ours for name, own, ours in mixed]
            )

        return call

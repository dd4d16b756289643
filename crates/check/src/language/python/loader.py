"""Loads a submission, running only the top-level statements that its function depends on.

The rest may read input, print, exit or loop for ever, and none of that is the function's fault.
"""

from __future__ import annotations

import ast
import os
import sys
from types import CodeType, ModuleType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# Importing `importlib.machinery` for this would cost more than the whole load.
ModuleSpec = type(sys.__spec__)


def root_name(node: ast.AST) -> set[str]:
    """The `a` of `a.b[c]`."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def names_set(node: ast.AST) -> set[str]:
    """The top-level names that a statement binds, or whose objects it may change."""
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(getattr(node, "ctx", None), ast.Store) and root_name(node):
        return root_name(node)
    if isinstance(node, ast.Expr):
        is_call = isinstance(node.value, ast.Call)
        called = getattr(node.value, "func", None)
        return (
            root_name(called)
            if is_call and isinstance(called, ast.Attribute)
            else set()
        )
    if isinstance(node, (ast.comprehension, ast.Lambda)):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in names_set(child)}


def globals_and_attributes(code: CodeType) -> set[str]:
    inner = (value for value in code.co_consts if isinstance(value, CodeType))
    return set(code.co_names).union(*map(globals_and_attributes, inner))


def names_used(statement: ast.AST, code: CodeType) -> set[str]:
    """The global names in a statement, given its code."""
    variables = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return variables & globals_and_attributes(code)


def needed_code(path: str, wanted: str) -> list[CodeType]:
    """The statements that `wanted` depends on, in order. Every definition, if it is empty."""
    with open(path, encoding="utf-8") as file:
        statements = ast.parse(file.read(), path).body
    # Each statement is compiled alone, and would lose `from __future__ import annotations`.
    # Ours is inherited instead, so annotations are never evaluated.
    codes = [compile(ast.Module([one], []), path, "exec") for one in statements]
    sets = [names_set(one) for one in statements]
    modules = {
        name
        for one, names in zip(statements, sets)
        if isinstance(one, ast.Import)
        for name in names
    }
    for index, one in enumerate(statements):
        if isinstance(one, ast.Expr):  # such as sys.exit() or unittest.main()
            sets[index] -= modules
    needed = {wanted, "*"} if wanted else set().union(*sets)
    chosen: set[int] = set()
    while more := {i for i, names in enumerate(sets) if names & needed} - chosen:
        chosen |= more
        needed = needed.union(*(names_used(statements[i], codes[i]) for i in more))
    return [codes[index] for index in sorted(chosen)]


def run(module: ModuleType, path: str, wanted: str) -> BaseException | None:
    """Fills the module. Returns the first error, after which the other statements still run."""
    first = None
    module.__file__ = path
    for code in needed_code(path, wanted):
        try:
            exec(code, module.__dict__)  # noqa: S102
        except ModuleNotFoundError:
            raise
        except BaseException as error:  # noqa: BLE001
            first = first or error
    return first


class Siblings:
    """Imports the submission's other files in the same forgiving way."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def path(self, name: str) -> str:
        return os.path.join(self.folder, *name.split(".")) + ".py"

    def find_spec(
        self, name: str, _path: object = None, _target: object = None
    ) -> object:
        return ModuleSpec(name, self) if os.path.isfile(self.path(name)) else None  # type: ignore[call-arg,misc,arg-type,unused-ignore]

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        run(module, self.path(module.__name__), "")


def load(path: str, wanted: str) -> object:
    """The top-level function or class named `wanted` in the file at `path`."""
    folder = os.path.dirname(path)
    sys.path.append(folder)
    sys.meta_path.insert(len(sys.meta_path) - 1, Siblings(folder))  # type: ignore[arg-type]
    module = sys.modules["submission"] = ModuleType("submission")
    error = run(module, path, wanted)
    if not hasattr(module, wanted):
        raise error or NameError(f"{wanted} is not defined when the file is imported")
    return getattr(module, wanted)

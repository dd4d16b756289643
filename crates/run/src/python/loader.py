"""Loads a submission, running only the top-level statements that its function depends on.

The rest may read input, print, exit or loop for ever, and none of that is the function's fault.
"""

from __future__ import annotations

import _ast as ast  # The same classes; importing `ast` is a quarter of the start-up time.
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# Importing `importlib.machinery` for this would cost more than the whole load.
ModuleSpec = type(sys.__spec__)


def children(node: ast.AST) -> Iterator[ast.AST]:
    for value in vars(node).values():
        for one in value if isinstance(value, list) else [value]:
            if isinstance(one, ast.AST):
                yield one


def walk(node: ast.AST) -> list[ast.AST]:
    nodes = [node]
    for one in nodes:
        nodes.extend(children(one))
    return nodes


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
    return {name for child in children(node) for name in names_set(child)}


def globals_and_attributes(code: CodeType) -> set[str]:
    inner = (value for value in code.co_consts if isinstance(value, CodeType))
    return set(code.co_names).union(*map(globals_and_attributes, inner))


def names_used(statement: ast.AST, code: CodeType) -> set[str]:
    """The global names in a statement, given its code."""
    variables = {node.id for node in walk(statement) if isinstance(node, ast.Name)}
    return variables & globals_and_attributes(code)


def parse(path: str) -> ast.Module:
    with open(path, encoding="utf-8") as file:
        tree: Any = compile(file.read(), path, "exec", ast.PyCF_ONLY_AST, True)
    return tree  # type: ignore[no-any-return]


def effects(statements: list[ast.stmt], stops: set[str]) -> list[set[str]]:
    """For each statement, those of `stops` that it calls and the globals that its calls change."""
    functions = {
        one.name: one for one in statements if isinstance(one, ast.FunctionDef)
    }

    def changed(node: ast.AST, done: set[str]) -> set[str]:
        called = {
            root
            for one in walk(node)
            if isinstance(one, ast.Call)
            for root in root_name(one.func)
        }
        methods = {
            getattr(getattr(one, "func", None), "attr", "") for one in walk(node)
        }
        found = (called | methods) & stops
        for name in called & functions.keys() - done - stops:
            done.add(name)
            inside = list(walk(functions[name]))
            declared = {
                name
                for one in inside
                if isinstance(one, ast.Global)
                for name in one.names
            }
            local = {
                one.id
                for one in inside
                if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)
            }
            found |= (
                declared
                | {name for one in functions[name].body for name in names_set(one)}
                - local
            )
            found |= changed(functions[name], done)
        return found

    return [
        set() if isinstance(one, DEFINITIONS) else changed(one, set())
        for one in statements
    ]


def needed_code(
    tree: ast.Module, path: str, wanted: set[str], entry: str
) -> list[CodeType]:
    """The statements that the `wanted` names depend on, in order. With none, all that set a name."""
    statements = tree.body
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
    if not all(
        isinstance(one, (*DEFINITIONS, ast.Import, ast.ImportFrom))
        for one in statements
    ):
        # A statement that goes on to the solution, or reads input, is the program itself.
        stops = {entry, "input"}
        for index, changed in enumerate(effects(statements, stops)):
            sets[index] = set() if changed & stops else sets[index] | changed - modules
    needed = {*wanted, "*"} if wanted else set().union(*sets)
    chosen: set[int] = set()
    while more := {i for i, names in enumerate(sets) if names & needed} - chosen:
        chosen |= more
        needed = needed.union(*(names_used(statements[i], codes[i]) for i in more))
    return [codes[index] for index in sorted(chosen)]


class Importer:
    """Imports the submission's modules and packages in that forgiving way."""

    def __init__(self, path: str, top: str, entry: str) -> None:
        """`path` is the file of the function `entry`. No folder above `top` is the submission's."""
        self.entry = entry
        folder = os.path.dirname(path)
        imports = (one for one in walk(parse(path)) if isinstance(one, ast.ImportFrom))
        levels, package = max((one.level for one in imports), default=0), []
        while len(folder) >= len(top) and (
            levels > 0 or os.path.isfile(os.path.join(folder, "__init__.py"))
        ):
            folder, name = os.path.split(folder)
            package.append(name)
            levels -= 1
        self.package = ".".join(reversed(package))
        # The folders from which a program could have been started, the nearest first.
        self.folders = [os.path.dirname(path), folder]
        while len(self.folders[-1]) > len(top):
            self.folders.append(os.path.dirname(self.folders[-1]))
        sys.path.extend(self.folders)
        sys.meta_path.insert(len(sys.meta_path) - 1, self)  # type: ignore[arg-type]

    def find_spec(
        self, name: str, path: list[str] | None = None, _target: object = None
    ) -> object:
        for folder in self.folders if path is None else path:
            stem = os.path.join(folder, name.rpartition(".")[2])
            for file in (os.path.join(stem, "__init__.py"), stem + ".py"):
                if folder.startswith(self.folders[-1]) and os.path.isfile(file):
                    spec: Any = ModuleSpec(name, self, origin=file)  # type: ignore[call-arg,misc,arg-type,unused-ignore]
                    if file != stem + ".py":
                        spec.submodule_search_locations = [stem]
                    return spec
        return None

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        self.run(module, module.__spec__.origin, set())

    def run(
        self, module: ModuleType, path: str, wanted: set[str]
    ) -> BaseException | None:
        """Fills the module. Returns the first error, after which the other statements still run."""
        first, tree = None, parse(path)
        module.__file__ = path
        for code in needed_code(tree, path, wanted, self.entry):
            try:
                exec(code, module.__dict__)  # noqa: S102
            except ModuleNotFoundError:
                raise
            except BaseException as error:  # noqa: BLE001
                first = first or error
        return first

    def load(self, path: str, wanted: set[str]) -> dict[str, Any]:
        """The globals of the file at `path`, with the `wanted` names among them if it has those."""
        module = sys.modules["submission"] = ModuleType("submission")
        module.__package__ = self.package
        error = self.run(module, path, wanted)
        if error and not wanted & vars(module).keys():
            raise error
        return vars(module)

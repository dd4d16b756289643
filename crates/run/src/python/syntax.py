"""Compiles files without running them, and prints the first error as a C compiler would.

The warnings go to the file `warnings`, in the same form.

An argument that ends in `.saved` is a file in its own encoding. If it has a coding line that Python
can follow, that reading replaces the checker's in the `.py` file beside it.
"""

import sys
import warnings


def decode(path: str) -> None:
    from importlib.util import decode_source

    try:
        with open(path, "rb") as saved:
            text = decode_source(saved.read())
    except (SyntaxError, ValueError, LookupError):
        return
    with open(path[: -len("saved")] + "py", "w", encoding="utf-8") as copy:
        copy.write(text)


def check(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        with warnings.catch_warnings(record=True) as found:
            warnings.simplefilter("always")
            compile(text, path, "exec")
    except SyntaxError as error:
        sys.exit(
            f"{path}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}"
        )
    except ValueError as error:
        sys.exit(f"{path}:1: error: {error}")
    with open("warnings", "a", encoding="utf-8") as file:
        file.writelines(f"{path}:{it.lineno}: warning: {it.message}\n" for it in found)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        (decode if argument.endswith(".saved") else check)(argument)

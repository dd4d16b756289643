"""Compiles one file without running it, and prints an error as a C compiler would."""

import sys


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, path, "exec")
    except SyntaxError as error:
        sys.exit(
            f"{path}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}"
        )
    except ValueError as error:
        sys.exit(f"{path}:1: error: {error}")


if __name__ == "__main__":
    main(sys.argv[1])

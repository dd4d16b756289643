"""Prints the interpreter's warnings about the files named, as gcc would. It runs none of them."""

import sys
import warnings

for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    with warnings.catch_warnings(record=True) as found:
        warnings.simplefilter("always")
        compile(text, path, "exec")
    for one in found:
        print(f"{path}:{one.lineno}: warning: {one.message}")

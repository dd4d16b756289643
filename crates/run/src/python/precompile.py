"""Replaces each file named with its bytecode, which Python both runs and imports as it would the file."""

import os
import py_compile
import sys

for path in sys.argv[1:]:
    py_compile.compile(path, path + "c", doraise=True)
    os.remove(path)

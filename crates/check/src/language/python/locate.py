"""Prints the real interpreter, then the folders that it is installed in."""

import sys

sys.stdout.buffer.write("\n".join([sys.executable, sys.prefix, sys.base_prefix]).encode())

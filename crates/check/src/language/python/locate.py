"""Prints the real interpreter, then the folders that it is installed in."""

import sys

sys.stdout.buffer.write(f"{sys.executable}\n{sys.prefix}\n{sys.base_prefix}".encode())

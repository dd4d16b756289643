"""Prints the real interpreter, then the folders that it is installed in."""

import os
import sys

# Without `site`, which can take longer than all the rest, `sys.prefix` is no virtual environment.
environment = os.path.dirname(os.path.dirname(sys.executable))
sys.stdout.buffer.write(f"{sys.executable}\n{environment}\n{sys.base_prefix}".encode())

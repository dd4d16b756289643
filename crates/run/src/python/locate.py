"""Prints the version, as 311, then the real interpreter, then the folders that it is installed in."""

import os
import sys

# Without `site`, which can take longer than all the rest, `sys.prefix` is no virtual environment.
environment = os.path.dirname(os.path.dirname(sys.executable))
# On Windows an environment's interpreter only starts the real one, which is the one to measure and end.
program = vars(sys)["_base_executable"] if os.name == "nt" else sys.executable
version = sys.version_info[0] * 100 + sys.version_info[1]
lines = [str(version), program, environment, sys.base_prefix]
sys.stdout.buffer.write("\n".join(lines).encode())

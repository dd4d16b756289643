"""Prints the version, as 311, then the real interpreter, then the folders that it is installed in."""

import os
import sys

# On Windows an environment's interpreter only starts the real one, which is the one to measure and end.
# A link is followed, since the folders beside it are no part of Python.
program = os.path.realpath(
    vars(sys)["_base_executable"] if os.name == "nt" else sys.executable
)
lines = [str(sys.version_info[0] * 100 + sys.version_info[1]), program, sys.base_prefix]
# Without `site`, which can take longer than all the rest, `sys.prefix` is no virtual environment.
environment = os.path.dirname(os.path.dirname(program))
if os.path.isfile(os.path.join(environment, "pyvenv.cfg")):
    lines.append(environment)
sys.stdout.buffer.write("\n".join(lines).encode())

#!/usr/bin/env python3
"""The rowpuzzle command, from the Python module that lies beside this file."""

import importlib
import sys

sys.exit(importlib.import_module("_native").run_command(sys.argv[1:]))

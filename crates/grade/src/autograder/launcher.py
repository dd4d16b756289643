#!/usr/bin/env python3
"""The rowpuzzle command, from the Python module that lies beside this file."""

import ctypes
import importlib
import sys

# A submission runs as the same user, and must not reach into this process.
PR_SET_DUMPABLE = 4
ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, ctypes.c_ulong(0))

sys.exit(importlib.import_module("_native").run_command(sys.argv[1:]))

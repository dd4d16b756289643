"""Ends a runaway recursion that no exception can end.

With a bare `except:` in every frame, an exception stops only the innermost call, and its caller
makes the next. So the recursive function is made to raise at once, until the stack has unwound.
"""

import gc
import sys
import traceback
from collections import Counter
from types import CodeType, FunctionType

# No search of a row that we try needs a function on the stack this many times.
RUNAWAY_DEPTH = 200


def refuse(*_args: object, **_options: object) -> None:
    raise TimeoutError


class Brake:
    def __init__(self) -> None:
        self.originals: dict[FunctionType, CodeType] = {}

    def apply(self, thread: int) -> None:
        """Disables each function that has run away on that thread."""
        stack = traceback.walk_stack(sys._current_frames()[thread])
        for code, depth in Counter(frame.f_code for frame, _ in stack).items():
            for owner in gc.get_referrers(code) if depth > RUNAWAY_DEPTH else []:
                if isinstance(owner, FunctionType):
                    self.originals.setdefault(owner, code)
                    owner.__code__ = refuse.__code__.replace(
                        co_freevars=code.co_freevars
                    )

    def release(self) -> None:
        for function, code in self.originals.items():
            function.__code__ = code

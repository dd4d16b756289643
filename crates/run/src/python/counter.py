"""Counts a submission's calls from a profile hook. worker/protocol.rs describes what it sends."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType

    Call = Callable[[list[int], int], object]

COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


def counting(call: Call, folder: str, most: int, replies: int) -> Call:
    """The same call, with the functions of the files under `folder` counted."""
    # For each function: its calls, those that are open, and the most that have been.
    counts: dict[CodeType, list[int]] = {}
    told = [0]

    def send(end: bytes = b"") -> None:
        calls = sum(calls for calls, _, depth in counts.values() if depth > 1)
        deepest = max((depth for _, _, depth in counts.values()), default=0)
        os.write(replies, b"N\t%d\t%d\n%s" % (max(calls, 1), deepest, end))

    def hook(frame: FrameType, event: str, _value: object) -> None:
        if event == "call":
            code = frame.f_code
            if not (count := counts.get(code)):
                if code.co_name in COMPREHENSIONS or not code.co_filename.startswith(
                    folder
                ):
                    return
                count = counts[code] = [0, 0, 0]
            count[0] += 1
            count[1] += 1
            if count[1] > count[2]:  # noqa: PLR1730
                count[2] = count[1]
            if count[0] >= most:
                send(b"C\n")
                os._exit(0)
            if not count[0] & count[0] - 1 and count[0] > told[0]:
                told[0] = count[0]
                send()
        elif event == "return" and (count := counts.get(frame.f_code)):
            count[1] -= 1

    def counted(row: list[int], start: int) -> object:
        counts.clear()
        told[0] = 0
        sys.setprofile(hook)
        try:
            return call(row, start)
        finally:
            sys.setprofile(None)
            send()

    return counted

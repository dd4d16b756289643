"""Times commands, with all that they start."""

import contextlib
import os
import subprocess
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    """Seconds on the clock, and the peak resident megabytes of all processes."""

    wall: float
    megabytes: float


def bytes_of_descendants(pid: str) -> int:
    """The resident memory of all that a process has started; 0 where there is no /proc."""
    total = 0
    with contextlib.suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                pages = int(Path(f"/proc/{child}/statm").read_text().split()[1])
                total += pages * os.sysconf("SC_PAGE_SIZE") + bytes_of_descendants(
                    child
                )
    return total


def measure(commands: Sequence[Sequence[str | Path]]) -> Cost:
    """Runs the commands one after another; each must succeed."""
    peak, done = 0, threading.Event()

    def watch_memory() -> None:
        nonlocal peak
        while not done.wait(0.1):
            peak = max(peak, bytes_of_descendants("self"))

    threading.Thread(target=watch_memory, daemon=True).start()
    began = time.perf_counter()
    for command in commands:
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    done.set()
    return Cost(time.perf_counter() - began, peak / 1e6)

"""Makes the checker's call of a submission. worker/protocol.rs describes the channel.

Its own arguments: the build folder, the file at whose end the call stands, and the name of the
function that the call is about. The call is in call.txt, a statement a line and then the answer.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False  # Importing `typing` would add a third to the start-up time.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # It takes the squares, and the start or n.
    Call = Callable[[list[int], int], object]
    Reply = Callable[[int, list[int], int], bytes]

BATCH_SECONDS = 0.1
IDLE_SECONDS = 60
LONGEST_SKIPPED_PAUSE = 1
RECURSION_LIMIT = 1500
FRAMES_SENT = 40
PRINTED_BYTES = 4000
MOST_POSITIONS = 5000
CALL = "rowpuzzle_call"
CRASH_KINDS = (
    (RecursionError, "overflow"),
    (IndexError, "range"),
    (MemoryError, "memory"),
    (SystemExit, "exit"),
)
# What the built-in types have gained since Python 3.8.
LATER_METHODS = [
    "str.removeprefix",
    "str.removesuffix",
    "int.bit_count",
    "int.is_integer",
]
# The submission may replace these in their modules.
nanoseconds = time.perf_counter_ns
now, sleep, real_print = time.perf_counter, time.sleep, print
read, seek, write = os.read, os.lseek, os.write


class Printed(io.BytesIO):
    """Keeps the start of what is written to it."""

    def write(self, data: Any) -> int:
        super().write(data[: max(PRINTED_BYTES - self.tell(), 0)])
        return len(data)

    def close(self) -> None:
        """Stays open, as it must when something else is put in `sys.stdout`."""


def quiet_print(*values: object, file: Any = None, **options: Any) -> None:
    """Stands in for `print` where the output is not looked at: there may be a great deal."""
    if file not in (None, sys.__stdout__, sys.__stderr__):
        real_print(*values, file=file, **options)


def skip_short_pause(seconds: float) -> None:
    """Stands in for `time.sleep`: a pause that paces an animation would use up the check's time."""
    if seconds > LONGEST_SKIPPED_PAUSE:
        sleep(seconds)


def encoded(line: str) -> bytes:
    return f"{line}\n".encode(errors="replace")


def field(text: str) -> str:
    return " ".join(text[:400].split())


def shown(value: object) -> str:
    try:
        return field(repr(value)) or "?"
    except Exception:  # noqa: BLE001
        return type(value).__name__


def summary(error: BaseException) -> str:
    return field(f"{type(error).__name__}: {error}".rstrip(": "))


def is_lacking(error: BaseException) -> bool:
    """Whether a module, a name in one or a method is not here, and a later Python may have it."""
    words = str(error).replace("'", "").split() or [""]
    is_later = words[0] == "module" or f"{words[0]}.{words[-1]}" in LATER_METHODS
    return isinstance(error, ImportError) or (
        isinstance(error, AttributeError) and is_later
    )


def crash(number: int, error: BaseException) -> str:
    """The reply to an error. One that never got past the call and a constructor is the call's."""
    if is_lacking(error):
        return f"L\tmissing\ta part of a library ({summary(error)})"
    kind = next((kind for cls, kind in CRASH_KINDS if isinstance(error, cls)), "other")
    entries = []
    trace = error.__traceback__
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    names = [one.tb_frame.f_code.co_name for one in entries]
    if CALL in names and {*names[names.index(CALL) + 1 :]} <= {"__init__"}:
        return f"L\tcall\t{summary(error)}"
    frames = (
        f"{one.tb_frame.f_code.co_name}\t{one.tb_frame.f_code.co_filename}\t{one.tb_lineno}"
        for one in entries[: -FRAMES_SENT - 1 : -1]
    )
    return "\t".join(["X", str(number), kind, summary(error), *frames])


def compiled(text: str) -> tuple[Any, set[str]]:
    """The code that defines the call, and the names that it uses. What it assigns is global."""
    *statements, answer = text.split("\n")
    row, other = "rowpuzzle_row", "rowpuzzle_list"
    if row not in text:
        row, other = other, row
    made = {
        other: f"{row}[:]",
        "rowpuzzle_length": f"len({row})",
        "rowpuzzle_n": "rowpuzzle_start",
    }
    own = [f"{name} = {value}" for name, value in made.items() if name in text]
    head, body = (
        f"def {CALL}({row}, rowpuzzle_start):",
        [*own, *statements, f"return ({answer})"],
    )
    module = compile("\n ".join([head, *body]), "the call", "exec")
    code = next(one for one in module.co_consts if hasattr(one, "co_names"))
    assigned = {
        one
        for one in code.co_varnames + code.co_cellvars
        if not one.startswith("rowpuzzle_")
    }
    names = set("".join(c if c.isalnum() or c == "_" else " " for c in text).split())
    declared = [f"global {name}" for name in assigned]
    return compile("\n ".join([head, *declared, *body]), "the call", "exec"), names


def value(result: Any) -> str:
    """The whole number or the list of them that a result stands for, if any."""
    if isinstance(result, int) or (isinstance(result, float) and result.is_integer()):
        return str(int(result)) if abs(result) < 2**63 else ""
    if result is None:
        return "[]"
    if isinstance(result, (list, tuple)) or type(result).__name__ == "deque":
        items = [*result][:MOST_POSITIONS]
        return str(items) if all(type(item) is int for item in items) else ""
    return ""


def answering(call: Call) -> Reply:
    def reply(number: int, before: list[int], start: int) -> bytes:
        row = before[:]
        result = call(row, start)
        if result is not True and result is not False:
            fields = f"{int(bool(result))} {value(result)}\t{shown(result)}"
        elif row == before:
            return b"1\n" if result else b"0\n"
        else:
            fields = f"{result:d}\t"
        changes = [] if row == before else ["~", *map(shown, row[:100])]
        return encoded("\t".join([f"A\t{number}", fields, *changes]))

    return reply


def printing(call: Call) -> Reply:
    def reply(number: int, row: list[int], n: int) -> bytes:
        OUTPUT.seek(OUTPUT.truncate(0))
        result = call(row, n)
        sys.stdout.flush()
        returned = result[:PRINTED_BYTES] if isinstance(result, str) else ""
        text = OUTPUT.getvalue() or returned.encode(errors="replace")
        return encoded(f"P\t{number}\t{text.hex()}")

    return reply


def wait_for(asks: int, count: int) -> list[int]:
    """The next numbers, once all have come. Ends the process if the checker has gone away."""
    data, since = b"", now()
    while len(data := data + read(asks, 4 * count - len(data))) < 4 * count:
        if now() > since + IDLE_SECONDS:
            sys.exit()
        sleep(min(0.0001 + (now() - since) / 8, 0.004))
        # Wine's C library reads no further after meeting the end, until there is a seek.
        seek(asks, 0, os.SEEK_CUR)
    return memoryview(data).cast("i").tolist()


def serve(asks: int, replies: int, reply: Reply) -> None:
    while True:
        numbers = wait_for(asks, *wait_for(asks, 1))
        number, more, at = numbers[0], range(numbers[1] - 1), 2
        began, until = nanoseconds(), now() + BATCH_SECONDS
        while at < len(numbers):
            start, first = numbers[at], at + 2
            at = first + numbers[at + 1]
            row = numbers[first:at]
            try:
                if more:
                    for _ in more:
                        reply(number, row, start)
                line = reply(number, row, start)
            except BaseException as error:  # noqa: BLE001
                line = encoded(crash(number, error))
                until = 0 if isinstance(error, RecursionError) else until
            write(replies, line)
            number += 1
            if now() > until:
                break
        write(replies, b"E\t%d\n" % (nanoseconds() - began))


def main(ours: str, path: str, entry: str, mode: str, channel: str) -> None:
    binary = getattr(os, "O_BINARY", 0)
    replies = os.open(
        os.path.join(channel, "replies"), os.O_WRONLY | os.O_APPEND | binary
    )
    asks = os.open(os.path.join(channel, "asks"), os.O_RDONLY | binary)
    sys.path += [os.path.dirname(__file__), ours]
    from counter import counting
    from loader import Importer

    with open(os.path.join(ours, "supplied.py"), encoding="utf-8") as imports:
        exec(imports.read(), vars(builtins))  # noqa: S102
    del sys.path[-2:], sys.modules["loader"], sys.modules["counter"], sys.argv[1:]
    vars(time).update(sleep=skip_short_pause)
    # `site` would have added these.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    if mode == "printed":
        sys.stdout = io.TextIOWrapper(
            OUTPUT, "utf-8", "replace", "", write_through=True
        )
    else:
        vars(builtins).update(print=quiet_print)
    top = os.path.join(ours, "src")
    try:
        with open(os.path.join(ours, "call.txt"), encoding="utf-8") as text:
            code, names = compiled(text.read())
    except (SyntaxError, ValueError) as error:
        write(replies, encoded(f"L\tcall\t{summary(error).partition(' (the call')[0]}"))
        return
    try:
        module = Importer(path, top, entry).load(path, names)
        exec(code, module)  # noqa: S102
    except ModuleNotFoundError as error:
        write(replies, encoded(f"L\tmissing\tthe module {field(str(error.name))}"))
        return
    except BaseException as error:  # noqa: BLE001
        write(replies, encoded(f"L\tother\t{summary(error)}"))
        return
    sys.setrecursionlimit(RECURSION_LIMIT)
    call = module[CALL]
    if most := os.environ.get("ROWPUZZLE_CALLS"):
        call = counting(call, top, int(most), replies)
    write(replies, b"R\n")
    serve(asks, replies, printing(call) if mode == "printed" else answering(call))


OUTPUT = Printed()

if __name__ == "__main__":
    main(*sys.argv[1:])

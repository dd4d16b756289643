"""Calls a submission's function for the checker. worker/protocol.rs describes the channel.

Its own arguments: the build folder; the file; the function; between commas the keyword of each
parameter, or nothing for one that is passed by position; and likewise the globals that are assigned.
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

    Call = Callable[[list[list[int]]], object]
    Reply = Callable[[int, list[list[int]]], bytes]

BATCH_SECONDS = 0.1
IDLE_SECONDS = 60
LONGEST_SKIPPED_PAUSE = 1
RECURSION_LIMIT = 1500
FRAMES_SENT = 40
PRINTED_BYTES = 4000
MOST_POSITIONS = 5000
CRASH_KINDS = (
    (RecursionError, "overflow"),
    (IndexError, "range"),
    (MemoryError, "memory"),
    (SystemExit, "exit"),
)
# The submission may replace these in their modules.
nanoseconds = time.perf_counter_ns
now, sleep, real_print = time.perf_counter, time.sleep, print
read, seek, write = os.read, os.lseek, os.write


class Printed(io.BytesIO):
    """Keeps the start of what is written to it."""

    def write(self, data: Any) -> int:
        super().write(data[: max(PRINTED_BYTES - self.tell(), 0)])
        return len(data)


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
    """Whether a module, or a name in one, is not here. A later Python may have it."""
    of_module = isinstance(error, AttributeError) and str(error).startswith("module ")
    return of_module or isinstance(error, ImportError)


def crash(error: BaseException) -> str:
    kind = next((kind for cls, kind in CRASH_KINDS if isinstance(error, cls)), "other")
    entries = []
    trace = error.__traceback__
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    frames = (
        f"{one.tb_frame.f_code.co_name}\t{one.tb_frame.f_code.co_filename}\t{one.tb_lineno}"
        for one in entries[: -FRAMES_SENT - 1 : -1]
    )
    return "\t".join([kind, summary(error), *frames])


# How to make an argument of each type from its numbers.
MAKERS: dict[str, Callable[[list[int]], object]] = {
    "row": lambda numbers: numbers,
    "number": lambda numbers: numbers[0],
    "truth": lambda numbers: bool(numbers[0]),
    "numbers": list,
    "flags": lambda numbers: [bool(number) for number in numbers],
    "set": set,
    "dict": dict.fromkeys,
    "tuple": tuple,
    "text": lambda _: "",
    "null": lambda _: None,
    "given": lambda given: given,
}


def caller(found: Any, path: list[str], types: list[str], keywords: list[str]) -> Call:
    """A function that makes one call, given each argument's numbers."""
    passed = [
        (at, keyword, MAKERS[name])
        for at, (name, keyword) in enumerate(zip(types, keywords))
        if name != "default"
    ]
    if not path and passed == [(0, "", MAKERS["row"])]:
        return lambda values: found(values[0])

    def call(values: list[list[int]]) -> object:
        function = found
        for name in path:  # Each call gets a new object.
            function = getattr(function(), name)
        return function(
            *[make(values[at]) for at, keyword, make in passed if not keyword],
            **{keyword: make(values[at]) for at, keyword, make in passed if keyword},
        )

    return call


def assigning(call: Call, names: list[str], types: list[str]) -> Call:
    """The same call, made after the globals with these names have taken the last values."""
    module = vars(sys.modules["submission"])

    def prepared(values: list[list[int]]) -> object:
        for at, name in enumerate(names, len(types) - len(names)):
            module[name] = MAKERS[types[at]](values[at])
        return call(values)

    return prepared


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


def answering(call: Call, row_at: int) -> Reply:
    def reply(number: int, values: list[list[int]]) -> bytes:
        row = values[row_at]
        before = row[:]
        result = call(values)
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
    def reply(number: int, values: list[list[int]]) -> bytes:
        OUTPUT.seek(OUTPUT.truncate(0))
        result = call(values)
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


def serve(asks: int, replies: int, arity: int, reply: Reply) -> None:
    arguments = range(arity)
    while True:
        numbers = wait_for(asks, *wait_for(asks, 1))
        number, more, at = numbers[0], range(numbers[1] - 1), 2
        began, until = nanoseconds(), now() + BATCH_SECONDS
        while at < len(numbers):
            values = []
            for _ in arguments:
                first = at + 1
                at = first + numbers[at]
                values.append(numbers[first:at])
            try:
                if more:
                    for _ in more:
                        reply(number, [*map(list.copy, values)])
                line = reply(number, values)
            except BaseException as error:  # noqa: BLE001
                text = f"X\t{number}\t{crash(error)}"
                if is_lacking(error):
                    text = f"L\tmissing\ta part of a library ({summary(error)})"
                line = encoded(text)
                until = 0 if isinstance(error, RecursionError) else until
            write(replies, line)
            number += 1
            if now() > until:
                break
        write(replies, b"E\t%d\n" % (nanoseconds() - began))


def recorder() -> Callable[[Call, list[str]], Call]:
    """Defines the hooks. Returns what makes a call begin a case in their log."""
    from recorder import begin

    del sys.modules["recorder"]

    def watch(call: Call, types: list[str]) -> Call:
        def watched(values: list[list[int]]) -> object:
            begin(
                lambda: (
                    values[types.index("row")] if "row" in types else OUTPUT.getvalue()
                )
            )
            return call(values)

        return watched

    return watch


def main(
    ours: str,
    path: str,
    name: str,
    keywords: str,
    assigned: str,
    mode: str,
    type_list: str,
    channel: str,
) -> None:
    binary = getattr(os, "O_BINARY", 0)
    replies = os.open(
        os.path.join(channel, "replies"), os.O_WRONLY | os.O_APPEND | binary
    )
    asks = os.open(os.path.join(channel, "asks"), os.O_RDONLY | binary)
    sys.path.append(os.path.dirname(__file__))
    from loader import Importer, parse

    types = type_list.split(",")
    if "example" in types:
        from run_main import Program

    with open(os.path.join(ours, "supplied.py"), encoding="utf-8") as imports:
        exec(imports.read(), vars(builtins))  # noqa: S102

    watch = recorder() if "ROWPUZZLE_RECORD" in os.environ else None
    del sys.path[-1], sys.modules["loader"], sys.argv[1:]
    vars(time).update(sleep=skip_short_pause)
    # `site` would have added these.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    if mode == "printed":
        sys.stdout = io.TextIOWrapper(
            OUTPUT, "utf-8", "replace", "", write_through=True
        )
    else:
        vars(builtins).update(print=quiet_print)
    outermost, *inner = name.split(".")
    top, named = os.path.join(ours, "src"), keywords.split(",")
    try:
        if "example" in types:
            with open(os.path.join(ours, "run_main.txt"), encoding="utf-8") as settings:
                program = Program(settings.read())
            importer = Importer(program.path, top)
            importer.rewrite = program.rewrite
            program.load(parse(program.path), importer.package)
            call = program.caller(
                types, lambda found: caller(found, [], types[:-2], named)
            )
        else:
            found = Importer(path, top).load(path, outermost)
            call = caller(found, inner, types, named)
            call = assigning(call, assigned.split(","), types) if assigned else call
    except ModuleNotFoundError as error:
        write(replies, encoded(f"L\tmissing\tthe module {field(str(error.name))}"))
        return
    except BaseException as error:  # noqa: BLE001
        write(replies, encoded(f"L\tother\t{summary(error)}"))
        return
    sys.setrecursionlimit(RECURSION_LIMIT)
    call = watch(call, types) if watch else call
    write(replies, b"R\n")
    if mode == "printed":
        serve(asks, replies, len(types), printing(call))
    else:
        row_at = types.index("row" if "row" in types else "example")
        serve(asks, replies, len(types), answering(call, row_at))


OUTPUT = Printed()

if __name__ == "__main__":
    main(*sys.argv[1:])

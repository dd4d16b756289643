"""What the tests of `make install` and of `make dist` share."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
C_EXAMPLES = ROOT / "crates/c/examples"
JAVA_EXAMPLES = ROOT / "java/examples"
SAMPLES = ROOT / ".make/tests/samples"

# Nothing of the checkout or of the make that started us, but the pkg-config and CMake beside this Python.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not re.match("MAKE|MFLAGS|CLASSPATH|(DY)?LD_LIBRARY_PATH|DESTDIR|PREFIX", name)
} | {"PATH": os.environ["PATH"] + os.pathsep + str(Path(sys.executable).parent)}


def run(*command, cwd=None, status=0, **variables):
    """Returns what the command printed, once it has ended with `status`."""
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=ENVIRONMENT | {name: str(value) for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def make(target, *settings):
    return run("make", "-C", ROOT, target, f"FROM={os.environ['BUILT']}", *settings)


def pkg_config(prefix, *options, program="pkg-config"):
    flags = run(
        program, *options, "rowpuzzle", PKG_CONFIG_PATH=prefix / "lib/pkgconfig"
    )
    return shlex.split(flags)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths}


def follow_page(name, prefix, folder):
    """Writes a page's `file=` blocks, and runs each `sh installed` block.

    What that prints must be the block after it.
    """
    page = (ROOT / "docs" / name).read_text()
    blocks = re.findall(r"^```([^\n]*)\n(.*?)^```$", page, re.DOTALL | re.MULTILINE)
    shutil.copy(prefix / "share/java/rowpuzzle.jar", folder)
    commands = 0
    for index, (info, body) in enumerate(blocks):
        if " file=" in info:
            (folder / info.split(" file=")[1]).write_text(body)
        elif info == "sh installed":
            printed = run("sh", "-ec", body, cwd=folder, PREFIX=prefix)
            assert printed == blocks[index + 1][1]
            commands += 1
    assert commands > 0


def assert_solves(command, folder):
    """`command` is a list of words that starts rowpuzzle."""
    assert "6 moves" in run(*command, "solve", "3 6 4 1 3 4 2 5 3 0", cwd=folder)


def assert_does_the_main_job(command, folder):
    assert_solves(command, folder)
    shutil.copy(JAVA_EXAMPLES / "Mine.java", folder)
    report = run(*command, "check", "--verbose", "Mine.java", cwd=folder, status=1)
    assert "skips-square-zero" in report


def table_of(printed):
    """The cells of a side-by-side table, by the label of their line."""
    lines = [re.split(r" {3,}", line) for line in printed.split("\n\n")[0].splitlines()]
    return {label: cells for label, *cells in lines}

"""The command that pip installs behaves as the executable does."""

import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from subprocess import PIPE

import pytest

COMMAND = Path(sysconfig.get_path("scripts"), "rowpuzzle")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def run(*args, command=(COMMAND,)):
    return subprocess.run([*command, *args], capture_output=True, check=False)


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "rowpuzzle"]])
def test_output_and_exit_status(command):
    solved = run("solve", "1", "0", command=command)
    assert (solved.returncode, solved.stdout[:8]) == (0, b"Solvable")
    assert run("solve", "2", "0", command=command).returncode == 1
    misused = run("solve", "--what", command=command)
    assert misused.returncode == 2
    assert b"Usage: rowpuzzle solve" in misused.stderr


def test_output_without_a_last_newline_is_flushed():
    assert run("squares", "4").stdout == b"9, 1, 4, 16"


@posix_only
def test_an_argument_need_not_be_utf8():
    result = run("solve", "--file", b"\xff.txt")
    assert result.returncode == 2
    assert result.stderr.startswith(b"rowpuzzle: error: cannot read")


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [COMMAND, "solve", "1", "0"]
    result = subprocess.run(command, stdout=writer, stderr=PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@posix_only
def test_ctrl_c_ends_it_at_once_without_a_traceback():
    command = [COMMAND, "solve", "--file", "-"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdin.write(b"1 0\n")
        process.stdin.flush()
        assert b"solvable" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == -signal.SIGINT
        assert process.stderr.read() == b""

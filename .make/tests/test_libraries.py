"""Comparing solutions, and running out of memory, through the installed libraries."""

import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from support import SAMPLES, pkg_config, run, table_of

capped = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS to hold")


def build(source, prefix, folder):
    flags = pkg_config(prefix, "--cflags", "--libs")
    run("cc", SAMPLES / source, *flags, "-o", folder / "program")
    return folder / "program"


@pytest.fixture(scope="module")
def isolated(prefix, tmp_path_factory):
    return build("isolated.c", prefix, tmp_path_factory.mktemp("isolated"))


@pytest.fixture(scope="module")
def classpath(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("classes")
    jar = prefix / "share/java/rowpuzzle.jar"
    run("javac", "-cp", jar, "-d", folder, *SAMPLES.glob("*.java"))
    return f"{jar}{os.pathsep}{folder}"


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        ("prints", 0, ["right answer on all"]),
        ("exponential", 0, ["right answer on all"]),
        ("wrong", 1, ["Wrong answer on the row 3 (1) 2 0", "right-only"]),
        ("state", 1, ["state-between-calls"]),
        ("cycle", 1, ["stack overflow", "endless-cycle", "on the row (1) 1 2 0"]),
        ("range", 1, ["past the end of the row", "on the row (2) 0"]),
        ("before", 1, ["before the row"]),
        ("scribbles", 1, ["before the row"]),
        ("null", 1, ["bad pointer", "2 (1) 2 0"]),
        ("exit", 1, ["called exit", "2 (1) 2 0"]),
        ("assert", 1, ["aborted", "2 (1) 2 0"]),
        ("loop", 1, ["did not finish on the row 2 (1) 2 0"]),
    ],
)
def test_c_outlives_its_solver(isolated, fault, status, words):
    printed = run("sh", "-c", '"$0" "$1" 2>&1', isolated, fault, status=status)
    assert [word for word in words if word not in printed] == [], printed
    assert [printed.count(word) for word in ["begun", "heading", "farewell"]] == [1] * 3
    assert "noise" not in printed


def test_jlink_takes_the_jar(prefix, tmp_path):
    jar = prefix / "share/java/rowpuzzle.jar"
    run("jlink", "-p", jar, "--add-modules", "rowpuzzle", "--output", tmp_path / "jre")
    assert "1 move" in run(tmp_path / "jre/bin/java", "-m", "rowpuzzle", "1", "0")


@pytest.mark.parametrize("options", [["-O", "-Clto"], []], ids=["lto", "plain"])
def test_c_links_beside_another_rust_library(prefix, tmp_path, options):
    other = tmp_path / "libother.a"
    run("rustc", "--crate-type=staticlib", *options, SAMPLES / "other.rs", "-o", other)
    flags = pkg_config(prefix, "--static", "--cflags", "--libs")
    for libraries in [[other, *flags], [*flags, other]]:
        run("cc", SAMPLES / "both.c", *libraries, "-o", tmp_path / "both")
        assert run(tmp_path / "both") == "caught 1, solvable 1\n"


def test_java_returns_a_table(classpath):
    printed = run("java", "-cp", classpath, "Together")
    table = table_of(printed)
    assert table[""] == ["engine", "textbook"] + [f"solution {n}" for n in range(1, 5)]
    assert table["verdict"] == ["pass"] * 4 + ["fail"] * 2
    *times, crashing = table["time, 30 squares"]
    assert all(re.fullmatch(r"[\d.]+ [num]?s", time) for time in times)
    assert crashing == "crashed"
    assert "solution 3: Wrong answer on the row 3 (1) 2 0" in printed


@capped
def test_c_is_told_that_memory_ran_out(prefix, tmp_path):
    *refused, later = run(build("out_of_memory.c", prefix, tmp_path)).splitlines()
    assert refused == ["the row is too long to solve in the memory available"] * 5
    assert later == "no error"


@capped
def test_java_throws_when_memory_runs_out(classpath):
    command = [
        "java",
        "-Xint",
        "-Xms200m",
        "-Xmx200m",
        "-XX:+UseSerialGC",
        "-XX:NewSize=8m",
    ]
    with subprocess.Popen(
        [*command, "-cp", classpath, "OutOfMemory"],
        # Otherwise each thread has reserved room of its own, which is under the cap.
        env=os.environ | {"MALLOC_ARENA_MAX": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as java:
        assert java.stdout.readline() == "true\n"
        pages = int(Path(f"/proc/{java.pid}/statm").read_text().split()[0])
        cap = pages * resource.getpagesize() + 145_000_000
        resource.prlimit(java.pid, resource.RLIMIT_AS, (cap, cap))
        assert java.communicate("\n")[0] == "true\n" * 5
    assert java.returncode == 0

"""`make install`, and programs outside the checkout that use what it wrote."""

import ctypes
import re
import shutil
import sys
from pathlib import Path

import pytest
from support import (
    C_EXAMPLES,
    ROOT,
    SAMPLES,
    assert_does_the_main_job,
    files_in,
    follow_page,
    make,
    pkg_config,
    run,
)

LINUX = sys.platform == "linux"


@pytest.mark.parametrize("page", ["java.md", "c.md"])
def test_the_manual_works_as_written(page, prefix, tmp_path):
    follow_page(page, prefix, tmp_path)


def test_the_command_runs(prefix, tmp_path):
    assert_does_the_main_job([prefix / "bin/rowpuzzle"], tmp_path)


def test_the_manual_page_and_completions_know_the_commands(prefix):
    helpers = {name for name in files_in(prefix / "share") if not name.endswith(".jar")}
    assert len(helpers) == 4
    for name in helpers:
        assert "solve" in (prefix / "share" / name).read_text()


def test_a_program_asks_for_the_library_by_its_versioned_name(prefix, tmp_path):
    program = tmp_path / "compare"
    run(
        "cc",
        C_EXAMPLES / "compare.c",
        *pkg_config(prefix, "--cflags", "--libs"),
        "-o",
        program,
    )
    assert "endless-cycle" in run(program, status=1)
    if LINUX:
        assert "[librowpuzzle.so.0]" in run("readelf", "--dynamic", program)
    else:
        assert "@rpath/librowpuzzle.0.dylib" in run("otool", "-L", program)


@pytest.mark.parametrize(("release", "count"), [("release-1", 8), ("release-2", 9)])
def test_the_shared_library_exports_every_released_symbol(prefix, release, count):
    surface = ROOT / "crates/cli/tests/fixtures" / release / "surface.tsv"
    symbols = re.findall(r"^c\t(.*)", surface.read_text(), re.MULTILINE)
    name = "librowpuzzle.so.0" if LINUX else "librowpuzzle.0.dylib"
    library = ctypes.CDLL(prefix / "lib" / name)
    assert len(symbols) == count
    assert [symbol for symbol in symbols if not hasattr(library, symbol)] == []


@pytest.mark.parametrize(
    "mode", ["-pie", "-static", "-static-pie"][: 3 if LINUX else 1]
)
@pytest.mark.parametrize(
    "program",
    ["pkg-config", Path(sys.executable).with_name("pkg-config")],
    ids=["system", "pypi"],
)
def test_the_static_flags_give_a_program_that_needs_no_library(
    prefix, tmp_path, program, mode
):
    flags = pkg_config(prefix, "--static", "--cflags", "--libs", program=program)
    run(
        "cc",
        "-fPIE",
        C_EXAMPLES / "compare.c",
        *flags,
        mode,
        "-o",
        tmp_path / "compare",
    )
    assert "endless-cycle" in run(tmp_path / "compare", status=1)
    inspect = ["readelf", "--dynamic"] if LINUX else ["otool", "-L"]
    assert "librowpuzzle" not in run(*inspect, tmp_path / "compare")


def test_cmake_finds_both_libraries_in_a_prefix_that_has_moved(prefix, tmp_path):
    moved = tmp_path / "moved here"
    for folder in ["include", "lib"]:
        shutil.copytree(prefix / folder, moved / folder, symlinks=True)
    run("cmake", "-S", SAMPLES, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={moved}")
    run("cmake", "--build", tmp_path)
    assert "is solvable" in run(tmp_path / "shared")
    shutil.rmtree(moved)
    assert "is solvable" in run(tmp_path / "static")


def test_pkg_config_lists_every_library_that_rustc_asks_for(prefix, tmp_path):
    listing = tmp_path / "libs"
    empty_crate = ["--crate-type=staticlib", "-o", tmp_path / "empty.a", "-"]
    run("rustc", f"--print=native-static-libs={listing}", *empty_crate)
    asked = set(listing.read_text().split()) - {"-lgcc_s", "-lc"}
    assert asked
    assert asked <= set(pkg_config(prefix, "--static", "--libs"))


def test_destdir_and_an_awkward_prefix(tmp_path):
    prefix = "/opt/Student One's & co"
    settings = [f"PREFIX={prefix}", f"DESTDIR={tmp_path}"]
    staged = tmp_path / prefix[1:]
    make("install", *settings)
    make("install", *settings)
    assert pkg_config(staged, "--cflags") == [f"-I{prefix}/include"]

    (staged / "bin/another").touch()
    make("uninstall", *settings)
    assert files_in(tmp_path) == {f"{prefix[1:]}/bin/another"}


@pytest.mark.parametrize("target", ["run", "test"])
def test_a_missing_prerequisite_gets_one_line_before_anything_is_built(target):
    command = f"make {target} CC=no-such-compiler 2>&1"
    printed = run("sh", "-c", command, cwd=ROOT, status=2)
    assert re.fullmatch(
        r".*no-such-compiler is missing.*install a C compiler.*\n", printed
    )

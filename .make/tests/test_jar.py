"""`java -jar rowpuzzle.jar`, from an installed prefix."""

import pytest
from support import SAMPLES, run, table_of

RIGHT = (SAMPLES / "Right.java").read_text()
ROW_FIRST = """
class Lab {
    %s
    boolean canWin(int[] row, int at) {
        if (at < 0 || at >= row.length || row[at] < 0) return false;
        int jump = row[at];
        row[at] = -1;
        return at == row.length - 1 || canWin(row, at + jump) %s;
    }
}
"""
LEFT = "|| canWin(row, at - jump)"
POINTER = "rowpuzzle check Mine (1).java"


@pytest.fixture
def jar(prefix, tmp_path):
    def start(*arguments, status):
        java = [
            "java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            prefix / "share/java/rowpuzzle.jar",
        ]
        merged = ["sh", "-c", '"$@" 2>&1', "sh"]
        return run(*merged, *java, *arguments, cwd=tmp_path, status=status)

    return start


def test_it_solves_a_row_as_the_command_does(jar, prefix):
    for row, status in [("3 6 4 1 3 4 2 5 3 0", 0), ("--start 1 3,2,1,3,0", 1)]:
        command = run(prefix / "bin/rowpuzzle", "solve", *row.split(), status=status)
        assert jar(*row.split(), status=status) == command
    assert "must hold 0" in jar("3", "1", "2", status=2)
    assert "Usage" in jar(status=2)
    assert "no file Absent.java" in jar("Absent.java", status=2)


def test_it_compares_several_files(jar):
    names = ["Right", "Exponential", "Wrong", "Crashing"]
    printed = jar(*(SAMPLES / f"{name}.java" for name in names), status=1)
    assert table_of(printed)["verdict"] == ["pass"] * 4 + ["fail"] * 2


def test_it_names_the_students_own_line(jar):
    printed = jar(SAMPLES / "Crashing.java", status=1)
    assert "endless-cycle" in printed
    assert "Crashing.java, line 6" in printed
    assert "rowpuzzle." not in printed


def test_it_can_require_an_unchanged_row(jar):
    printed = jar("--require", "unchanged", SAMPLES / "Right.java", status=1)
    assert "changed the row" in printed


def with_first(statement):
    return RIGHT.replace("if (start < 0", f"{statement} if (start < 0")


CASES = {
    "noisy": (
        ("\ufeffpackage lab;" + with_first('System.out.println("x");')).encode(),
        0,
        "PASS",
    ),
    "latin-1": (("// caf\xe9\n" + RIGHT).encode("latin-1"), 0, "PASS"),
    "utf-16": (RIGHT.encode("utf-16"), 0, "PASS"),
    "row first": (
        ROW_FIRST % ("int twice(int n) { return 2 * n; }", LEFT),
        0,
        "Lab.canWin",
    ),
    "row first and wrong": (ROW_FIRST % ("", ""), 1, "right-only"),
    "perhaps a helper": (
        ROW_FIRST % ("boolean go(int[] row) { return true; }", ""),
        2,
        POINTER,
    ),
    "another shape": (
        "class A { boolean Solvable(int[] row) { return true; } }",
        2,
        POINTER,
    ),
    "set up by main": (
        with_first("log.add(0);")[:-2] + "static java.util.List<Integer> log; }",
        2,
        "field log",
    ),
    "exits": (with_first("System.exit(0);"), 2, "System.exit"),
    "does not compile": (RIGHT.replace("-1;", "-1"), 2, "Mine (1).java:6"),
}


@pytest.mark.parametrize(("source", "status", "words"), CASES.values(), ids=CASES)
def test_a_file_as_a_student_saves_it(jar, tmp_path, source, status, words):
    file = tmp_path / "Mine (1).java"
    file.write_bytes(source.encode() if isinstance(source, str) else source)
    printed = jar(file.name, status=status)
    assert words in printed
    assert len(printed.splitlines()) < 30
    assert list(tmp_path.iterdir()) == [file]

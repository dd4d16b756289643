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
GO_LEFT = "Solvable(start - jump, squares)"
WRONG = RIGHT.replace(GO_LEFT, "false")
LOOP = """
class Loop {
    static boolean Solvable(int start, int[] row) {
        boolean[] seen = new boolean[row.length];
        seen[start] = true;
        java.util.Deque<Integer> todo = new java.util.ArrayDeque<>();
        for (Integer at = start; at != null; at = todo.poll())
            for (int to : new int[] {at + row[at], at - row[at]})
                if (to >= 0 && to < row.length && !seen[to]) seen[to] = todo.add(to);
        return seen[row.length - 1];
    }
}
"""
FLAGS = (SAMPLES.parents[2] / "java/examples/Mine.java").read_text()
FLAGS = FLAGS.replace("left > 0", "left >= 0").replace("[squares.length]", "[%d]")
MAIN = (
    "public static void main(String[] args) { int[] row = {1, 0}; Solvable(%s, row); }"
)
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


def test_a_table_has_a_column_with_no_verdict(jar, tmp_path):
    (tmp_path / "Loop.java").write_text(LOOP)
    printed = jar(SAMPLES / "Right.java", "Loop.java", status=2)
    assert table_of(printed)["verdict"] == ["pass"] * 3 + ["unchecked"]


def test_a_project_may_use_our_names_and_be_a_module(jar, tmp_path):
    package = tmp_path / "src/rowpuzzle"
    package.mkdir(parents=True)
    (package.parent / "module-info.java").write_text("module lab {}")
    (package / "Rows.java").write_text(
        "package rowpuzzle; class Rows { static boolean no() { return false; } }"
    )
    source = RIGHT.replace("Right", "RowPuzzle").replace(GO_LEFT, "Rows.no()")
    (package / "RowPuzzle.java").write_text("package rowpuzzle;\n" + source)
    assert "right-only" in jar(package / "RowPuzzle.java", status=1)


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


def with_member(source, member):
    return source.rstrip()[:-1] + member + "}"


CASES = {
    "noisy": (
        ("\ufeffpackage lab;" + with_first('System.out.println("x");')).encode(),
        0,
        "PASS",
    ),
    "latin-1": (("// caf\xe9\n" + RIGHT).encode("latin-1"), 0, "PASS"),
    "utf-16": (RIGHT.encode("utf-16"), 2, "not in UTF-8"),
    "row first": (ROW_FIRST % ("void show(int[] row) {}", LEFT), 0, "Lab.canWin"),
    "wrong, with a main": (with_member(WRONG, MAIN % "0"), 1, "right-only"),
    "the number may be no start": (
        with_member(WRONG, MAIN % "row.length - 1"),
        2,
        "not the start",
    ),
    "a wrapper that drops the start": (
        with_member(RIGHT, "boolean play(int[] a, int i) { return Solvable(0, a); }"),
        2,
        POINTER,
    ),
    "a loop": (LOOP, 2, "recursion"),
    "flags enough for any row": (FLAGS % 100, 0, "PASS"),
    "flags sized for an example": (FLAGS % 10, 2, "shorter rows"),
    "a right helper": (
        ROW_FIRST % ("int Solvable(int start, int[] row) { return 0; }", LEFT),
        2,
        POINTER,
    ),
    "another exercise's name": (RIGHT.replace("Solvable", "rowPuzzle"), 2, POINTER),
    "a constructor that reads": (
        ROW_FIRST % ("Lab() { new java.util.Scanner(System.in).nextInt(); }", LEFT),
        2,
        "constructor",
    ),
    "reset by main": (
        with_member(
            with_first("if (start >= 0 && !seen.add(start)) return false;"),
            "static final java.util.Set<Integer> seen = new java.util.HashSet<>();",
        ),
        2,
        "field seen",
    ),
    "row first and wrong": (ROW_FIRST % ("", ""), 1, "right-only"),
    "perhaps a helper": (
        ROW_FIRST % ("boolean go(int[] row) { return canWin(row, 1); }", LEFT),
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

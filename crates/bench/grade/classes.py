"""Writes classes of different submissions, of which three in ten are faulty."""

from pathlib import Path
from string import Template

FIXTURES = Path(__file__).parent / "fixtures"
POSITIONS = ["at", "index", "marker", "position", "here", "token", "current"]
MARKS = ["seen", "visited", "marked"]
# The test for a visited square, and one that is never true.
GUARDS = {".java": ("{seen}[{at}]", "false"), ".py": ("{at} in {seen}", "False")}


def is_right(number: int) -> bool:
    """Whether this student's submission must pass."""
    return number % 10 >= 3


def source(template: Path, number: int) -> str:
    """Of each ten, one skips square 0, one never moves left and one has no guard against cycles."""
    at, seen = POSITIONS[number % len(POSITIONS)], MARKS[number % len(MARKS)]
    return Template(template.read_text()).substitute(
        number=number,
        at=at,
        seen=seen,
        off_left="<=" if number % 10 == 0 else "<",
        back="+" if number % 10 == 1 else "-",
        guard=GUARDS[template.suffix][number % 10 == 2].format(at=at, seen=seen),
    )


def write_class(folder: Path, template_name: str, size: int) -> list[Path]:
    """Writes a folder for each student, and returns their files."""
    template = FIXTURES / template_name
    files = []
    for number in range(size):
        name = f"Puzzle{number}.java" if template.suffix == ".java" else template_name
        file = folder / f"student-{number:04}" / name
        file.parent.mkdir(parents=True)
        file.write_text(source(template, number))
        files.append(file)
    return files

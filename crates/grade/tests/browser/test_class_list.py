"""Finding, sorting and printing the students of report.html."""

import contextlib
import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

RIGHT = (
    Path(__file__).parents[3] / "cli/tests/fixtures/solutions/right.py"
).read_text()
CONSTANT = "def row_puzzle(row):\n    return False\n"
OTHER_EXERCISE = "".join(f"def other_{n}(x):\n    return x\n\n" for n in range(40))
WIDE = "# " + "a long comment " * 15 + "\n"

CLASS = {
    "Ann Lee/puzzle.py": WIDE + RIGHT.replace("at == len(row) - 1", "row[at] == 0"),
    "Ann Lee/lab1.py": OTHER_EXERCISE,
    "Bo Chen/puzzle.py": RIGHT,
    "Seán O’Brien/puzzle.py": OTHER_EXERCISE + CONSTANT + OTHER_EXERCISE,
    "Søren Weiß/puzzle.py": RIGHT.replace("seen", "visited"),
    "Zed Yılmaz/puzzle.py": RIGHT.replace("    seen.add", "  seen.add"),
    "Émile Roy/puzzle.py": RIGHT.replace("return row_puzzle", "row_puzzle"),
}
NAMES = list(dict.fromkeys(path.split("/")[0] for path in CLASS))
ANN, BO, SEAN, SOREN, ZED, EMILE = NAMES


@pytest.fixture(scope="module")
def graded(rowpuzzle, tmp_path_factory):
    folder, output = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("marks")
    for name, source in CLASS.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    outcome = rowpuzzle("grade", folder, "--output", output)
    assert outcome.returncode == 0, outcome.stderr
    return output, outcome.stdout


@pytest.fixture
def report(page, graded):
    page.goto((graded[0] / "report.html").as_uri())
    return page


def listed(page):
    return page.locator(".student:visible .name")


def student(page, name):
    return page.locator(".student", has=page.locator(".name", has_text=name))


def test_the_headline_and_the_command_name_the_same_fault(report, graded):
    faults = re.search(r"Commonest fault(?:s, tied)?: (.*?) \(\d", graded[1])[1]
    expect(report.locator(".lecture a")).to_have_text(faults.split(", "))


def test_a_tie_for_the_commonest_fault_shows_as_one(page, rowpuzzle, tmp_path):
    (tmp_path / "class").mkdir()
    for name in (ANN, ZED):
        (tmp_path / f"class/{name}.py").write_text(CLASS[f"{name}/puzzle.py"])
    outcome = rowpuzzle("grade", tmp_path / "class", "--output", tmp_path / "marks")
    assert "tied: any-zero-wins, compile error (1 student each)" in outcome.stdout
    page.goto((tmp_path / "marks/report.html").as_uri())
    expect(page.locator(".lecture")).to_contain_text(
        "tied: any-zero-wins, compile error, each in 1 of 2"
    )


def test_compile_errors_and_the_same_code_are_listed(report):
    expect(report.locator(".attention a")).to_contain_text([ZED])
    expect(report.locator(".alike a")).to_have_text([BO, SOREN])
    expect(report.get_by_text("often match by chance")).to_be_visible()


def test_sorting_by_name_and_by_mark(report, graded):
    lines = (graded[0] / "results.jsonl").read_text(encoding="utf-8").splitlines()
    marks = {result["student"]: result["score"] for result in map(json.loads, lines)}
    for order, names in [
        ("name", [ANN, BO, EMILE, SEAN, SOREN, ZED]),
        ("mark, lowest first", sorted(NAMES, key=marks.get)),
        ("mark, highest first", sorted(NAMES, key=marks.get, reverse=True)),
    ]:
        report.get_by_label("Sort by").select_option(label=order)
        expect(listed(report)).to_have_text(names)
        expect(report.locator(".marks td:first-child")).to_have_text(names)


def test_a_bar_of_the_histogram_lists_its_students(report):
    report.get_by_role("button", name="full marks: 2").click()
    expect(listed(report)).to_have_text([BO, SOREN])
    report.get_by_role("button", name=re.compile("^0 to below 10:")).click()
    expect(listed(report)).to_contain_text([ZED])
    expect(student(report, BO)).to_be_hidden()
    report.get_by_role("button", name="Clear").click()
    expect(listed(report)).to_have_text(NAMES)


def test_search_takes_names_as_people_type_them(report):
    for typed, name in [
        ("o'brien", SEAN),
        ("obrien sean", SEAN),
        ("Lee, Ann", ANN),
        ("soren", SOREN),
        ("Lee,Ann", ANN),
        ("weiss", SOREN),
        ("yilmaz", ZED),
        ("E\u0301mile", EMILE),
    ]:
        report.get_by_label("Name or id").fill(typed)
        expect(listed(report)).to_have_text([name])


def go_back(page, shown):
    """Firefox tells of no page that it kept in memory, so Playwright's own waits would not end."""
    page.evaluate("setTimeout(() => history.back())")
    state = """[
        document.getElementById("verdict")?.value,
        ...[...document.querySelectorAll(".student:not([hidden]) .name")].map(name => name.textContent),
    ]"""
    seen, deadline = None, time.monotonic() + 10
    while seen != shown and time.monotonic() < deadline:
        with contextlib.suppress(Error):  # The page may be changing.
            seen = page.evaluate(state)
    assert seen == shown


def test_after_back_the_filter_and_the_list_agree(report, graded):
    report.get_by_label("Verdict").select_option("pass")
    report.locator(".attention a", has_text=ZED).click()
    expect(listed(report)).to_have_text(NAMES)
    expect(report.get_by_label("Verdict")).to_have_value("")
    go_back(report, ["pass", BO, SOREN])

    elsewhere = graded[0].parent / "elsewhere.html"
    elsewhere.write_text('<!DOCTYPE html><meta charset="utf-8"><title>Away</title>')
    report.goto(elsewhere.as_uri())
    go_back(report, ["pass", BO, SOREN])


@pytest.mark.parametrize("width", [640, 840, 900, 960, 1280])
def test_the_name_is_not_covered_and_no_source_line_is_cut(report, width):
    report.set_viewport_size({"width": width, "height": 500})
    report.locator("#topic-any-zero-wins a").click()
    ann = student(report, ANN)
    assert ann.locator(".name").evaluate(
        """name => {
            const box = name.getBoundingClientRect();
            return name.contains(document.elementFromPoint(box.left + 2, box.top + 2));
        }"""
    )
    assert ann.locator("pre").evaluate("pre => pre.scrollWidth <= pre.clientWidth")


def test_keys_open_a_student_in_view_and_go_to_the_next_failing_one(report):
    report.set_viewport_size({"width": 1280, "height": 500})
    for key in ["j", "Enter"]:
        report.keyboard.press(key)
    expect(student(report, ANN).locator(".message").first).to_be_in_viewport(ratio=1)
    for name in [SEAN, ZED, EMILE]:
        report.keyboard.press("n")
        expect(student(report, name).locator("summary")).to_be_focused()
        expect(student(report, name).locator(".message").first).to_be_in_viewport()


def test_n_goes_on_after_a_search_or_a_click(report):
    def assert_next_is(name):
        report.keyboard.press("n")
        expect(student(report, name).locator("summary")).to_be_focused()
        expect(student(report, name)).to_have_attribute("open", "")

    for typed, key, name in [
        ("chen", "Enter", SEAN),
        ("roy", "Enter", EMILE),
        ("nobody", "Escape", ANN),
    ]:
        report.keyboard.type(f"/{typed}")
        report.keyboard.press(key)
        assert_next_is(name)
    student(report, SEAN).locator(".message").first.click()
    assert_next_is(ZED)
    report.get_by_label("Sort by").focus()
    assert_next_is(EMILE)


def test_a_second_slash_starts_a_new_search(report):
    report.keyboard.type("/lee\n/roy/chen")
    expect(report.get_by_label("Name or id")).to_have_value("chen")
    expect(listed(report)).to_have_text([BO])


def test_a_finding_has_its_line_and_the_recorded_calls(report):
    expect(student(report, ANN).locator(".marked")).to_contain_text(["row[at] == 0"])
    expect(student(report, EMILE).locator(".wide code").first).to_contain_text(
        "start on"
    )


def test_only_the_files_of_the_solution_are_shown(report):
    ann = student(report, ANN)
    expect(ann.locator(".source figcaption")).to_have_text(["puzzle.py"])
    expect(ann).to_contain_text("Also handed in: lab1.py")


def test_printing_starts_with_the_marks_and_leaves_out_other_exercises(report):
    expect(report.locator(".marks")).to_be_hidden()
    assert len(re.findall(rb"/Type\s*/Page\b", report.pdf())) in range(2, 6)
    report.get_by_role("button", name="Open all").click()
    report.emulate_media(media="print")
    expect(report.locator("h2:visible").first).to_have_text("Marks")
    expect(report.locator(".marks tbody tr").nth(1)).to_contain_text(f"{BO}100pass")
    expect(student(report, SEAN).locator(".source span:visible")).to_have_count(12)

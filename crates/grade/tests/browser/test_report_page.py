"""report.html, as an instructor uses it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

RIGHT = (
    Path(__file__).parents[3] / "cli/tests/fixtures/solutions/right.py"
).read_text()
ANY_ZERO = RIGHT.replace("at == len(row) - 1", "row[at] == 0")
MARKUP = "<img src=x onerror=alert(1)>"
SCRIPT = "</pre></script><script>document.title = 'taken'</script>"

CLASS = {
    "Student Four.pdf": "%PDF",
    "Student Öne.py": ANY_ZERO,
    "Student Three.py": RIGHT,
    "Student Two.py": ANY_ZERO.replace("seen=None", "seen=None, unused=[]"),
    f"{MARKUP}.py": f"# {SCRIPT}\ndef row_puzzle(row):\n    raise Exception({SCRIPT!r} * 20)\n",
}


@pytest.fixture(scope="module")
def address(rowpuzzle, tmp_path_factory):
    folder, output = tmp_path_factory.mktemp("class"), tmp_path_factory.mktemp("marks")
    for name, source in CLASS.items():
        (folder / name).write_text(source)
    outcome = rowpuzzle("grade", folder, "--output", output)
    assert outcome.returncode == 0, outcome.stderr
    return (output / "report.html").as_uri()


@pytest.fixture
def report(page, address):
    page.goto(address)
    return page


def listed(page):
    return page.locator(".student:visible .name")


def student(page, name):
    return page.locator(".student", has=page.locator(".name", has_text=name))


def test_the_top_shows_the_class_and_its_commonest_fault(report):
    expect(report.locator(".figures dd")).to_contain_text(["1", "3", "1"])
    expect(report.locator(".lecture")).to_contain_text("any-zero-wins, in 2 of 5")
    expect(report.locator("#topic-any-zero-wins a")).to_have_text(
        ["Student Two", "Student Öne"]
    )
    expect(report.locator(".attention li", has_text="Student Four")).to_contain_text(
        "Give a mark"
    )
    commonest, next_one = (
        bar.bounding_box() for bar in report.locator(".meter .bar").all()[:2]
    )
    assert commonest["width"] == pytest.approx(2 * next_one["width"], abs=2)


def test_findings_stand_beside_the_source_with_the_row_drawn(report):
    two = student(report, "Two")
    two.locator("summary").click()
    expect(two.get_by_role("img", name="(0) 0")).to_be_visible()
    expect(two.locator(".marked")).to_contain_text(["unused=[]"])
    findings, source = (
        two.locator(part).bounding_box() for part in (".findings", ".source")
    )
    assert findings["x"] + findings["width"] < source["x"]


def test_filters_combine_and_a_link_undoes_them(report):
    report.get_by_role("button", name="any-zero-wins").click()
    expect(listed(report)).to_have_text(["Student Two", "Student Öne"])
    report.get_by_label("Name or id").fill("one")
    expect(listed(report)).to_have_text(["Student Öne"])
    report.get_by_label("Verdict").select_option("pass")
    expect(report.get_by_role("status")).to_have_text("Showing 0 of 5.")
    report.locator(".attention a", has_text="Four").click()
    expect(student(report, "Four").locator(".findings")).to_be_in_viewport()
    expect(listed(report)).to_have_count(5)


def test_the_keyboard_alone_finds_and_opens_a_student(report):
    report.keyboard.press("/")
    report.keyboard.type("student t")
    for key in ["Enter", "j", "j", "k", "Enter"]:
        report.keyboard.press(key)
    expect(report.locator(".student[open] .name")).to_have_text(["Student Three"])
    report.keyboard.press("Escape")
    expect(listed(report)).to_have_count(5)


@pytest.mark.parametrize("width", [1280, 380])
def test_students_text_stays_text_and_within_the_page(report, width):
    report.set_viewport_size({"width": width, "height": 700})
    report.get_by_role("button", name="Open all").click()
    expect(listed(report).first).to_have_text(MARKUP)
    expect(report.locator(".source span").first).to_have_text(f"# {SCRIPT}")
    expect(report).to_have_title("Row puzzle: class report")
    assert report.evaluate("document.documentElement.scrollWidth") <= width


def test_printing_opens_all_but_the_passes_and_hides_the_controls(report):
    count_open = "document.querySelectorAll('.student[open]').length"
    report.evaluate(
        f"addEventListener('beforeprint', () => window.printed = {count_open})"
    )
    assert report.pdf().startswith(b"%PDF")
    assert (report.evaluate("window.printed"), report.evaluate(count_open)) == (4, 0)
    report.emulate_media(media="print")
    expect(report.get_by_role("search")).to_be_hidden()

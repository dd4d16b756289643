"""The pages of `rowpuzzle trace` and `rowpuzzle sudoku`, used as a lecturer would."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

FIXTURES = Path(__file__).parent / "fixtures"
STUCK = "3 2 1 3 0"
TEN = "3 6 4 1 3 4 2 5 3 0"
GRID = (
    "9...2.75.6...5..4..2.4...1.2.8.......7.5.9.6.......4.1.1...5.8..9..7...4.82.4...6"
)
SOLUTION = (
    "941326758637158249825497613268714395174539862359682471413265987596873124782941536"
)


@pytest.fixture
def show(page, rowpuzzle, tmp_path):
    def open_page(*args):
        path = tmp_path / "page.html"
        assert rowpuzzle(*args, "--html", path).returncode in (0, 1)
        page.goto(path.as_uri())

    return open_page


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def press(page, key, times=1):
    for _ in range(times):
        page.keyboard.press(key)


def shown(page):
    return int(page.inner_text("#progress").split("/")[0])


def grid(page):
    return "".join(cell or "." for cell in texts(page, "#grid td"))


def assert_inside(page, selector, container):
    outer = page.locator(container).bounding_box()
    boxes = page.eval_on_selector_all(
        selector, "all => all.map(e => e.getBoundingClientRect())"
    )
    assert boxes
    for box in boxes:
        assert (
            outer["x"] - 1
            <= box["left"]
            <= box["right"]
            <= outer["x"] + outer["width"] + 1
        )
        assert (
            outer["y"] - 1
            <= box["top"]
            <= box["bottom"]
            <= outer["y"] + outer["height"] + 1
        )


def test_steps_say_what_the_text_trace_says(page, show, rowpuzzle):
    *lines, summary = rowpuzzle("trace", TEN).stdout.splitlines()[1:]
    show("trace", TEN)
    for line in lines:
        assert texts(page, "#summary") == [""]
        press(page, "ArrowRight")
        assert page.text_content("#caption") == line.strip().split("  ")[0]
    assert texts(page, "#summary") == [summary]
    assert texts(page, ".marker .position") == ["9"]


def test_row_stack_and_tree_show_the_same_moment(page, show):
    show("trace", STUCK)
    assert texts(page, ".square .value") == STUCK.split()
    press(page, "ArrowRight", 4)
    assert texts(page, ".square .value") == ["-1", "2", "1", "-1", "0"]
    assert texts(page, ".marker .position") == ["3"]
    assert page.locator(".jump").count() == 2
    assert texts(page, "#stack li") == [
        "solvable(0) returns false",
        "solvable(3) trying left",
        "solvable(0) trying right",
    ]
    assert texts(page, ".node") == ["0", "3", "6", "0"]
    press(page, "ArrowRight")
    assert texts(page, ".marker .position") == ["0"]
    assert texts(page, ".node.dead-end") == ["3"]


def test_back_restores_each_picture(page, show):
    show("trace", STUCK)
    pictures = []
    for _ in range(7):
        pictures.append(page.inner_html("main"))
        press(page, "ArrowRight")
    press(page, "ArrowRight")
    for picture in reversed(pictures):
        press(page, "ArrowLeft")
        assert page.inner_html("main") == picture


def test_plays_pauses_and_stops_at_the_end(page, show):
    page.clock.install(time=0)
    show("trace", TEN)
    page.clock.pause_at(3600)
    press(page, "Space")
    page.clock.run_for(2500)
    assert shown(page) == 3
    press(page, "Space")
    page.clock.run_for(2500)
    assert shown(page) == 3
    press(page, "+", 4)
    press(page, "Space")
    page.clock.run_for(1000)
    assert shown(page) == 19
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_buttons_slider_and_keys_work_together(page, show):
    show("trace", TEN)
    for name, step in [("Step", 1), ("Finish", 19), ("Back", 18), ("Restart", 0)]:
        page.get_by_role("button", name=name).click()
        assert shown(page) == step
    page.locator("#timeline").fill("7")
    for key, step in [("ArrowRight", 8), ("PageUp", 7), ("End", 19), ("Home", 0)]:
        press(page, key)
        assert shown(page) == step
    page.focus("#step")
    press(page, "Space")
    assert (shown(page), page.inner_text("#play span")) == (1, "Play")


@pytest.mark.parametrize("length", [10, 60])
def test_fits_a_projector_and_follows_the_search(page, show, rowpuzzle, length):
    row = rowpuzzle(
        "generate", "--length", str(length), "--unsolvable", "--seed", "3"
    ).stdout
    show("trace", row.strip())
    for width, height in [(1024, 768), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        for step in (length // 2, length):
            page.locator("#timeline").fill(str(step))
            assert_inside(page, "header, main, footer > *", "body")
            assert_inside(page, ".square, .jump", "#row")
            assert_inside(page, ".node.latest", "#tree")
            assert_inside(page, "#stack li", "#stack")
        press(page, "End")
        assert_inside(page, ".node", "#tree")


@pytest.mark.parametrize(
    "row", ["0", "1 0 0", "2147483647 0", "1 " * 199 + "0"], ids=len
)
def test_odd_rows_keep_the_marker_in_sight(page, show, row):
    show("trace", row)
    press(page, "End")
    assert "olvable" in page.inner_text("#summary")
    assert_inside(page, ".marker", "#row")


def test_sixty_squares_can_be_read_from_the_back(page, show):
    page.set_viewport_size({"width": 1024, "height": 768})
    show("trace", "12 " * 59 + "0")
    press(page, "End")
    assert_inside(page, ".square", "#row")
    for selector, least in [(".value", 24), (".position", 16)]:
        sizes = page.eval_on_selector_all(
            selector, "all => all.map(e => parseFloat(getComputedStyle(e).fontSize))"
        )
        assert len(sizes) == 60
        assert min(sizes) >= least


def test_the_speed_has_buttons(page, show):
    show("trace", TEN)
    for name, speed in [("Faster", "2"), ("Slower", "1"), ("Slower", "0.5")]:
        page.get_by_role("button", name=name).click()
        assert page.input_value("#speed") == speed


def test_a_solution_plays_beside_its_source_and_pauses_where_it_goes_wrong(page, show):
    page.clock.install(time=0)
    show("trace", "--solution", FIXTURES / "commits_to_right.py")
    page.clock.pause_at(3600)
    assert texts(page, ".square .value") == ["2", "3", "1", "0", "0"]
    assert page.locator("#source .wrong, .node.wrong, .jump.instead").count() == 0
    press(page, "ArrowRight")
    assert page.inner_text("#source .current").startswith("def row_puzzle")
    press(page, "Space")
    page.clock.run_for(60_000)
    assert texts(page, "#summary") == [""]
    assert "never tried left, to square 1" in page.inner_text("#wrong-text")
    assert page.get_attribute("#source .wrong", "value") == "12"
    assert texts(page, ".node.wrong") == texts(page, ".marker .position") == ["2"]
    assert page.locator(".jump.instead").count() == 1
    paused = shown(page)
    press(page, "End")
    assert page.inner_text("#summary").startswith("Wrong: it returned False")
    press(page, "Home")
    page.get_by_role("button", name="first wrong step").click()
    assert shown(page) == paused
    assert_inside(page, "header, main, footer > *", "body")
    assert_inside(page, "#source .wrong", "#source")


def test_a_crash_is_a_wrong_step(page, show):
    show("trace", "1 2 0", "--solution", FIXTURES / "reads_first.py")
    page.get_by_role("button", name="first wrong step").click()
    assert "off the row, your function crashed" in page.inner_text("#wrong-text")
    assert page.get_attribute("#source .wrong", "value") == "2"
    assert texts(page, ".node.wrong") == ["3"]


@pytest.mark.parametrize("width", [390, 1280])
def test_a_far_line_and_a_deep_stack_can_be_seen(page, show, tmp_path, width):
    path = tmp_path / "long.py"
    text = (FIXTURES / "leaves_marks.py").read_text()
    path.write_text(text.replace("= -1\n", "= -1\n" + "    # ...\n" * 80))
    page.set_viewport_size({"width": width, "height": 720})
    show("trace", "1 " * 30 + "0", "--solution", path)
    press(page, "End")
    assert_inside(page, "#source .wrong", "#source")
    page.locator("#timeline").fill(str(shown(page) * 3 // 4))
    depth = int(page.inner_text("#depth").split()[1])
    assert page.locator("#stack li:not(.more)").count() == depth > 20
    page.locator("#stack li").last.scroll_into_view_if_needed()
    assert_inside(page, "#stack li:last-child", "#stack")


@pytest.mark.parametrize(
    "args",
    [
        ("trace", TEN),
        ("trace", "--solution", FIXTURES / "commits_to_right.py"),
        ("sudoku", GRID),
    ],
    ids=["row", "solution", "sudoku"],
)
def test_fits_a_phone(page, show, args):
    page.set_viewport_size({"width": 390, "height": 760})
    show(*args)
    page.get_by_role("button", name="Finish").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator("#step")).to_be_in_viewport(ratio=1)
    assert page.locator("#step").bounding_box()["height"] >= 44
    for panel in page.locator("main > *").all():
        assert panel.bounding_box()["width"] > 350


def test_a_solution_s_writes_show_and_its_source_stays_text(page, show):
    show("trace", "1 1 0", "--solution", FIXTURES / "leaves_marks.py")
    press(page, "End")
    assert texts(page, ".square .value") == ["-1", "-1", "0"]
    assert page.get_attribute("#source .wrong", "value") == "7"
    assert "</script><b" in page.inner_text("#source")
    assert page.locator("#markup").count() == 0


def test_sudoku_replays_the_applet(page, show):
    show("sudoku", GRID)
    assert grid(page) == GRID
    press(page, "ArrowRight", 2)
    assert grid(page) == "931" + GRID[3:]
    press(page, "End")
    assert grid(page) == SOLUTION
    assert texts(page, "#counts b") == ["178", "125"]
    assert texts(page, "#summary") == ["Solved, after 178 placements."]
    assert_inside(page, "#grid", "main")


def test_sudoku_with_no_solution_ends_with_its_clues(page, show):
    clues = "93" + GRID[2:]
    show("sudoku", clues)
    press(page, "End")
    assert grid(page) == clues
    assert page.inner_text("#caption").startswith("Dead end: undo the")
    assert page.inner_text("#summary").startswith("No solution")


def test_a_full_sudoku_has_nothing_to_play(page, show):
    show("sudoku", SOLUTION)
    press(page, "Space")
    assert grid(page) == SOLUTION
    assert texts(page, "#summary") == ["Solved, after 0 placements."]

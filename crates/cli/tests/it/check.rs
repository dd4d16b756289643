//! The command-line side of `check`: paths, flags, formats and exit statuses.

use serde_json::json;

use crate::classes::{Desk, RIGHT, SQUARES, any_zero_wins, column, json_lines, slip, zip};

fn desk() -> Desk {
    let with_default = slip(RIGHT, "seen=None", "seen=None, unused=[]");
    Desk::with(&[
        ("right.py", RIGHT),
        ("wrong.py", &any_zero_wins()),
        ("default.py", &with_default),
        ("essay.pdf", "%PDF"),
    ])
}

#[test]
fn the_status_is_that_of_the_worst_result_and_a_pipe_gets_no_colour() {
    let desk = desk();
    for (paths, status) in [
        ("right.py", 0),
        ("wrong.py right.py", 1),
        ("essay.pdf wrong.py", 2),
    ] {
        let outcome = desk.run(&format!("check {paths}"));
        assert_eq!(outcome.status, status, "{outcome:?}");
        assert!(paths.split(' ').all(|path| outcome.stdout.contains(path)));
        assert!(!outcome.stdout.contains('\x1b') && !outcome.stdout.contains("Mark:"));
    }
}

#[test]
fn a_missing_path_is_an_error_in_every_format_and_the_others_are_still_checked() {
    let desk = desk();
    let json = desk.run("check absent.py right.py --format json");
    assert_eq!(json.status, 2);
    assert!(json.stderr.contains("absent.py does not exist"));
    assert_eq!(
        column(&json_lines(&json.stdout), "verdict"),
        json!(["unchecked", "pass"])
    );

    let junit = desk.run("check absent.py wrong.py wrong.py --format junit");
    desk.write("junit.xml", junit.stdout);
    let expected = [
        "absent.py: error",
        "wrong.py: failure",
        "wrong.py #2: failure",
    ];
    assert_eq!(desk.junit_cases("junit.xml"), expected);

    let gradescope = &json_lines(&desk.run("check absent.py --format gradescope").stdout)[0];
    assert_eq!(gradescope["score"], 0.0);
    assert!(
        gradescope["output"]
            .as_str()
            .unwrap()
            .contains("not a mark")
    );
}

#[test]
fn a_zip_gives_a_result_for_each_kata_and_a_file_only_its_own() {
    let files = [("work/row_puzzle.py", RIGHT), ("work/squares.py", SQUARES)];
    let desk = Desk::with(&files);
    desk.write("work.zip", zip(&files));
    let katas = |path| {
        column(
            &json_lines(&desk.run(&format!("check {path} --format json")).stdout),
            "kata",
        )
    };
    assert_eq!(katas("work.zip"), json!(["row-puzzle", "squares"]));
    assert_eq!(katas("work/squares.py"), json!(["squares"]));
}

#[test]
fn a_file_brings_the_module_that_it_imports() {
    let main = "from walk import search\n\ndef row_puzzle(row):\n    return search(row)\n";
    let desk = Desk::with(&[
        ("main.py", main),
        ("walk.py", &slip(RIGHT, "row_puzzle", "search")),
    ]);
    let outcome = desk.run("check main.py");
    assert_eq!(outcome.status, 0, "{outcome:?}");
}

#[test]
fn settings_come_only_from_the_flag_and_other_flags_win_over_them() {
    let desk = desk();
    desk.write(
        "settings.toml",
        "\u{feff}waive = ['no-mutable-defaults']\r\npoints = 5\r\n",
    );
    assert_eq!(desk.run("check default.py").status, 1);
    let waived = desk.run("check default.py --settings settings.toml");
    assert!(
        waived.status == 0 && waived.stdout.contains("Mark: 5 of 5"),
        "{waived:?}"
    );
    let required =
        desk.run("check default.py --settings settings.toml --require no-mutable-defaults");
    assert!(
        required.status == 1 && required.stdout.contains("Mark: 4.5 of 5"),
        "{required:?}"
    );
}

#[test]
fn bad_settings_are_refused_by_name() {
    let desk = desk();
    for (settings, complaint) in [
        ("kata = 'jump'\nwieghts = 1", "line 2"),
        ("[weights]\nshort = 1", "unknown field `short`"),
        ("[limits]\nmemory = 1", "unknown field `memory`"),
        ("kata = 'hop'", "`row-puzzle`"),
        ("format = 2\nnew-key = 1", "install a later release"),
        ("[weights]\nrules = -1", "weights.rules is -1"),
        ("points = nan", "points is NaN"),
        ("[limits]\nseconds = 0", "limits.seconds is 0"),
        (
            "[weights]\nexamples = 0\nshort-rows = 0\nlong-rows = 0",
            "a weight above 0",
        ),
        ("require = ['no-loops']\nwaive = ['no-loops']", "keep one"),
    ] {
        desk.write("bad.toml", settings);
        let outcome = desk.run("check right.py --settings bad.toml");
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{settings}");
        assert!(
            outcome.stderr.contains("bad.toml") && outcome.stderr.contains(complaint),
            "{outcome:?}"
        );
    }
    assert_eq!(
        desk.run("check right.py --require no-loops --waive no-loops")
            .status,
        2
    );
}

/// It reads its square before it tests the bounds, and prints as it goes.
const READS_FIRST: &str = "\
def row_puzzle(row, at=0, seen=()):
    print('at', at)
    step = row[at]
    if at < 0 or at >= len(row) or at in seen:
        return False
    seen += (at,)
    return at == len(row) - 1 or row_puzzle(row, at + step, seen) or row_puzzle(row, at - step, seen)
";

#[test]
fn the_short_report_shows_a_real_row_and_a_command_that_works() {
    let desk = Desk::with(&[("-p.py", READS_FIRST)]);
    let text = desk.run("check -- -p.py").stdout;
    assert!(text.split_whitespace().count() <= 180, "{text}");
    for words in ["Row:       (1) 1 2 0", "3 | step", "Printed:   at 0\n"] {
        assert!(text.contains(words), "{text}");
    }
    let (_, offered) = text.split_once("rowpuzzle ").unwrap();
    let trace = desk.run(offered.lines().next().unwrap());
    assert_eq!(trace.status, 1, "{trace:?}");
    assert!(trace.stdout.contains("line 3: step = row[at]"), "{trace:?}");

    let json = &json_lines(&desk.run("check --format json -- -p.py").stdout)[0];
    assert_eq!(json["findings"][0]["witness"]["row"], json!([2, 0]));
    let verbose = desk.run("check --verbose -- -p.py").stdout;
    assert!(verbose.contains("(2) 0") && verbose.contains("(out-of-range)"));
    let upload = desk.run("check --format gradescope -- -p.py").stdout;
    assert!(upload.contains("Try it") && !upload.contains("rowpuzzle trace"));
}

#[test]
fn nothing_goes_beyond_the_level_of_feedback() {
    let desk = Desk::with(&[("p.py", READS_FIRST)]);
    for flags in ["row", "row --verbose", "tests", "tests --verbose"] {
        let text = desk.run(&format!("check p.py --feedback {flags}")).stdout;
        let hidden = "line 3|Hint|Step|Why|at 0|trace|out-of-range|behaves";
        assert!(!hidden.split('|').any(|it| text.contains(it)), "{text}");
        assert_eq!(text.contains("1 2 0"), flags.starts_with("row"), "{text}");
    }
    assert_eq!(desk.run("trace --solution p.py --feedback row").status, 2);
}

//! Every flag in any release's `surface.tsv` keeps its meaning.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::{RELEASE_1, RELEASE_2, RELEASES, fixtures, released_files};
use crate::classes::{Desk, assert_has, json_lines, slip};
use crate::support::{Outcome, run_with_input};

fn released_text(release: &str, name: &str) -> String {
    fs::read_to_string(fixtures(release).join(name)).unwrap()
}

/// Runs one subcommand, and knows which of its released flags have not been tried.
struct Subcommand {
    name: &'static str,
    desk: Desk,
    untried: BTreeSet<String>,
}

impl Subcommand {
    fn new(name: &'static str) -> Self {
        let desk = released_files(RELEASE_2);
        let surface = RELEASES
            .map(|release| released_text(release, "surface.tsv"))
            .concat();
        let prefix = format!("{name}\t");
        let flags = surface
            .lines()
            .filter_map(|line| line.strip_prefix(&prefix));
        let untried = BTreeSet::from_iter(flags.map(str::to_owned));
        assert!(!untried.is_empty());
        Self {
            name,
            desk,
            untried,
        }
    }

    fn run(&mut self, line: &str) -> Outcome {
        for word in line.split_whitespace() {
            self.untried.remove(word);
        }
        self.desk.run(&format!("{} {line}", self.name))
    }

    /// What it prints, once it has ended with `status`.
    #[track_caller]
    fn prints(&mut self, line: &str, status: i32) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.status, status, "{line}: {outcome:?}");
        outcome.stdout
    }

    #[track_caller]
    fn assert_all_tried(self) {
        assert!(self.untried.is_empty(), "not tried: {:?}", self.untried);
    }
}

#[test]
fn solve() {
    let mut solve = Subcommand::new("solve");
    let answers = json_lines(&solve.prints("--start 1 --format json 3 1 2 0", 0));
    assert_eq!(answers[0]["path"], json!([1, 0, 3]));
    solve.desk.write("rows.txt", "3 1 2 0\n3 2 1 3 0\n");
    assert_eq!(
        solve
            .prints("--file rows.txt --format text", 1)
            .lines()
            .count(),
        2
    );
    assert!(
        solve
            .prints("--file rows.txt --explain", 1)
            .contains("move right 3")
    );
    solve.prints("3 1 2 5", 2);
    solve.prints("1 0 0", 1);
    solve.prints("--kata any-zero 1 0 0", 0);
    let answers = json_lines(&solve.prints("--settings variant.toml --format json 3 2 1 3 0", 0));
    assert_eq!(answers[0]["path"], json!([0, 3, 1, 4]));
    solve.assert_all_tried();
}

#[test]
fn trace() {
    let mut trace = Subcommand::new("trace");
    assert!(
        trace
            .prints("--start 1 3 1 2 0", 0)
            .starts_with("3 (1) 2 0")
    );
    trace.prints("3 2 1 3 0 --html page.html", 1);
    assert!(trace.desk.read("page.html").contains("<script"));
    trace.prints("1 0 0", 1);
    trace.prints("--kata any-zero 1 0 0", 0);
    trace.prints("--settings variant.toml 3 2 1 3 0", 0);
    // The exit status tells whether the solution is right on the row, not whether the row is solvable.
    trace.prints("3 2 1 3 0 --solution solutions/wrapper.py", 0);
    let right = trace.desk.read("solutions/jump.py");
    let wrong = slip(&right, "return True", "return False").replace("jump", "leap");
    trace.desk.write("two.py", format!("{right}\n{wrong}"));
    trace.prints("1 0 --solution two.py --kata jump --entry jump", 0);
    trace.prints("1 0 --solution two.py --kata jump --entry leap", 1);
    trace.prints("1 0 --solution solutions/overwrites.py", 1);
    trace.prints(
        "1 0 --solution solutions/overwrites.py --waive unchanged --strict",
        0,
    );
    trace.prints("1 0 --solution solutions/jump.py", 0);
    trace.prints("1 0 --solution solutions/jump.py --require unchanged", 1);
    trace.assert_all_tried();
}

#[test]
fn sudoku() {
    let mut sudoku = Subcommand::new("sudoku");
    let grid = "9...2.75.6...5..4..2.4...1.2.8.......7.5.9.6.......4.1.1...5.8..9..7...4.82.4...6";
    assert!(
        sudoku
            .prints(&format!("{grid} --html page.html"), 0)
            .starts_with("941326758\n")
    );
    assert!(sudoku.desk.read("page.html").contains("<script"));
    sudoku.assert_all_tried();
}

#[test]
fn generate() {
    let mut generate = Subcommand::new("generate");
    for flag in [
        "--solvable",
        "--unsolvable",
        "--min-moves 4",
        "--unique",
        "--inner-zeros",
    ] {
        let rows = generate.prints(&format!("--length 9 --count 20 --seed 3 {flag}"), 0);
        let name = flag.split(' ').next().unwrap().trim_start_matches('-');
        assert_eq!(
            rows,
            released_text(RELEASE_1, &format!("generate-9-20-seed3-{name}.txt"))
        );
        let solved = run_with_input(&["solve", "--file", "-", "--format", "json"], &rows);
        let answers = json_lines(&solved.stdout);
        assert_eq!(answers.len(), 20);
        for answer in answers {
            let row = answer["row"].as_array().unwrap();
            let holds = match name {
                "unsolvable" => answer["solvable"] == false,
                "min-moves" => answer["path"].as_array().unwrap().len() > 4,
                "inner-zeros" => row[..8].contains(&json!(0)),
                _ => answer["solvable"] == true,
            };
            assert!(row.len() == 9 && holds, "{flag}: {answer}");
        }
    }
    for (flag, name) in [
        ("--kata row-puzzle", "row-puzzle"),
        ("--kata any-zero", "any-zero"),
        ("--settings variant.toml", "variant"),
    ] {
        assert_eq!(
            generate.prints(&format!("--length 9 --count 20 --seed 3 {flag}"), 0),
            released_text(RELEASE_2, &format!("generate-9-20-seed3-{name}.txt"))
        );
    }
    generate.assert_all_tried();
}

#[test]
fn tests() {
    let mut tests = Subcommand::new("tests");
    for (line, text) in [
        ("--kata solvable --as table", "0\t3 1 2 3 0\tfalse\t"),
        (
            "--kata row-puzzle --as table",
            "0\t2 0 5 3 1 3 1 4 0\ttrue\t",
        ),
        ("--kata jump --as junit --entry Lab.leap", "Lab"),
        ("--kata row-puzzle --as pytest --entry lab.leap", "leap"),
        ("--kata squares --as c --entry leap", "leap"),
        ("--kata any-zero --as cpp", "canReach"),
        (
            "--settings lab.toml --as table",
            "0\t2 0 5 3 1 3 1 4 0\ttrue\t",
        ),
    ] {
        assert!(tests.prints(line, 0).contains(text), "{line}");
    }
    tests.assert_all_tried();
}

/// A solution, a flag that judges, and the verdict that the flag gives it. Without the flag it
/// gets the other verdict.
const JUDGING: [(&str, &str, &str); 6] = [
    ("overwrites.py", "--waive unchanged", "pass"),
    ("overwrites.py", "--settings waive.toml", "pass"),
    ("jump.py", "--kata row-puzzle", "fail"),
    ("jump.py", "--require unchanged", "fail"),
    ("wrapper.py", "--strict", "fail"),
    ("wrapper.py", "--entry hopeful", "fail"),
];

/// `judge` is given a solution's path and some flags, and returns the result.
fn assert_judging_flags(
    command: &mut Subcommand,
    mut judge: impl FnMut(&mut Subcommand, &str, &str) -> Value,
) {
    command.desk.write("waive.toml", r#"waive = ["unchanged"]"#);
    for (file, flag, verdict) in JUDGING {
        let result = judge(command, &format!("solutions/{file}"), flag);
        assert_eq!(result["verdict"], verdict, "{flag}: {result}");
    }
}

/// What names the solution's exercise to a command that sees no solution, unless `flag` does.
fn kata_flag(path: &str, flag: &str) -> &'static str {
    match (flag.starts_with("--kata"), path.ends_with("jump.py")) {
        (true, _) => "",
        (false, true) => "--kata jump",
        (false, false) => "--kata row-puzzle",
    }
}

/// The solution's result under the settings that a command wrote.
fn judged_by(desk: &Desk, path: &str, settings: &str) -> Value {
    let line = format!("check {path} --settings {settings} --format json");
    json_lines(&desk.run(&line).stdout).remove(0)
}

#[test]
fn check() {
    let mut check = Subcommand::new("check");
    assert_judging_flags(&mut check, |check, path, flag| {
        json_lines(&check.run(&format!("{path} {flag} --format json")).stdout).remove(0)
    });
    assert!(
        check
            .prints("solutions/overwrites.py --format text", 1)
            .starts_with("FAIL")
    );
    assert!(
        check
            .prints("solutions/jump.py --format junit", 0)
            .contains("<testsuite")
    );
    check.prints("solutions/wrapper.py", 0);
    check.prints("class/three_103_9003_notes.txt", 2);
    check.assert_all_tried();
}

#[test]
fn compare() {
    let mut compare = Subcommand::new("compare");
    assert_judging_flags(&mut compare, |compare, path, flag| {
        json_lines(&compare.run(&format!("{path} {flag} --format json")).stdout).remove(0)
    });
    assert_has(
        &compare.prints("solutions/jump.py --format text", 0),
        "jump.py",
    );
    compare.assert_all_tried();
}

#[test]
fn handout() {
    let mut handout = Subcommand::new("handout");
    assert_judging_flags(&mut handout, |handout, path, flag| {
        let kata = kata_flag(path, flag);
        // The settings name the starter's function, unless they are given another.
        let entry = if path.ends_with("jump.py") {
            "--entry jump"
        } else {
            ""
        };
        handout.prints(
            &format!("--language python --output lab {kata} {entry} {flag}"),
            0,
        );
        judged_by(&handout.desk, path, "lab/settings.toml")
    });
    handout.prints("--language java --output java --settings variant.toml", 0);
    for name in ["java/handout.md", "java/Puzzle.java"] {
        assert_has(&handout.desk.read(name), "fewestMoves");
    }
    handout.assert_all_tried();
}

#[test]
fn grade() {
    let mut grade = Subcommand::new("grade");
    assert_judging_flags(&mut grade, |grade, path, flag| {
        grade.desk.write("one/student.py", grade.desk.read(path));
        grade.prints(&format!("one --output out --jobs 1 {flag}"), 0);
        json_lines(&grade.desk.read("out/results.jsonl")).remove(0)
    });
    let desk = &grade.desk;
    desk.write(
        "moodle/Ann_21_assignsubmission_file/a.py",
        desk.read("solutions/jump.py"),
    );
    desk.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
         Participant 21,Ann,,100.00,-,\n",
    );
    grade.prints("moodle --output filled --worksheet sheet.csv", 0);
    assert_has(
        &grade.desk.read("filled/worksheet.csv"),
        "Participant 21,Ann,100",
    );
    grade.assert_all_tried();
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn gradescope() {
    use std::fs::File;
    use std::io::Read;

    fn unzipped(desk: &Desk, name: &str) -> Vec<u8> {
        let mut zip = zip::ZipArchive::new(File::open(desk.path("a.zip")).unwrap()).unwrap();
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    }
    let mut gradescope = Subcommand::new("gradescope");
    // The command's head and its signature are enough to be taken for it, and quick to compress.
    let mut head = vec![0; 4096];
    File::open(crate::support::EXECUTABLE)
        .unwrap()
        .read_exact(&mut head)
        .unwrap();
    head.extend(b"rowpuzzle: the command that an autograder carries");
    gradescope.desk.write("head", &head);
    assert_judging_flags(&mut gradescope, |gradescope, path, flag| {
        let kata = kata_flag(path, flag);
        gradescope.prints(
            &format!("--output a.zip --binary head --language python {kata} {flag}"),
            0,
        );
        let desk = &gradescope.desk;
        desk.write("packed.toml", unzipped(desk, "settings.toml"));
        judged_by(desk, path, "packed.toml")
    });
    assert_eq!(unzipped(&gradescope.desk, "rowpuzzle"), head);
    let setup = String::from_utf8(unzipped(&gradescope.desk, "setup.sh")).unwrap();
    assert!(
        setup.contains("python3") && !setup.contains("jdk"),
        "{setup}"
    );
    gradescope.assert_all_tried();
}

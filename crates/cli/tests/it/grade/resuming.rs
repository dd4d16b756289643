//! A second run, and a run that was stopped.

use std::fs;

use serde_json::json;

use crate::classes::{Desk, RIGHT, any_zero_wins, column};

const REPORTS: [&str; 4] = ["results.jsonl", "grades.csv", "junit.xml", "report.html"];

/// Runs `grade`, and returns how many results it says that it kept.
fn reused(desk: &Desk, line: &str) -> usize {
    let outcome = desk.run(&format!("grade {line}"));
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let note = outcome
        .stderr
        .lines()
        .find(|line| line.contains("not checked again"));
    note.map_or(0, |note| note.split(' ').nth(2).unwrap().parse().unwrap())
}

#[test]
fn only_what_changed_is_checked_again() {
    let desk = Desk::with(&[("class/one.py", RIGHT), ("class/two.py", &any_zero_wins())]);
    // The reports lie inside the class, where they must not be taken for a student.
    let line = "class --output class/out";
    let reports = |folder| REPORTS.map(|name| desk.read(&format!("{folder}/{name}")));
    assert_eq!(reused(&desk, "class --output alone --jobs 1"), 0);
    assert_eq!(reused(&desk, line), 0);
    assert_eq!(reused(&desk, line), 2);
    assert_eq!(reports("class/out"), reports("alone"));

    desk.write("class/two.py", RIGHT);
    assert_eq!(reused(&desk, line), 1);
    assert!(desk.read("class/out/grades.csv").contains("two,,100,"));

    desk.write("points.toml", "points = 7");
    assert_eq!(reused(&desk, &format!("{line} --settings points.toml")), 2);
    assert!(desk.read("class/out/grades.csv").contains("two,,7,"));
    assert_eq!(reused(&desk, &format!("{line} --strict")), 0);
}

#[test]
fn a_student_who_left_loses_their_feedback_and_other_files_stay() {
    let desk = Desk::with(
        &["class/one.pdf", "class/two.pdf", "out/feedback/mine.txt"].map(|name| (name, "")),
    );
    desk.grade("class --kata jump");
    fs::remove_file(desk.path("class/two.pdf")).unwrap();
    desk.grade("class --kata jump");
    let exists = |name| desk.path(&format!("out/feedback/{name}.txt")).exists();
    assert_eq!(["one", "two", "mine"].map(exists), [true, false, true]);
}

#[cfg(unix)]
#[test]
fn a_missing_toolchain_is_no_mark_and_is_not_remembered() {
    let desk = Desk::with(&[("class/one.java", crate::classes::RIGHT_JAVA)]);
    let mut without_java = crate::support::command(&["grade", "class", "--output", "out"]);
    without_java
        .current_dir(desk.path(""))
        .env("PATH", "/nonexistent")
        .env_remove("JAVA_HOME");
    assert!(
        crate::support::finish(&mut without_java)
            .stdout
            .contains("1 unchecked")
    );
    assert_eq!(column(&desk.grade("class"), "score"), json!([100.0]));
}

#[cfg(unix)]
#[test]
fn a_stopped_run_goes_on_where_it_stopped() {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    let sleeper = "import time\ndef row_puzzle(row):\n    time.sleep(600)\n";
    for (signal, status) in [("-INT", Some(130)), ("-TERM", Some(130)), ("-KILL", None)] {
        let desk = Desk::with(&[
            ("class/a.py", RIGHT),
            ("class/b.py", sleeper),
            ("tmp/.keep", ""),
        ]);
        let mut run =
            crate::support::command(&["grade", "class", "--output", "out", "--jobs", "1"]);
        run.current_dir(desk.path(""))
            .env("TMPDIR", desk.path("tmp"));
        let mut child = run.stderr(Stdio::null()).spawn().unwrap();
        let is_saved = |file: fs::DirEntry| file.path().extension().is_some_and(|it| it == "json");
        while !fs::read_dir(desk.path("out/.rowpuzzle"))
            .is_ok_and(|files| files.flatten().any(is_saved))
        {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(
            desk.run("grade class --output out")
                .stderr
                .contains("another rowpuzzle grade")
        );
        let kill = format!("kill {signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().code(), status);
        assert!(!desk.path("out/grades.csv").exists());
        if status.is_some() {
            assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 1);
        }
        desk.write("class/b.py", "");
        assert_eq!(reused(&desk, "class --output out"), 1);
    }
}

fn saved_results(desk: &Desk) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(desk.path("out/.rowpuzzle")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "json"))
        .collect()
}

#[test]
fn identical_submissions_are_checked_once_and_damaged_state_is_made_again() {
    let desk = Desk::with(&[
        ("class/one/a.py", RIGHT),
        ("class/two/a.py", RIGHT),
        ("class/zed.pdf", ""),
    ]);
    let results = desk.grade("class");
    assert_eq!(
        column(&results, "submission"),
        json!(["one", "two", "zed.pdf"])
    );
    let [saved] = &saved_results(&desk)[..] else {
        panic!("one result is saved for both");
    };
    assert_eq!(reused(&desk, "class --output out"), 2);

    // Damage is never trusted.
    let text = fs::read_to_string(saved).unwrap();
    fs::write(
        saved,
        text.replace(r#""verdict":"pass""#, r#""verdict":"fail""#),
    )
    .unwrap();
    assert_eq!(desk.grade("class"), results);
    let marks = desk.read("out/.rowpuzzle/marks");
    for damaged in [marks.replace("100", "0"), "\0".repeat(99), String::new()] {
        desk.write("out/.rowpuzzle/marks", damaged);
        let said = desk.said("class");
        assert!(
            said.contains("is damaged") && !said.contains("from 0"),
            "{said}"
        );
    }
    assert!(!desk.said("class").contains("damaged"));
}

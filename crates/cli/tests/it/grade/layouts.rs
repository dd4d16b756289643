//! One class, in every layout.

use serde_json::json;

use crate::classes::{Desk, RIGHT, any_zero_wins, column, zip};

type Files = Vec<(String, Vec<u8>)>;

/// Each student's name and the file that counts.
fn class() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let project = [
        ("project/row_puzzle.py", RIGHT.to_owned()),
        (
            "project/.ipynb_checkpoints/row_puzzle-checkpoint.py",
            any_zero_wins(),
        ),
        ("__MACOSX/project/._row_puzzle.py", "\0\u{5}".to_owned()),
    ];
    vec![
        ("a", "row_puzzle.py", any_zero_wins().into()),
        ("b", "essay.pdf", b"%PDF".into()),
        ("c", "broken.zip", b"PK\x03\x04".into()),
        ("é学生", "project.zip", zip(&project)),
    ]
}

fn named(name: impl Fn(usize, &str, &str) -> String) -> Files {
    let students = class().into_iter().zip(1..);
    let rename = |((student, file, bytes), id)| (name(id, student, file), bytes);
    students.map(rename).collect()
}

/// Adds a right solution under `name`, which must not count.
fn with_earlier(mut files: Files, name: &str) -> Files {
    files.push((name.to_owned(), RIGHT.into()));
    files
}

fn assert_graded_alike(desk: &Desk, path: &str) {
    let results = desk.grade(path);
    assert_eq!(column(&results, "student"), json!(["a", "b", "c", "é学生"]));
    assert_eq!(
        column(&results, "verdict"),
        json!(["fail", "unchecked", "unchecked", "pass"])
    );
    assert_eq!(column(&results, "score"), json!([86.66, null, null, 100.0]));
    assert_eq!(desk.junit_cases("out/junit.xml").len(), 4);
    assert_eq!(desk.read("out/report.html").matches("<details").count(), 4);
    for result in &results {
        let student = result["student"].as_str().unwrap();
        let gradebook = desk.read("out/grades.csv");
        let is_left_out = gradebook.contains("Points Possible") && result["score"].is_null();
        assert_eq!(gradebook.contains(&format!("\r\n{student},")), !is_left_out);
        let feedback = desk.read(&format!("out/{}", result["feedback"].as_str().unwrap()));
        assert!(feedback.starts_with(&format!("Feedback for {student}")));
    }
}

fn assert_zip_graded_alike(files: &Files) -> Desk {
    let desk = Desk::with(&[("download.zip", zip(files))]);
    assert_graded_alike(&desk, "download.zip");
    desk
}

#[test]
fn a_folder_a_student() {
    let files = named(|_, student, file| format!("class/{student}/{file}"));
    assert_graded_alike(&Desk::with(&files), "class");
    assert_zip_graded_alike(&vec![("inner.zip".to_owned(), zip(&files))]);
}

#[test]
fn a_file_a_student() {
    let extension = |file: &str| file.rsplit('.').next().unwrap().to_owned();
    assert_zip_graded_alike(&named(|_, student, file| {
        format!("{student}.{}", extension(file))
    }));
}

#[test]
fn canvas() {
    let files = named(|id, student, file| {
        let late = if id == 1 { "_LATE" } else { "" };
        format!("{student}{late}_{id}_10{id}_{}", file.replace('.', "-1."))
    });
    let desk = assert_zip_graded_alike(&with_earlier(files, "a_LATE_1_99_row_puzzle.py"));
    let gradebook = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Row puzzle\r\n\
                     Points Possible,,,,,100\r\na,1,,,,86.66\r\né学生,4,,,,100\r\n";
    assert_eq!(desk.read("out/grades.csv"), gradebook);
    assert_eq!(
        desk.read("out/results.jsonl")
            .matches("\"late\":true")
            .count(),
        1
    );
}

#[test]
fn moodle() {
    for joint in ["/", "_"] {
        assert_zip_graded_alike(&named(|id, student, file| {
            format!("{student}_{id}_assignsubmission_file{joint}{file}")
        }));
    }
}

#[test]
fn blackboard() {
    let files =
        named(|_, student, file| format!("Lab_7_{student}_attempt_2025-02-01-08-00-00_{file}"));
    assert_zip_graded_alike(&with_earlier(
        files,
        "Lab_7_a_attempt_2025-01-31-23-00-00_first.py",
    ));
}

#[test]
fn gradescope() {
    let mut files = named(|id, _, file| format!("assignment_5_export/submission_{id}/{file}"));
    let records =
        named(|id, student, _| format!("submission_{id}:\n  :submitters:\n  - :name: {student}\n"));
    let metadata = String::from_iter(records.into_iter().map(|(record, _)| record));
    files.push((
        "assignment_5_export/submission_metadata.yml".into(),
        metadata.into(),
    ));
    assert_zip_graded_alike(&files);
}

#[test]
fn a_resubmission_under_another_name_counts_and_is_pointed_out() {
    let wrong = any_zero_wins();
    let desk = Desk::with(&[
        ("class/one_1_50_a.py", wrong.as_str()),
        ("class/one_1_51_final.py", RIGHT),
        ("class/two_2_52_a.py", RIGHT),
        ("class/two_2_53_final.py", &wrong),
    ]);
    let results = desk.grade("class");
    assert_eq!(column(&results, "verdict"), json!(["pass", "fail"]));
    let said = desk.run("grade class --output out").stdout;
    assert!(
        said.contains("one (1): The solution in final.py was checked. There is another in a.py"),
        "{said}"
    );
}

//! What goes back to Canvas and Moodle, read by the rules of their importers.

use std::io::{Cursor, Read};

use crate::classes::{Desk, RIGHT, assert_has, zip};

const CLASS: &str = "class --kata row-puzzle";

fn unzip(bytes: Vec<u8>) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let entry = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..count).map(entry).collect()
}

fn feedback_zip(desk: &Desk) -> Vec<(String, Vec<u8>)> {
    unzip(std::fs::read(desk.path("out/feedback.zip")).unwrap())
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

pub fn rows(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let records = reader
        .has_headers(false)
        .from_reader(csv.as_bytes())
        .into_records();
    let row = |record: csv::Result<csv::StringRecord>| {
        record.unwrap().iter().map(str::to_owned).collect()
    };
    records.map(row).collect()
}

/// The user and the attachment that "Re-Upload Submissions" takes from a name.
fn canvas_ids(name: &str) -> Option<[u64; 2]> {
    let is_link = name.rsplit('_').next()?.starts_with("link");
    let mut numbers = name.split('_').flat_map(str::parse);
    Some([numbers.next()?, numbers.next()?]).filter(|_| !is_link)
}

/// The participant and the plug-in that Moodle takes from a folder's name.
fn moodle_participant(path: &str) -> Option<(u32, String)> {
    match Vec::from_iter(path.split('/').next()?.splitn(5, '_'))[..] {
        [_, id, kind, plugin, ..] => Some((id.parse().ok()?, format!("{kind}_{plugin}"))),
        _ => None,
    }
}

#[test]
fn canvas_takes_each_students_feedback_under_an_attachment_of_theirs() {
    let desk = Desk::with(&[
        ("class/ann_LATE_11_901_row.py", RIGHT.into()),
        ("class/ann_LATE_11_902_essay.pdf", Vec::new()),
        ("class/bob_12_903_linked.java", Vec::new()),
        ("class/cy_13_904_work.zip", zip(&[("a.pdf", "")])),
        ("class/di_14_text.html", Vec::new()),
        ("class/ed_15_905_essay.pdf", Vec::new()),
    ]);
    assert_has(
        &desk.said(CLASS),
        "send their file from feedback/:\n  di (14)\n  ed (15)\n",
    );
    let files = feedback_zip(&desk);
    let ids = Vec::from_iter(files.iter().map(|(name, _)| canvas_ids(name).unwrap()));
    assert_eq!(ids, [[11, 901], [12, 903], [13, 904]]);
    // Each is shown under the upload's own name, so it must open as a file of that kind.
    let [python, java] = [0, 1].map(|at| text(&files[at].1));
    assert_has(python, &desk.read("out/feedback/ann_11.txt"));
    assert!(python.starts_with("r\"\"\"") && python.ends_with("\"\"\"\n"));
    assert!(java.starts_with("/* ") && java.ends_with("*/\n"));
    let inner = unzip(files[2].1.clone());
    assert_eq!(text(&inner[0].1), desk.read("out/feedback/cy_13.txt"));

    let gradebook = rows(&desk.read("out/grades.csv"));
    assert_eq!(
        gradebook[0],
        [
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            "Row puzzle"
        ]
    );
    // An empty cell would erase a mark that was given in Canvas.
    assert_eq!(gradebook[2..], [["ann", "11", "", "", "", "100"]]);
    assert_has(&desk.said(CLASS), "Ready to upload:\n  grades.csv");
}

#[test]
fn a_canvas_id_in_doubt_gets_no_mark_until_it_is_given() {
    let desk = Desk::with(&[("class/team_7_48101_990001_a.pdf", "")]);
    let marks = |line: &str| {
        desk.write(
            "out/overrides.csv",
            format!("student,id,mark,comment\n{line}"),
        );
        (
            desk.said(CLASS),
            rows(&desk.read("out/grades.csv")).split_off(2),
        )
    };
    let (said, none) = marks("team_7,,80,");
    assert!(
        said.contains("user 7 or 48101") && none.is_empty(),
        "{said}"
    );
    let (said, one) = marks("team_7,48101,80,");
    assert!(!said.contains("by hand"), "{said}");
    assert_eq!(one, [["team_7", "48101", "", "", "", "80"]]);
}

fn moodle() -> Desk {
    Desk::with(&[
        ("class/Ann_Lee_21_assignsubmission_file/row.py", RIGHT),
        ("class/Bob_22_assignsubmission_file_/a&b.pdf", ""),
        ("class/Team A_23_assignsubmission_file/a.pdf", ""),
        (
            "out/overrides.csv",
            "student,id,mark,comment\nTeam A,23,87.5,\"A < B,\nwell done\"\n",
        ),
    ])
}

#[test]
fn moodle_takes_each_students_feedback_by_its_folder() {
    let desk = moodle();
    assert_has(&desk.said(CLASS), "Ready to upload:\n  no marks yet");
    let files = feedback_zip(&desk);
    let taken = Vec::from_iter(
        files
            .iter()
            .map(|(name, _)| moodle_participant(name).unwrap()),
    );
    assert_eq!(
        taken,
        [21, 22, 23].map(|id| (id, "assignsubmission_file".to_owned()))
    );
    assert_eq!(files[1].0, "Bob_22_assignsubmission_file_/feedback.txt");
    assert_eq!(text(&files[1].1), desk.read("out/feedback/Bob_22.txt"));
}

#[test]
fn what_is_no_worksheet_is_refused_before_any_check() {
    let desk = moodle();
    desk.write("plain/ann.pdf", "");
    let header = "Identifier,Full name,Grade,Scale,Last modified (grade)\n";
    for (class, sheet, expected) in [
        ("class", String::new(), "it has no headings"),
        (
            "class",
            format!("{header}Ann,Lee,,100,-"),
            "line 2 does not begin with an identifier",
        ),
        (
            "class",
            format!("{header}Participant 21,Ann,,No Yes,-"),
            "grade type to Point",
        ),
        ("plain", String::new(), "needs Moodle's own download"),
    ] {
        desk.write("sheet.csv", sheet);
        let outcome = desk.run(&format!(
            "grade {class} --kata jump --output new --worksheet sheet.csv"
        ));
        assert_has(&outcome.stderr, expected);
        assert!(outcome.status == 2 && !desk.path("new").exists());
    }
}

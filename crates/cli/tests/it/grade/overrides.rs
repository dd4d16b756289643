//! Nothing that an instructor wrote is lost.

use std::fs;

use serde_json::json;

use crate::classes::{Desk, RIGHT, any_zero_wins, assert_has, column, slip, zip};

const HEADER: &str = "student,id,mark,comment\n";
const CLASS: &str = "class --kata row-puzzle";

/// Students whom no check has to wait for.
fn by_hand() -> Desk {
    let owners = ["Ann Lee_007", "Zoë_1234567890123", "Zoë_9"];
    Desk::with(&owners.map(|owner| (format!("class/{owner}_assignsubmission_file/a.pdf"), "")))
}

#[test]
fn a_mark_and_a_comment_reach_every_report() {
    let desk = Desk::with(&[("class/ann.py", RIGHT), ("class/zed.pdf", "")]);
    assert_has(&desk.said(CLASS), "overrides.csv:\n  zed: ");
    let blank = "\u{feff}student,id,mark,comment,call\r\nann,,,,\r\nzed,,,,\r\n";
    assert_eq!(desk.read("out/overrides.csv"), blank);
    desk.write(
        "out/overrides.csv",
        format!("{HEADER}ann,,60,\nzed,,87.25,Well <done>\n"),
    );
    let said = desk.said(CLASS);
    assert_has(&said, "ann: from 100 to 60; set in overrides.csv");
    assert_has(&said, "zed: from no mark to 87.25; set in overrides.csv");
    assert!(!said.contains("by hand"), "{said}");

    let results = desk.grade(CLASS);
    assert_eq!(column(&results, "score"), json!([60.0, 87.25]));
    assert_eq!(column(&results, "automatic_score"), json!([100.0, null]));
    for report in ["grades.csv", "junit.xml", "report.html", "feedback/zed.txt"] {
        let text = desk.read(&format!("out/{report}"));
        assert_has(&text, "87.25");
        assert_has(
            &text,
            if report.ends_with("ml") {
                "Well &lt;done&gt;"
            } else {
                "Well <done>"
            },
        );
    }
    desk.write("out/overrides.csv", blank);
    assert_has(
        &desk.said(CLASS),
        "ann: from 60 to 100; the override was removed",
    );
}

#[test]
fn it_is_read_as_spreadsheets_save_it_and_only_ever_added_to() {
    let tabs = "\u{feff}student\tid\tmark\tcomment\r\nZoë\t1234567890123\t87,5\tGut, schön\r\nAnn Lee\t7\t0\t";
    let forms: [Vec<u8>; 5] = [
        "student,id,mark,comment\nAnn Lee,007,0,\nZoë,1234567890123,87.50,Gut, schön".into(),
        "\u{feff}Lab 7,,,,\r\n,,,,\r\nMark,Comment,Student,ID,Note\r\"87,5\",\"Gut, schön\",Zo?,1234567890123,x\r 0 ,,ann  lee,,\r".into(),
        "sep=;\r\nstudent;id;mark;comment\r\nAnn Lee;7,00;0,00;\r\nZoë;1234567890123;87,5;Gut, schön\r\nZoë;9;;\r\n".into(),
        "\"student\";\"id\";\"mark\";\"comment\"\n\"Ann Lee\";7,0E+00;0;\n\"Zoë\";1234567890123;87,5;\"Gut, schön\"\n".into(),
        tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for form in forms {
        let desk = by_hand();
        desk.write("out/overrides.csv", &form);
        desk.write("class/new.pdf", "");
        let results = desk.grade(CLASS);
        assert_eq!(column(&results, "score"), json!([0.0, null, 87.5, null]));
        assert_eq!(results[2]["comment"], "Gut, schön");
        let added_to = fs::read(desk.path("out/overrides.csv")).unwrap();
        assert!(added_to.starts_with(&form) && added_to.len() > form.len());
        assert_eq!(desk.grade(CLASS), results);
        assert_eq!(fs::read(desk.path("out/overrides.csv")).unwrap(), added_to);
    }
}

#[test]
fn a_line_that_cannot_be_used_is_named_and_nothing_is_written() {
    let desk = by_hand();
    let text = format!("{HEADER}\nAnn Lee,7,good,\n");
    desk.write("out/overrides.csv", &text);
    let outcome = desk.run(&format!("grade {CLASS} --output out"));
    assert_has(&outcome.stderr, "line 3 (Ann Lee): the mark \"good\"");
    assert_eq!((outcome.status, desk.read("out/overrides.csv")), (2, text));
    assert!(!desk.path("out/grades.csv").exists());
    desk.write("out/overrides.csv", format!("{HEADER}Gone,5,50,\n"));
    assert_has(&desk.said(CLASS), "were not used:\n  line 2 (Gone)");
}

#[test]
fn an_override_is_flagged_from_when_the_files_change_until_it_is_edited() {
    let desk = Desk::with(&[("class/zed.pdf", "one"), ("class/ann.pdf", "")]);
    let is_flagged = |line| desk.grade(line)[1]["override_outdated"] == true;
    desk.grade(CLASS);
    desk.write("out/overrides.csv", format!("{HEADER}zed,,50,\n"));
    desk.write("same.zip", zip(&[("zed.pdf", "one"), ("ann.pdf", "")]));
    assert!(!is_flagged(CLASS) && !is_flagged("same.zip --kata jump"));

    desk.write("class/zed.pdf", "two");
    assert_has(&desk.said(CLASS), "  zed: The files changed after");
    assert!(is_flagged(CLASS));
    assert_has(&desk.read("out/report.html"), "The files changed after");
    desk.write("out/overrides.csv", format!("{HEADER}zed,,50,Seen\n"));
    assert!(!is_flagged(CLASS));
}

#[test]
fn a_rerun_says_whose_marks_changed_and_why() {
    let desk = Desk::with(&[
        ("class/ann/a.pdf", ""),
        ("class/bob.pdf", ""),
        ("ten.toml", "points = 10"),
    ]);
    assert!(!desk.said(CLASS).contains("changed"));
    desk.write("class/ann/a.py", RIGHT);
    fs::rename(desk.path("class/bob.pdf"), desk.path("class/cy.pdf")).unwrap();
    let expected = "These marks changed since the last run:\n  \
                    ann: from no mark to 100; the files changed\n  \
                    cy: no mark; new since the last run\n  \
                    bob: had no mark; no longer in the download\n";
    assert_has(&desk.said(CLASS), expected);
    assert!(!desk.said(CLASS).contains("marks changed"));
    let said = desk.said("class --settings ten.toml");
    assert_has(&said, "ann: from 100 to 10; the settings changed\n");
}

#[test]
fn files_that_were_edited_or_are_not_ours_are_kept() {
    let desk = Desk::with(&[
        ("class/ann.pdf", ""),
        ("class/zed.pdf", ""),
        ("out/grades.csv", "Student,Lab1,Midterm"),
    ]);
    assert_has(&desk.said(CLASS), "grades.csv is now kept/grades-1.csv");
    let edited = desk.read("out/grades.csv").replace("zed,,,", "zed,,87.25,");
    desk.write("out/grades.csv", &edited);
    desk.write("out/feedback/ann.txt", "Well done");
    desk.write("out/feedback/zed.txt", "Has left");
    fs::remove_file(desk.path("class/zed.pdf")).unwrap();
    assert_has(
        &desk.said(CLASS),
        "feedback/ann.txt is now kept/feedback/ann-1.txt",
    );
    for (name, text) in [
        ("grades-1.csv", "Student,Lab1,Midterm"),
        ("grades-2.csv", &edited),
        ("feedback/ann-1.txt", "Well done"),
        ("feedback/zed-1.txt", "Has left"),
    ] {
        assert_eq!(desk.read(&format!("out/kept/{name}")), text);
    }
    desk.write("class/bob.pdf", "");
    assert!(!desk.said(CLASS).contains("kept"));
}

#[test]
fn feedback_leads_with_the_mark_and_the_comment_and_has_no_other_points() {
    let desk = Desk::with(&[("class/ann.py", slip(RIGHT, "in seen:", "in seen"))]);
    assert_has(&desk.said(CLASS), "  ann: It does not compile");
    desk.write("out/overrides.csv", format!("{HEADER}ann,,85,A colon.\n"));
    assert!(!desk.said(CLASS).contains("by hand"));
    assert!(!desk.read("out/report.html").contains("by hand"));
    let feedback = desk.read("out/feedback/ann.txt");
    let (lead, rest) = feedback.split_once("A colon.").unwrap();
    assert!(
        lead.contains("85 of 100") && !lead.contains("FAIL"),
        "{lead}"
    );
    assert!(rest.contains("FAIL") && !rest.contains("0 of "), "{rest}");
}

#[test]
fn a_call_settles_one_student_and_its_errors_reach_only_the_instructor() {
    let odd = |source: &str| {
        let call = "def play(settings):\n    return walk(settings['row'])\n";
        format!("{}\n{call}", source.replace("row_puzzle", "walk"))
    };
    let desk = Desk::with(&[
        ("class/ann.py", RIGHT.to_owned()),
        ("class/bob.py", odd(&any_zero_wins())),
    ]);
    let give = |call: &str| {
        desk.write(
            "out/overrides.csv",
            format!("student,id,mark,comment,call\nbob,,,,{call}\n"),
        )
    };
    for bad in ["play({row},,)", "nowhere({row})"] {
        give(bad);
        assert_has(&desk.said(CLASS), "overrides.csv:\n  bob: ");
        assert_eq!(column(&desk.grade(CLASS), "score"), json!([100.0, null]));
        let feedback = desk.read("out/feedback/bob.txt");
        assert_has(&feedback, "nothing against your solution");
        assert!(
            !feedback.contains("nowhere") && !feedback.contains(",,"),
            "{feedback}"
        );
    }
    give("play(dict(row={row}))");
    assert_has(&desk.said(CLASS), "; the call changed");
    assert!(!desk.said(CLASS).contains("by hand"));
    let feedback = desk.read("out/feedback/bob.txt");
    assert!(
        feedback.contains("FAIL") && !feedback.contains(" --") && !feedback.contains("[variant]"),
        "{feedback}"
    );

    desk.write("class/bob.py", odd(RIGHT));
    let bob = &desk.grade(CLASS)[1];
    assert_eq!(
        (&bob["score"], &bob["call"]["basis"]),
        (&json!(100.0), &json!("declared"))
    );
    assert!(bob["override_outdated"].is_null());
}

#[test]
fn the_instructor_is_offered_a_call_and_the_student_no_flag() {
    let unsaid = "def row_puzzle(row, at, left, right):\n    return left > right or row_puzzle(row, at + row[at], left + 1, right)\n";
    let desk = Desk::with(&[("class/ann.py", unsaid), ("class/bob.py", "x = 1\n")]);
    assert_has(&desk.said(CLASS), "under call: row_puzzle(");
    for name in ["ann", "bob"] {
        let feedback = desk.read(&format!("out/feedback/{name}.txt"));
        assert!(!feedback.contains(" --"), "{feedback}");
    }
}

#[test]
fn namesakes_without_ids_are_told_apart() {
    let record = |n| format!("submission_{n}:\n  :submitters:\n  - :name: Ann\n");
    let desk = Desk::with(&[1, 2].map(|n| (format!("class/submission_{n}/a.pdf"), "")));
    desk.write("class/submission_metadata.yml", record(1) + &record(2));
    desk.grade(CLASS);
    for file in [
        "grades.csv",
        "overrides.csv",
        "junit.xml",
        "feedback/Ann_submission_2.txt",
    ] {
        assert_has(&desk.read(&format!("out/{file}")), "submission_2");
    }
}

//! Nothing that an instructor wrote is lost.

use std::fs;

use serde_json::json;

use crate::classes::{Desk, RIGHT, assert_has, column, zip};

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
    desk.grade(CLASS);
    let blank = "\u{feff}student,id,mark,comment\r\nann,,,\r\nzed,,,\r\n";
    assert_eq!(desk.read("out/overrides.csv"), blank);
    desk.write(
        "out/overrides.csv",
        format!("{HEADER}ann,,60,\nzed,,87.25,Well <done>\n"),
    );
    let said = desk.said(CLASS);
    assert_has(&said, "ann: from 100 to 60; set in overrides.csv");
    assert_has(&said, "zed: from no mark to 87.25; set in overrides.csv");
    assert!(!said.contains("have no mark"), "{said}");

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
        b"sep=;\r\nstudent;id;mark;comment\r\nAnn Lee;7,00;0,00;\r\nZo\xeb;1234567890123;87,5;Gut, sch\xf6n\r\nZo\xeb;9;;\r\n".into(),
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
    for (lines, expected) in [
        (
            "Ann Lee,7,good,",
            "line 3 (Ann Lee): the mark \"good\" is not a number",
        ),
        ("Ann Lee,7,-1,", "is not a number"),
        ("Ann Lee,7,NaN,", "is not a number"),
        ("Ann Lee,7,85%,", "is not a number"),
        ("Ann Lee,7,1.000,", "is not a number"),
        (
            "Ann Lee,7,100.5,",
            "line 3 (Ann Lee): the mark 100.5 is over the 100 points",
        ),
        ("Ann Lee,7,87,5,", "write 87.5"),
        (
            "Ann Lee,7,1,\nAnn Lee,7,2,",
            "line 4 (Ann Lee): line 3 is for the same student",
        ),
        (
            "Ann Lee,9,1,",
            "the name is one student's and the id another's",
        ),
        ("Ann Lee,8,1,", "the student of that name has another id"),
        ("Zoë,,1,", "it fits several students"),
        (
            "Ann Lee,7,1,\"Good\nZoë,9,2,",
            "line 3: a quotation mark is not closed",
        ),
    ] {
        let text = format!("{HEADER}\n{lines}\n").replace('\n', "\r\n");
        desk.write("out/overrides.csv", &text);
        let outcome = desk.run(&format!("grade {CLASS} --output out"));
        assert_has(&outcome.stderr, expected);
        assert_eq!((outcome.status, desk.read("out/overrides.csv")), (2, text));
        assert!(!desk.path("out/grades.csv").exists());
    }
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
    assert_has(&desk.said(CLASS), "to clear this:\n  zed\n");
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
                    cy: no mark; new in the download\n  \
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

//! Moodle's worksheet: each mark reaches its own row, and nothing entered in Moodle is lost.

use super::uploads::rows;
use crate::classes::{Desk, RIGHT, assert_has};

const ENGLISH: &str = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,\
                       Last modified (submission),Last modified (grade),Feedback comments";
const GERMAN: &str = "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Zuletzt geändert";
const WHEN: &str = "\"Donnerstag, 9. Oktober 2025, 15:22 Uhr\"";

/// Each of `owners` has the mark paired with them, and no check to wait for.
fn marked(owners: &[(&str, u8, u8)]) -> Desk {
    let folder =
        |(name, id, _): &(&str, u8, u8)| format!("class/{name}_{id}_assignsubmission_file/a.pdf");
    let desk = Desk::with(&Vec::from_iter(owners.iter().map(|it| (folder(it), ""))));
    let lines = owners
        .iter()
        .map(|(name, id, mark)| format!("{name},{id},{mark},\n"));
    desk.write(
        "out/overrides.csv",
        format!("student,id,mark,comment\n{}", String::from_iter(lines)),
    );
    desk
}

/// What the command said, and the rows that go back.
fn fill(desk: &Desk, sheet: &str) -> (String, Vec<Vec<String>>) {
    desk.write("sheet.csv", sheet.replace("WHEN", WHEN));
    let said = desk.said("class --kata row-puzzle --worksheet sheet.csv");
    (said, rows(&desk.read("out/worksheet.csv")).split_off(1))
}

/// Each row's name and its cell in one column.
fn cells(rows: &[Vec<String>], at: usize) -> Vec<String> {
    Vec::from_iter(rows.iter().map(|row| format!("{} {}", row[1], row[at])))
}

#[test]
fn a_team_is_found_by_its_group_as_the_download_spells_it_or_not_at_all() {
    let people = "Participant 7,Ann,Submitted,Team_B: 2,Team A,,100,Yes,WHEN,-\n\
                  Participant 8,Bob,Submitted,Team_A,,,100,Yes,WHEN,-\n\
                  Participant 9,Cy,Submitted,Team_C,,,100,Yes,WHEN,-\n\
                  Participant 10,Di,Submitted,Team C,,,100,Yes,WHEN,-\n";
    for header in [ENGLISH, GERMAN] {
        let desk = marked(&[("Team A", 7, 70), ("Team B 2", 8, 80), ("Team C", 9, 90)]);
        let marker = if header == ENGLISH {
            "Group,Marker"
        } else {
            "Gruppe,Bewerter"
        };
        let header = header.replace("Status", &format!("Status,{marker}"));
        let (said, rows) = fill(&desk, &format!("{header}\n{people}"));
        assert_eq!(cells(&rows, 5), ["Ann 80", "Bob 70"]);
        assert_has(&said, "  Team C (9): No row");
        assert!(!desk.path("out/feedback.zip").exists());
        assert_has(&said, "  Cy (Participant 9): Moodle has a submission");
    }
}

#[test]
fn a_marker_is_no_team_and_a_number_alone_is_no_student() {
    let people = "Participant 11,\"Lee, Ánn\",Submitted,Tutor,,100,Yes,WHEN,-\n\
                  Participant 12,Bob,No submission,Tutor,,100,Yes,-,-\n\
                  Participant 13,Tutor,Submitted,,,100,Yes,WHEN,-\n";
    for header in [ENGLISH, GERMAN] {
        let desk = marked(&[("Ann Lee", 11, 40), ("Other", 12, 50), ("Tutor", 13, 99)]);
        let header = header.replace("Status", "Status,Marker");
        let (said, rows) = fill(&desk, &format!("{header}\n{people}"));
        assert_eq!(cells(&rows, 4), ["Lee, Ánn 40", "Tutor 99"]);
        assert!(
            said.contains("Other (12): No row") && !said.contains("Bob"),
            "{said}"
        );
        assert!(said.find("worksheet.csv first").unwrap() < said.find("feedback.zip").unwrap());
    }
}

#[test]
fn beyond_english_only_a_column_that_is_surely_the_comments_is_written() {
    let desk = marked(&[("Ann", 1, 50)]);
    for (headings, rest, width) in [
        ("", "", 8),
        (",Notizen", ",ask", 8),
        (",Kommentar,Notizen", ",,ask", 9),
    ] {
        let row = format!("Teilnehmer/in1,Ann,Abgegeben,,\"7,50\",Ja,WHEN,WHEN{rest}");
        let (said, rows) = fill(&desk, &format!("{GERMAN}{headings}\n{row}"));
        assert_has(&said, "scaled from 100 points to Moodle's maximum of 7.5");
        assert_eq!((rows[0].len(), &*rows[0][3]), (width, "3,75"));
        assert_eq!(rows[0][7], WHEN.trim_matches('"'));
        assert_eq!(rows[0][width - 1].contains("Feedback"), width == 9);
    }
}

#[test]
fn what_the_teacher_entered_stays_and_what_we_sent_is_replaced() {
    let desk = Desk::with(&[("class/Ann_1_assignsubmission_file/a.py", RIGHT)]);
    let sheet = |grade: &str, comment: &str| {
        format!("{ENGLISH}\nParticipant 1,Ann,Submitted,{grade},100.00,Yes,WHEN,-,\"{comment}\"")
    };
    let ours = "Feedback on the code: Every check passed.";
    assert_eq!(
        fill(&desk, &sheet("", "")).1[0][8],
        format!("<p>{ours}</p>")
    );
    let typed = format!("Use a<b. {ours} See me.");
    assert!(fill(&desk, &sheet("100.00", &typed)).1.is_empty());

    let (said, rows) = fill(&desk, &sheet("93.00", &typed));
    assert!(
        rows.is_empty() && said.contains("Ann (1): Moodle has the grade 93.00"),
        "{said}"
    );

    desk.write(
        "out/overrides.csv",
        "student,id,mark,comment\nAnn,1,95,A & B",
    );
    for old in ["93.00", "100.00"] {
        let (said, rows) = fill(&desk, &sheet(old, &typed));
        assert_has(&said, &format!("Ann (1): 95 replaces Moodle's {old}"));
        let (theirs, new) = rows[0][8].split_once("Feedback on the code: ").unwrap();
        assert_eq!(
            (&*rows[0][3], theirs),
            ("95", "<p>Use a&lt;b.  See me.</p> <p>")
        );
        assert!(
            new.starts_with(
                "From your instructor: A &amp; B | Your instructor set the mark to 95."
            ) && !said.contains("by hand"),
            "{said}"
        );
    }
    assert!(fill(&desk, &sheet("97.00", &typed)).1.is_empty());
}

#[test]
fn odd_rows_are_reported_and_one_who_handed_in_nothing_can_be_marked() {
    let desk = marked(&[("Ann", 1, 50)]);
    desk.write("class/Bob_2_assignsubmission_file/a.pdf", "");
    let sheet = format!(
        "{ENGLISH}\nParticipant 1,Ann,Submitted for grading,,100,No,WHEN,-,\n\
         Participant 2,Bob,Draft (not submitted),,100,Yes,WHEN,-,\n\
         Participant 3,Cy,Submitted for grading,,100,Yes,WHEN,-,\n\
         Participant 4,Di,No submission,60,100,Yes,-,-,On paper\n\
         Participant 5,Ed,No submission,,100,Yes,-,-,\n"
    );
    let (said, rows) = fill(&desk, &sheet);
    assert!(
        rows.is_empty() && !said.contains("Di ") && !said.contains("Ed "),
        "{said}"
    );
    for part in [
        "Ann (1): Moodle has locked",
        "as a draft",
        "Cy (Participant 3): ",
    ] {
        assert_has(&said, part);
    }
    let overrides = desk.read("out/overrides.csv");
    desk.write(
        "out/overrides.csv",
        overrides
            .replace("Ed,5,,", "Ed,5,0,")
            .replace("Cy,3,,", "Cy,3,9,"),
    );
    let (said, rows) = fill(&desk, &sheet);
    assert_eq!(cells(&rows, 3), ["Cy 9", "Ed 0"]);
    assert!(!said.contains("Participant 3"), "{said}");
}

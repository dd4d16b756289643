//! How lines are read, and which stop the run.

use super::{Override, Overrides};
use crate::layout::Student;

const HEADER: &str = "student,id,mark,comment,call\n";

/// What the file says of Ann Lee (7), two named Zoë (9 and 1234567890123), and Bo, who has no id.
fn read(bytes: impl Into<Vec<u8>>) -> Result<([Override; 4], Vec<String>), String> {
    let class = [
        ("Ann Lee", "7"),
        ("Zoë", "9"),
        ("Zoë", "1234567890123"),
        ("Bo", ""),
    ];
    let students = class.map(|(name, id)| Student {
        name: name.to_owned(),
        id: Some(id.to_owned()).filter(|id| !id.is_empty()),
        submission: format!("submission_{id}1"),
        ..Student::default()
    });
    let overrides = Overrides::parse(bytes.into(), &students, 100.0)?;
    Ok(([0, 1, 2, 3].map(|at| overrides.of(at)), overrides.strangers))
}

#[test]
fn a_line_that_cannot_be_used_is_named() {
    let open = "a quotation mark is not closed";
    for (lines, expected) in [
        ("Ann Lee,7,good,", "the mark \"good\" is not a number"),
        ("Ann Lee,7,-1,", "is not a number"),
        ("Ann Lee,7,NaN,", "is not a number"),
        ("Ann Lee,7,85%,", "is not a number"),
        ("Ann Lee,7,1.000,", "is not a number"),
        ("Ann Lee,7,100.5,", "the mark 100.5 is over the 100 points"),
        ("Ann Lee,7,87,5,", "write 87.5"),
        (
            "Ann Lee,7,1,\nAnn Lee,7,2,",
            "line 3 is for the same student",
        ),
        (
            "Ann Lee,9,1,",
            "the name is one student's and the id another's",
        ),
        ("Ann Lee,8,1,", "the student of that name has another id"),
        ("Zoë,,1,", "it fits several students"),
        (
            "Ann Lee,7,1,Good, but late (again),",
            "put the comment in quotes",
        ),
        ("Ann Lee,40", "too few cells"),
        ("Bo,40", "too few cells"),
        ("Ann Lee,7,1,\"Good", open),
        ("Ann Lee,7,1,\"Good\nZoë,9,2,", open),
        ("Ann Lee,7,1,\"Good\nGone,5,2,\"Copied, sadly\"", open),
        ("Ann Lee,7,1,\"Good\nZoë,9,2,Copied\"", open),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let error = read(format!("{HEADER}\n{lines}").replace('\n', end)).unwrap_err();
            assert!(
                error.contains(expected) && error.contains("line 3"),
                "{lines}: {error}"
            );
        }
    }
}

#[test]
fn a_code_page_is_refused_rather_than_guessed() {
    let error = read(b"student;id;mark;comment\r\nAnn Lee;7;80;sch\xf6n\r\n").unwrap_err();
    assert!(
        error.starts_with("line 2 ") && error.contains("CSV UTF-8"),
        "{error}"
    );
}

#[test]
fn a_line_above_the_headings_counts_and_a_title_does_not() {
    let text = format!(
        "Lab 7,term 2,by Dr Roy\nAnn Lee,7,40,\"Late,\nand short\"\nGone,5,3\n{HEADER}Bo,,70"
    );
    let ([ann, .., bo], strangers) = read(text).unwrap();
    assert_eq!((ann.mark, bo.mark), (Some(40.0), Some(70.0)));
    assert_eq!(ann.comment.as_deref(), Some("Late,\nand short"));
    assert_eq!(strangers, ["line 4 (Gone)"]);
}

#[test]
fn a_call_is_read_bare_quoted_or_as_check_suggests_it() {
    for cell in [
        "f({row}, {start})",
        "\"f({row}, {start})\"",
        "--call 'f({row}, {start})'",
    ] {
        let ([ann, ..], _) = read(format!("{HEADER}Ann Lee,7,,Fine,{cell}")).unwrap();
        assert_eq!(ann.call.as_deref(), Some("f({row}, {start})"));
    }
}

#[test]
fn nobody_inherits_the_line_of_a_namesake_who_left() {
    for lines in [
        "Bo,submission_2,35,",
        "Bo,bo.py,35,\nBo,Bo.py,,",
        "Ann Lee,1.2E+13,35,\nAnn Lee,7,,",
    ] {
        let (said, strangers) = read(format!("{HEADER}{lines}")).unwrap();
        assert!(
            said.iter().all(Override::is_blank) && strangers.len() == 1,
            "{lines}"
        );
    }
    let ([.., bo], _) = read(format!("{HEADER}Bo,submission_1,35,")).unwrap();
    assert_eq!(bo.mark, Some(35.0));
}

//! A result as a student reads it.

use std::fmt::Write;

use crate::Graded;

/// The checker's report, followed by the marks if there are any.
pub fn text(result: &Graded, colour: bool) -> String {
    let mut text = result.report.text(colour);
    let Some(marks) = &result.marks else {
        return text;
    };
    let _ = match marks.score {
        Some(score) => writeln!(text, "\nMark: {score} of {}", marks.max_score),
        None => writeln!(text, "\nNo mark was given. This is not a zero."),
    };
    for group in &marks.groups {
        let title = group.name.title(result.report.kata);
        let _ = writeln!(
            text,
            "  {title:<17}{:>6} of {}",
            group.score, group.max_score
        );
    }
    text
}

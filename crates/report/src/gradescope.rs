//! Gradescope's `results.json`.

use std::io::{self, Write};

use rowpuzzle_exercise::{DetailKind, Test};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::graded::Graded;
use crate::printable::clip;
use crate::report::Verdict;
use crate::scheme::to_cents;
use crate::test_lines::title;
use crate::text::text;

/// Gradescope's own limit is not documented; other graders refuse results of 100 kB.
const FEEDBACK_BYTES: usize = 20_000;

const NOT_A_MARK: &str = "This submission could not be checked, so the 0 is not a mark. \
                          Read the reason below; if you cannot fix it, tell your instructor.";

/// When students see their results, in Gradescope's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// At once.
    Visible,
    /// Never.
    Hidden,
    /// After the due date, or the late due date if there is one.
    AfterDueDate,
    /// Once the instructor publishes the grades.
    AfterPublished,
}

/// Writes one line of JSON. Several results, one for each kata found, share the points equally.
pub fn gradescope(
    out: &mut impl Write,
    results: &[Graded],
    visibility: Option<Visibility>,
) -> io::Result<()> {
    let share = 1.0 / results.len().max(1) as f64;
    let exercises = || results.iter().flat_map(Graded::exercises);
    // A part with no mark leaves the others theirs.
    let earned = |result: &Graded| {
        let parts = result.parts.iter().filter_map(Graded::score);
        result.score().unwrap_or_else(|| parts.sum())
    };
    let earned: f64 = results.iter().map(earned).sum();
    let is_unmarked = results.iter().any(|result| result.score().is_none());
    let has_failed = results.iter().any(|it| it.verdict() == Verdict::Fail);
    let rounding = |result: &Graded| result.marks.as_ref()?.rounding;
    let rounding = results.iter().filter_map(rounding).map(|points| {
        json!({"name": "Rounding", "score": to_cents(points * share), "max_score": 0, "status": "passed"})
    });
    let tests = exercises().flat_map(|result| tests(result, share));
    let mut document = json!({
        "score": to_cents(earned * share),
        "output": match (is_unmarked, has_failed) {
            (true, _) => NOT_A_MARK,
            (_, true) => "Something is wrong: read the feedback below.",
            _ => "Every check passed.",
        },
        // The default for `output` renders HTML, and students' text must stay text.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests.chain(rounding).collect::<Vec<_>>(),
    });
    if let Some(visibility) = visibility {
        document["visibility"] = json!(visibility);
    }
    writeln!(out, "{document}")
}

fn tests(result: &Graded, share: f64) -> Vec<Value> {
    let kata = result.report.kata;
    let name = |title: &str| kata.map_or(title.to_owned(), |kata| format!("{kata}: {title}"));
    let status = |passed| if passed { "passed" } else { "failed" };
    // A student cannot check again with `--call`.
    let mut shown = result.clone();
    for finding in &mut shown.report.findings {
        (finding.details).retain(|it| it.kind != DetailKind::Instructor);
    }
    let mut tests = vec![json!({
        "name": name("Feedback"),
        "score": 0,
        "max_score": 0,
        "status": status(result.verdict() == Verdict::Pass),
        "output": clip(&text(&shown, false), FEEDBACK_BYTES),
    })];
    let lines = result.marks.iter().flat_map(|marks| &marks.lines);
    tests.extend(lines.map(|line| {
        let wanted = |test: Test| format!("A solution passes if it {}.", test.description());
        json!({
            "name": name(&title(line.test, line.group, kata)),
            "score": to_cents(line.score * share),
            "max_score": to_cents(line.max_score * share),
            "status": status(line.passed),
            "output": line.test.map(wanted).unwrap_or_default(),
        })
    }));
    tests
}

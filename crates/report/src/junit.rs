//! JUnit XML, which CI systems show: one test case a result.

use std::collections::HashMap;
use std::io::{self, Write};

use minijinja::context;
use minijinja::value::Serde;

use crate::graded::{Graded, count};
use crate::printable::{clip, printable_lines};
use crate::report::Verdict;
use crate::templates::Templates;
use crate::text::text;

/// GitLab refuses a file of 30 MB; this leaves room for the escapes.
const ALL_TEXT_BYTES: usize = 12_000_000;

/// Writes `junit.xml`, or the output of `check --format junit`. An unchecked submission is an
/// error, so that it never reads as passed.
pub fn junit(out: &mut impl Write, results: &[Graded]) -> io::Result<()> {
    let mut seen = HashMap::<_, usize>::new();
    let limit = ALL_TEXT_BYTES / results.len().max(1);
    let case = |result: &Graded| {
        let (kata, result) = (result.report.kata, &result.for_student());
        let mut name = legal(&result.label());
        // GitLab drops a case whose names repeat another's.
        let repeats = seen.entry((kata, name.clone())).or_default();
        *repeats += 1;
        if *repeats > 1 {
            name = format!("{name} #{repeats}");
        }
        context! {
            name,
            class => kata.map_or("rowpuzzle".to_owned(), |kata| format!("rowpuzzle.{kata}")),
            verdict => result.verdict().name(),
            fault => Serde(result.failures().next().map(|finding| finding.fault)),
            reason => legal(&clip(result.reason(), 500)),
            text => legal(&clip(&text(result, false), limit)),
        }
    };
    let values = context! {
        cases => results.iter().map(case).collect::<Vec<_>>(),
        failures => count(results, Verdict::Fail),
        errors => count(results, Verdict::Unchecked),
    };
    let templates = Templates::new(&[("junit.xml", include_str!("junit.xml"))])?;
    templates.render(out, "junit.xml", values)
}

/// XML 1.0 forbids some characters even when escaped, and Jenkins then rejects the whole file.
fn legal(text: &str) -> String {
    printable_lines(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

//! The class in a few figures.

use std::fmt;

use rowpuzzle_report::{Graded, Verdict, count, printable};

use crate::topic::Topic;

/// The terminal names this many students in a list; the report has them all.
const SHOWN: usize = 10;

/// What `grade` found. It displays as the few lines that the command prints.
#[derive(Debug)]
pub struct Summary {
    pub(crate) results: Vec<Graded>,
    /// How many results were taken from an earlier run.
    pub reused: usize,
}

/// The mean and the median of those who have a mark, to one decimal place.
pub(crate) fn averages(results: &[Graded]) -> Option<(f64, f64)> {
    let mut scores: Vec<f64> = results.iter().filter_map(Graded::score).collect();
    scores.sort_by(f64::total_cmp);
    let count = scores.len();
    let median = f64::midpoint(*scores.get(count / 2)?, scores[(count - 1) / 2]);
    let mean = scores.iter().sum::<f64>() / count as f64;
    let rounded = |value: f64| (value * 10.0).round() / 10.0;
    Some((rounded(mean), rounded(median)))
}

pub(crate) fn students(count: usize) -> String {
    format!("{count} student{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results = &self.results;
        let [passed, failed, unchecked] =
            [Verdict::Pass, Verdict::Fail, Verdict::Unchecked].map(|v| count(results, v));
        let total = students(results.len());
        write!(
            out,
            "{total}: {passed} passed, {failed} failed, {unchecked} unchecked."
        )?;
        if let Some((mean, median)) = averages(results) {
            write!(out, " Mean mark {mean}, median {median}.")?;
        }
        writeln!(out)?;
        if let Some((topic, who)) = Topic::tally(results).first() {
            let who = students(who.len());
            writeln!(
                out,
                "Commonest fault: {} ({who}). {}",
                topic.title, topic.about
            )?;
        }
        list(
            out,
            "These hold more than one solution; see that each is one student, and that the right one counted:",
            results
                .iter()
                .filter_map(|r| Some((r, r.several_solutions()?))),
        )?;
        let doubted = results.iter().map(|r| (r, r.doubts().join(" ")));
        list(
            out,
            "These have a mark that needs review:",
            doubted.filter(|(_, doubts)| !doubts.is_empty()),
        )?;
        let unmarked = results.iter().filter(|r| r.score().is_none());
        list(
            out,
            "These have no mark; look at them, and mark them in overrides.csv:",
            unmarked.map(|r| (r, r.reason())),
        )
    }
}

/// Students with a sentence on each, under a heading if there are any.
fn list<'a>(
    out: &mut fmt::Formatter<'_>,
    heading: &str,
    students: impl Iterator<Item = (&'a Graded, impl AsRef<str>)>,
) -> fmt::Result {
    let students: Vec<_> = students.collect();
    if !students.is_empty() {
        writeln!(out, "{heading}")?;
    }
    for (result, sentence) in students.iter().take(SHOWN) {
        writeln!(
            out,
            "  {}: {}",
            result.label(),
            printable(sentence.as_ref())
        )?;
    }
    if students.len() > SHOWN {
        writeln!(out, "  and {} more, in report.html", students.len() - SHOWN)?;
    }
    Ok(())
}

//! The class in a few figures.

use std::fmt;

use rowpuzzle_check::Verdict;
use rowpuzzle_intake::printable;

use crate::Graded;
use crate::topic::Topic;

/// The terminal names this many unchecked students; the report names all.
const UNCHECKED_SHOWN: usize = 10;

/// What `grade` found. It displays as the few lines that the command prints.
#[derive(Debug)]
pub struct Summary {
    pub(crate) results: Vec<Graded>,
    /// How many results were taken from an earlier run.
    pub reused: usize,
}

pub(crate) fn count(results: &[Graded], verdict: Verdict) -> usize {
    results.iter().filter(|r| r.verdict() == verdict).count()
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
        if unchecked > 0 {
            writeln!(out, "These have no mark; look at them by hand:")?;
        }
        let unmarked = results.iter().filter(|r| r.verdict() == Verdict::Unchecked);
        for result in unmarked.take(UNCHECKED_SHOWN) {
            writeln!(out, "  {}: {}", result.label(), printable(result.reason()))?;
        }
        if unchecked > UNCHECKED_SHOWN {
            writeln!(out, "  and {} more", unchecked - UNCHECKED_SHOWN)?;
        }
        Ok(())
    }
}

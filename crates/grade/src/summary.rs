//! The class in a few figures.

use rowpuzzle_report::{Graded, Verdict, count};

use crate::topic::Topic;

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

/// The first lines that the command prints.
pub(crate) fn figures(results: &[Graded]) -> String {
    let [passed, failed, unchecked] =
        [Verdict::Pass, Verdict::Fail, Verdict::Unchecked].map(|v| count(results, v));
    let total = students(results.len());
    let mut text = format!("{total}: {passed} passed, {failed} failed, {unchecked} unchecked.");
    if let Some((mean, median)) = averages(results) {
        text += &format!(" Mean mark {mean}, median {median}.");
    }
    let mut tied = Topic::tally(results, Topic::faults);
    let most = tied.first().map_or(0, |(_, who)| who.len());
    tied.retain(|(_, who)| who.len() == most);
    let titles = Vec::from_iter(tied.iter().map(|(topic, _)| &*topic.title)).join(", ");
    let most = students(most);
    match &tied[..] {
        [] => text + "\n",
        [(only, _)] => format!(
            "{text}\nCommonest fault: {titles} ({most}). {}\n",
            only.about
        ),
        _ => format!("{text}\nCommonest faults, tied: {titles} ({most} each).\n"),
    }
}

//! What the page says of the class as a whole.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, count, printable_lines, to_cents};

use super::parts::{anchor, percent};
use crate::class::Class;
use crate::summary::averages;
use crate::topic::Topic;

const VERDICTS: [(Verdict, &str); 3] = [
    (Verdict::Pass, "passed"),
    (Verdict::Fail, "failed"),
    (Verdict::Unchecked, "unchecked"),
];

/// Tenths of the points, and one more for full marks.
const BINS: usize = 11;

pub(super) fn view(class: &Class, settings: &Settings, results: &[Graded]) -> Value {
    let link = |position: usize| {
        let result = &results[position];
        let reason = printable_lines(result.reason());
        context! { anchor => anchor(position), name => result.name(), reason }
    };
    let tally = Topic::tally(results);
    let most = tally.first().map_or(1, |(_, students)| students.len());
    let topic = |(topic, students): &(Topic, Vec<usize>)| {
        context! {
            width => percent(students.len() as f64, most as f64),
            students => Value::from_iter(students.iter().copied().map(link)),
            ..Value::from(Serde(topic))
        }
    };
    let verdict = |(verdict, label)| {
        context! { name => Serde(verdict), label, count => count(results, verdict) }
    };
    let unchecked = (0..results.len()).filter(|&at| results[at].score().is_none());
    let (mean, median) = averages(results).unzip();
    let lecture = tally.iter().find(|(topic, _)| topic.is_misconception);
    let points = to_cents(settings.points);
    context! {
        style => include_str!("report.css"),
        title => settings.title(),
        kata => Vec::from_iter(settings.kata.iter().chain(&settings.katas).map(|kata| kata.name())).join(", "),
        layout => class.layout.name,
        total => results.len(),
        points => points.to_string(),
        verdicts => Value::from_iter(VERDICTS.map(verdict)),
        mean => mean.map(|mean| mean.to_string()),
        median => median.map(|median| median.to_string()),
        histogram => histogram(results, points),
        unchecked => Value::from_iter(unchecked.map(link)),
        lecture => lecture.or(tally.first()).map(topic),
        topics => Value::from_iter(tally.iter().map(topic)),
    }
}

fn histogram(results: &[Graded], points: f64) -> Value {
    let start = |bin: usize| to_cents(points * bin as f64 / 10.0);
    let mut counts = [0_usize; BINS];
    for score in results.iter().filter_map(Graded::score) {
        counts[(1..BINS).filter(|&bin| score >= start(bin)).count()] += 1;
    }
    let most = counts.into_iter().fold(1, usize::max);
    let bar = |(bin, count): (usize, usize)| {
        context! {
            count,
            start => start(bin).to_string(),
            height => percent(count as f64, most as f64).max(u32::from(count > 0)),
            range => match bin + 1 {
                BINS => "Full marks".to_owned(),
                next => format!("From {} to below {}", start(bin), start(next)),
            },
        }
    };
    counts.into_iter().enumerate().map(bar).collect()
}

//! What the page says of the class as a whole.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, count, printable, printable_lines, to_cents};

use super::parts::{BINS, anchor, bin, bin_start, percent};
use super::student::heading;
use crate::class::Class;
use crate::same_code;
use crate::summary::averages;
use crate::topic::Topic;

const VERDICTS: [(Verdict, &str); 3] = [
    (Verdict::Pass, "passed"),
    (Verdict::Fail, "failed"),
    (Verdict::Unchecked, "unchecked"),
];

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
    let doubted = |(position, result): (usize, &Graded)| {
        let mut doubts = result.doubts();
        doubts.extend(result.several_solutions().map(str::to_owned));
        let reason = printable(&doubts.join(" "));
        (!doubts.is_empty()).then(|| context! { reason, ..link(position) })
    };
    let alike = |group: Vec<usize>| Value::from_iter(group.into_iter().map(link));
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
        doubted => Value::from_iter(results.iter().enumerate().filter_map(doubted)),
        same_code => Value::from_iter(same_code::groups(results).into_iter().map(alike)),
        marks => Value::from_iter(results.iter().enumerate().map(|(at, one)| heading(at, one))),
        topics => Value::from_iter(tally.iter().map(topic)),
    }
}

fn histogram(results: &[Graded], points: f64) -> Value {
    let start = |bin: usize| bin_start(bin, points);
    let mut counts = [0_usize; BINS];
    for score in results.iter().filter_map(Graded::score) {
        counts[bin(score, points)] += 1;
    }
    let most = counts.into_iter().fold(1, usize::max);
    let bar = |(bin, count): (usize, usize)| {
        context! {
            count,
            start => start(bin).to_string(),
            height => percent(count as f64, most as f64).max(u32::from(count > 0)),
            range => match bin + 1 {
                BINS => "full marks".to_owned(),
                next => format!("{} to below {}", start(bin), start(next)),
            },
        }
    };
    counts.into_iter().enumerate().map(bar).collect()
}

//! What the page says of the class as a whole.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_report::Verdict::{self, Fail, Pass, Unchecked};
use rowpuzzle_report::{Graded, count, to_cents};

use super::parts::{BINS, anchor, bin, bin_start, percent};
use super::student::heading;
use crate::marked::Marked;
use crate::same_code;
use crate::summary::averages;
use crate::topic::Topic;
use crate::work::Work;

const VERDICTS: [(Verdict, &str); 3] =
    [(Pass, "passed"), (Fail, "failed"), (Unchecked, "unchecked")];

pub(super) fn view(marked: &Marked<'_>, work: &Work) -> Value {
    let (settings, results) = (marked.settings, &marked.results[..]);
    let link = |at: usize| context! { anchor => anchor(at), name => marked.members[at].student.distinct_name() };
    let bars = |topics| {
        let tally = Topic::tally(results, topics);
        let most = tally.first().map_or(1, |(_, students)| students.len());
        Value::from_iter(tally.iter().map(|(topic, students)| {
            context! {
                width => percent(students.len() as f64, most as f64),
                is_commonest => students.len() == most,
                students => Value::from_iter(students.iter().copied().map(link)),
                ..Value::from(Serde(topic))
            }
        }))
    };
    let verdict = |(verdict, label)| {
        context! { name => Serde(verdict), label, count => count(results, verdict) }
    };
    let (mean, median) = averages(results).unzip();
    let alike = |group: Vec<usize>| Value::from_iter(group.into_iter().map(link));
    let points = to_cents(settings.points);
    context! {
        style => include_str!("report.css"),
        title => settings.title(),
        kata => Vec::from_iter(settings.kata.iter().chain(&settings.katas).map(|kata| kata.name())).join(", "),
        layout => marked.class.layout.name,
        total => results.len(),
        points => points.to_string(),
        verdicts => Value::from_iter(VERDICTS.map(verdict)),
        mean => mean.map(|mean| mean.to_string()),
        median => median.map(|median| median.to_string()),
        histogram => histogram(results, points),
        work => Serde(work.tasks()),
        same_code => Value::from_iter(same_code::groups(results).into_iter().map(alike)),
        marks => Value::from_iter(results.iter().enumerate().map(|(at, one)| heading(at, one))),
        topics => bars(Topic::faults),
        tests => bars(Topic::failed_tests),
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

//! Groups students by what went wrong.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_compare::Misconception;
use rowpuzzle_exercise::TestResult;
use rowpuzzle_report::{FaultKind, Finding, Graded, Verdict};
use serde::Serialize;

/// A misconception, a rule, a kind of fault for which no cause was found, or a failed test.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Topic {
    /// Fit for an HTML id.
    pub key: String,
    pub title: String,
    pub about: String,
    pub is_misconception: bool,
}

impl Topic {
    pub fn of(finding: &Finding) -> Self {
        // A changed row's cause is the rule `unchanged`, which its title already says.
        let cause = (finding.cause.as_deref()).filter(|_| finding.fault != FaultKind::MutatedInput);
        if let Some(misconception) = cause.and_then(Misconception::named) {
            return Self {
                key: misconception.name.to_owned(),
                title: misconception.name.to_owned(),
                about: (misconception.belief).replacen("Your function", "The solution", 1),
                is_misconception: true,
            };
        }
        let (kind, about) = describe(finding.fault);
        let title = cause.map_or(kind.to_owned(), |cause| format!("{kind}: {cause}"));
        Self {
            key: title.replace(':', "").replace(' ', "-"),
            title,
            about: about.to_owned(),
            is_misconception: false,
        }
    }

    /// The faults of one result.
    pub fn faults(result: &Graded) -> BTreeSet<Self> {
        result.failures().map(Self::of).collect()
    }

    /// The named tests that one result fails, in any group.
    pub fn failed_tests(result: &Graded) -> BTreeSet<Self> {
        let exercises = result.exercises().iter();
        let judged = exercises.filter(|it| it.verdict() == Verdict::Fail);
        let tests = judged.flat_map(|it| &it.report.tests);
        let topic = |failed: &TestResult| Self {
            key: format!("test-{}", failed.name),
            title: failed.name.to_string(),
            about: format!("A solution passes if it {}.", failed.name.description()),
            is_misconception: false,
        };
        tests.filter(|it| !it.passed).map(topic).collect()
    }

    /// Those of a class, each with its students' positions: the commonest first, and on a tie a
    /// misconception.
    pub fn tally(
        results: &[Graded],
        topics: fn(&Graded) -> BTreeSet<Self>,
    ) -> Vec<(Self, Vec<usize>)> {
        let mut students = BTreeMap::<_, Vec<_>>::new();
        for (position, result) in results.iter().enumerate() {
            for topic in topics(result) {
                students.entry(topic).or_default().push(position);
            }
        }
        let mut tally = Vec::from_iter(students);
        tally.sort_by_key(|(topic, who)| std::cmp::Reverse((who.len(), topic.is_misconception)));
        tally
    }
}

fn describe(fault: FaultKind) -> (&'static str, &'static str) {
    match fault {
        FaultKind::WrongAnswer => ("wrong answer", "Some input gets the wrong answer."),
        FaultKind::MutatedInput => ("changed row", "The caller's row is left changed."),
        FaultKind::Crash => ("crash", "The solution throws, crashes or exits."),
        FaultKind::Timeout => ("timeout", "The solution does not finish on a short input."),
        FaultKind::Rule => ("rule", "One of the assignment's rules is broken."),
        FaultKind::CompileError => ("compile error", "The code does not compile."),
        _ => ("other fault", "See the student's findings."),
    }
}

//! The one list of students who need a person, each with the reason and the next step.

use rowpuzzle_exercise::DetailKind;
use rowpuzzle_report::{Basis, Graded, Verdict, clip, printable};
use serde::Serialize;

use crate::marked::{Marked, Member};
use crate::overrides::call_in;

pub(crate) const MARK_IT: &str = "Give a mark.";

/// The terminal names this many; the page has them all.
const SHOWN: usize = 20;

/// What one student needs. A step is taken in `overrides.csv` unless it says otherwise.
#[derive(Default, Serialize)]
pub(crate) struct Task {
    name: String,
    /// Among the results, if they have one.
    position: Option<usize>,
    reasons: Vec<String>,
    steps: Vec<String>,
}

/// A task for each result, which may stay empty, and then one for each student who has none.
pub(crate) struct Work(Vec<Task>);

impl Work {
    /// With all that the checks and the download leave open.
    pub fn of(marked: &Marked<'_>) -> Self {
        let mut work = Self(Vec::new());
        for (position, (member, result)) in marked.members.iter().zip(&marked.results).enumerate() {
            work.begin(result.label(), Some(position));
            let student = member.student;
            if (result.author.iter()).any(|author| author.override_outdated) {
                let reason = "The files changed after you wrote the override, which still counts.";
                let step = "Look again, and edit its mark or comment.";
                work.add(position, reason, step);
            }
            if member.said.mark.is_none() {
                for reason in reasons(member, result) {
                    work.add(position, &reason, &step(result));
                }
            }
            if result.id().is_none() && !student.possible_ids.is_empty() {
                let (file, ids) = (&student.submission, student.possible_ids.join(" or "));
                let reason =
                    format!("{file} may be from user {ids}, so grades.csv has no row for it.");
                work.add(position, &reason, "Give the right id.");
            }
        }
        work
    }

    /// Makes an empty task, and returns its position.
    pub fn begin(&mut self, name: String, position: Option<usize>) -> usize {
        self.0.push(Task {
            name,
            position,
            ..Task::default()
        });
        self.0.len() - 1
    }

    pub fn add(&mut self, position: usize, reason: &str, step: &str) {
        let task = &mut self.0[position];
        for (list, text) in [(&mut task.reasons, reason), (&mut task.steps, step)] {
            let text = printable(&clip(&text.replace('\n', " "), 600));
            if !list.contains(&text) {
                list.push(text);
            }
        }
    }

    pub fn tasks(&self) -> Vec<&Task> {
        self.0.iter().filter(|it| !it.reasons.is_empty()).collect()
    }

    /// The list for the terminal.
    pub fn lines(&self) -> Vec<String> {
        let (tasks, mut lines) = (self.tasks(), Vec::new());
        for task in tasks.iter().take(SHOWN) {
            lines.push(format!("{}: {}", task.name, task.reasons.join(" ")));
            lines.extend(task.steps.iter().map(|step| format!("  {step}")));
        }
        if tasks.len() > SHOWN {
            lines.push(format!("and {} more, in report.html", tasks.len() - SHOWN));
        }
        lines
    }
}

/// Why the check gave no mark, or one that may not be fair.
fn reasons(member: &Member<'_>, result: &Graded) -> Vec<String> {
    let mut reasons = Vec::new();
    // The instructor who wrote a call has chosen the solution.
    if member.said.call.is_none() {
        reasons.extend(member.student.doubt.clone());
        reasons.extend(result.several_solutions().map(str::to_owned));
    }
    if result.score().is_none() {
        let reason = Some(result.reason()).filter(|it| !it.is_empty());
        reasons.push(reason.unwrap_or("The check gave no mark.").to_owned());
        let first = result.report.findings.iter().take(1);
        let details = first.flat_map(|it| &it.details);
        let errors = details.filter(|it| it.kind == DetailKind::Error);
        reasons.extend(errors.map(|it| it.text.clone()));
    }
    reasons.extend(result.doubts());
    reasons
}

fn step(result: &Graded) -> String {
    let report = &result.report;
    let details = report.findings.iter().flat_map(|it| &it.details);
    let mut suggested = details.filter(|it| it.kind == DetailKind::Instructor);
    let is_in_doubt = report.verdict == Verdict::Unchecked || result.several_solutions().is_some();
    let made = (report.call.as_ref()).filter(|it| is_in_doubt || it.basis == Basis::Guessed);
    let call = suggested.find_map(|it| call_in(&it.text));
    match call.or(made.map(|it| it.template.clone())) {
        Some(call) => {
            format!("Give a mark, or mend this if need be and paste it under call: {call}")
        }
        None if is_in_doubt && report.language.is_some() => {
            "Give a mark, or a call such as: solve({row}, {start})".to_owned()
        }
        None => MARK_IT.to_owned(),
    }
}

//! What the setting `feedback` keeps from a student, in every format.

use crate::graded::Graded;
use crate::report::{FaultKind, Feedback, Finding, Report};

const CHANGES_ROW: &str = "Your function changes the row. (Rule: unchanged.)";
const NOT_BOOL: &str = "Your function does not always return true or false. (Rule: returns-bool.)";
const WRONG: &str = "Your function does not give the right answer on every input.";

impl Report {
    /// The report as its student may see it. Below `full` nothing was explained in the first place,
    /// so only the failing rows are left to take out.
    pub fn for_student(&self) -> Self {
        let mut report = self.clone();
        if self.shown == Feedback::Tests {
            let with_rows = report.findings.iter_mut().filter(|it| it.witness.is_some());
            with_rows.for_each(|it| *it = without_row(it));
            report.findings.dedup();
        }
        report
    }
}

impl Graded {
    /// The result, with each report as its student may see it.
    pub(crate) fn for_student(&self) -> Self {
        Self {
            report: self.report.for_student(),
            parts: self.parts.iter().map(Self::for_student).collect(),
            ..self.clone()
        }
    }
}

fn without_row(finding: &Finding) -> Finding {
    let (fault, message) = match finding.fault {
        FaultKind::MutatedInput => (finding.fault, CHANGES_ROW),
        FaultKind::Rule => (finding.fault, NOT_BOOL),
        _ => return Finding::new(finding.severity, FaultKind::WrongAnswer, WRONG),
    };
    Finding {
        cause: finding.cause.clone(),
        ..Finding::new(finding.severity, fault, message)
    }
}

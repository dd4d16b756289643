//! Which marks an instructor should review.

use crate::report::{Basis, FaultKind, Report, Verdict};
use crate::text::place;

impl Report {
    /// Why its mark may not be fair to the work, in sentences for the instructor.
    pub(crate) fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if self.verdict == Verdict::Unchecked {
            return doubts;
        }
        if let Some(error) = self.compile_error() {
            let place = error.line.map(|_| place(error)).unwrap_or_default();
            doubts.push(match self.cases {
                0 => format!("It does not compile{place}, so it was not run."),
                _ => format!("Code outside the solution does not compile{place}."),
            });
        }
        if !self.tests.is_empty() && self.tests.iter().all(|test| !test.passed) {
            doubts.push("It passes no test, yet may be one slip from right.".to_owned());
        }
        if let Some(call) = self.call.as_ref().filter(|it| it.basis == Basis::Guessed) {
            doubts.push(format!("How to call it was a guess: {}", call.text));
        }
        if (self.findings.iter()).any(|it| it.fault == FaultKind::NotJudged) {
            doubts.push("The check did not finish, so the mark rests on fewer inputs.".to_owned());
        }
        doubts
    }
}

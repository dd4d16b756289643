//! Which marks an instructor should review.

use crate::report::{Basis, FaultKind, Report, Severity, Verdict};

impl Report {
    /// Why its mark may not be fair to the work, in sentences for the instructor.
    pub(crate) fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if self.verdict == Verdict::Unchecked {
            return doubts;
        }
        let find = |fault| self.findings.iter().find(|it| it.fault == fault);
        if let Some(error) =
            find(FaultKind::CompileError).filter(|it| it.severity == Severity::Failure)
        {
            let place = match (&error.file, error.line) {
                (Some(file), Some(line)) => format!(" ({file}, line {line})"),
                _ => String::new(),
            };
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
        if find(FaultKind::NotJudged).is_some() {
            doubts.push("The check did not finish, so the mark rests on fewer inputs.".to_owned());
        }
        doubts
    }
}

//! Comparing a function that runs in the caller's own process, as the bindings do.

use std::time::{Duration, Instant};

use rowpuzzle_exercise::{Answer, Case, Cell, Kata, Rule};

use crate::{
    Comparison, Crash, Ending, Fault, Notation, Outcome, Patience, Returned, Scope, Solution,
    Stopped, compare,
};

/// After this long in a batch, the comparison gets the chance to see that calls have slowed down.
const BATCH_TIME: Duration = Duration::from_millis(20);

/// How a call to the function ended.
#[derive(Clone, Debug)]
pub enum Reply {
    /// It returned a boolean.
    Answer(bool),
    /// It returned something else.
    NotBool {
        /// The value's truth.
        truthy: bool,
        /// The value as its language shows it.
        shown: String,
    },
    /// It threw.
    Crash(Crash),
    /// The binding gave up waiting. The function is not called again.
    Hung,
    /// The comparison must end at once, as after Ctrl-C.
    Abort,
}

/// The result of [`in_process`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// No fault was found.
    Agrees {
        /// How many inputs were tried.
        cases: usize,
    },
    /// A fault was found.
    Differs {
        /// The fault with the shortest row, explained.
        report: String,
        /// That row.
        case: Case,
    },
    /// A call returned [`Reply::Abort`].
    Aborted,
}

/// Holds `call` against the engine on a puzzle kata's rows.
///
/// Each call gets a fresh copy of the row. Changes to it matter only if the kata's rules or the
/// `required` ones forbid them.
pub fn in_process(
    kata: Kata,
    required: &[Rule],
    notation: Notation,
    call: impl FnMut(usize, &mut Vec<i32>) -> Reply,
) -> Agreement {
    let mut function = Function {
        call,
        spent: Duration::ZERO,
        hung: false,
        aborted: false,
    };
    let exercise = kata.exercise();
    let scope = Scope {
        thorough: false,
        hang_is_final: true,
        ..Scope::new(exercise, [exercise.rules, required].concat())
    };
    let comparison = compare(&mut function, &scope);
    if function.aborted {
        return Agreement::Aborted;
    }
    debug_assert!(function.hung || comparison.ending != Ending::Stopped);
    agreement(&comparison, &scope, notation)
}

/// What a library tells its caller of a comparison.
pub fn agreement(comparison: &Comparison, scope: &Scope, notation: Notation) -> Agreement {
    let exercise = scope.exercise;
    let mut findings = comparison.findings.iter();
    let Some(finding) = findings.find(|it| scope.forbids(it.fault)) else {
        let cases = comparison.cases;
        return Agreement::Agrees { cases };
    };
    let details = finding.details(notation, |case| match notation.row(case.row()) {
        row if exercise.any_start() => format!("start {}, squares {row}", case.start()),
        row if finding.fault == Fault::ChangedRow => {
            format!("row = {row}; row_puzzle(row); print(row)")
        }
        row => format!("row_puzzle({row})"),
    });
    let details: String = details.iter().map(ToString::to_string).collect();
    let report = format!("{}\n{}", finding.headline(notation), details.trim_end());
    let case = finding.witness.case.clone();
    Agreement::Differs { report, case }
}

struct Function<F> {
    call: F,
    spent: Duration,
    hung: bool,
    aborted: bool,
}

impl<F: FnMut(usize, &mut Vec<i32>) -> Reply> Function<F> {
    fn outcome(&mut self, case: &Case) -> Result<Outcome, Stopped> {
        let mut row = case.row().to_vec();
        let (truth, wrong_type) = match (self.call)(case.start(), &mut row) {
            Reply::Answer(value) => (value, None),
            Reply::NotBool { truthy, shown } => (truthy, Some(shown)),
            Reply::Crash(crash) => return Ok(Outcome::Crash(Box::new(crash))),
            Reply::Hung => {
                self.hung = true;
                return Ok(Outcome::Timeout);
            }
            Reply::Abort => {
                self.aborted = true;
                return Err(Stopped);
            }
        };
        let cells = row.iter().map(|&value| Cell::Number(value.into()));
        Ok(Outcome::Returned(Returned {
            answer: Answer::Truth(truth),
            value: None,
            wrong_type,
            after: (row != case.row()).then(|| cells.collect()),
        }))
    }
}

impl<F: FnMut(usize, &mut Vec<i32>) -> Reply> Solution for Function<F> {
    fn ask(&mut self, cases: &[&Case], _: Patience) -> Result<Vec<Outcome>, Stopped> {
        if self.hung || self.aborted {
            return Err(Stopped);
        }
        let began = Instant::now();
        let mut outcomes = Vec::with_capacity(cases.len());
        for case in cases {
            outcomes.push(self.outcome(case)?);
            if self.hung || began.elapsed() > BATCH_TIME {
                break;
            }
        }
        self.spent += began.elapsed();
        Ok(outcomes)
    }

    fn restart(&mut self) -> bool {
        false
    }

    fn clock(&self) -> Duration {
        self.spent
    }
}

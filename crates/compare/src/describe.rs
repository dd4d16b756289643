//! A finding in words for a first-year student.

use std::collections::BTreeSet;

use rowpuzzle_exercise::DetailKind::{
    After, Also, Before, Cause, Expected, First, Got, Hint, Note, Row, TryIt, Why,
};
use rowpuzzle_exercise::{AnswerType, Case, Detail, DetailKind, Exercise};

use crate::{CrashKind, Fault, Finding, Notation, Observation, Outcome};

/// How many of the earlier calls are listed.
const EARLIER_SHOWN: usize = 4;

const ERRATIC: &str = "The same call does not always end the same way. Look for random choices and for variables that are read before they are set.";

impl Finding {
    /// Whether a case could be a handout's: a few squares of several numbers, and a first move.
    pub fn is_like_handout(&self, case: &Case) -> bool {
        let Case::Row { start, row } = case else {
            return case.is_natural();
        };
        let has_move = self.exercise.board(row).moves(*start) != [None; 2];
        case.is_natural() && has_move && row.len() > 3 && BTreeSet::from_iter(row).len() > 2
    }

    /// What went wrong and on which case, in one sentence.
    pub fn headline(&self, notation: Notation) -> String {
        let Observation { case, outcome } = &self.witness;
        let first_call = self.earlier.first();
        let later = first_call.map_or("", |_| ", when it is not the first call");
        let on = match case {
            Case::Row { .. } => format!("on the row {case}{later}"),
            Case::Number { .. } => format!("for {case}{later}"),
        };
        let expected = notation.answer(&self.exercise.expected(case));
        let got = returned(outcome, notation);
        match self.fault {
            Fault::WrongAnswer if !self.exercise.has_row() => {
                format!("Your function printed the wrong text {on}.")
            }
            Fault::WrongAnswer => {
                let answer = outcome.answer();
                let wrong = match answer.and_then(|it| self.exercise.bad_step(case, it)) {
                    Some(step) => format!("The path {got} is wrong {on}: {step}."),
                    None => format!("Wrong answer {on}: expected {expected}, but got {got}."),
                };
                let instead = self.variant.map(|other| self.solves_instead(&other));
                wrong + &instead.unwrap_or_default()
            }
            Fault::NotBool => format!("Your function returned {got} instead of {expected} {on}."),
            Fault::ChangedRow => {
                format!("Your function changed the row {case}{later} and did not put it back.")
            }
            Fault::Timeout => format!("Your function did not finish {on}."),
            Fault::Crash(kind) => format!("Your function {} {on}.", crashed(kind)),
        }
    }

    /// The evidence and the hint. `call` writes the student's own code for a case.
    pub fn details(&self, notation: Notation, call: impl Fn(&Case) -> String) -> Vec<Detail> {
        let mut details = Vec::new();
        let mut add = |label: DetailKind, text: &str| details.push(Detail::new(label, text));
        if !self.earlier.is_empty() {
            add(First, &self.earlier_calls(Case::to_string, "and"));
        }
        self.evidence(&self.witness, Row, notation, &mut add);
        if let Some(natural) = &self.natural {
            self.evidence(natural, Also, notation, &mut add);
        }
        if self.erratic {
            add(Note, ERRATIC);
        }
        if let Some(cause) = self.cause {
            add(Cause, &format!("{} ({})", cause.belief, cause.name));
        }
        add(Hint, self.hint(notation));
        let comment = match notation {
            Notation::Python => "# and",
            _ => "// and",
        };
        let (earlier, last) = (self.earlier_calls(&call, comment), call(&self.witness.case));
        add(TryIt, format!("{earlier}\n{last}").trim_start());
        details
    }

    fn solves_instead(&self, other: &Exercise) -> String {
        let theirs = other.differences(&self.exercise).join(" and ");
        let ours = self.exercise.differences(other).join(" and ");
        if other.is_stock() {
            return format!(
                " Every answer of yours fits the stock puzzle, in which {theirs}: that is what your function solves. In this exercise {ours}."
            );
        }
        let settings = match &other.settings()[..] {
            [] => format!("The kata {} with no [variant] selects", other.kata),
            lines => format!("The settings [variant] {} select", lines.join(", ")),
        };
        format!(" Your function seems to solve a variant, in which {theirs}. {settings} it.")
    }

    fn earlier_calls(&self, write: impl Fn(&Case) -> String, and: &str) -> String {
        let mut lines: Vec<String> = self.earlier.iter().take(EARLIER_SHOWN).map(write).collect();
        if let more @ 1.. = self.earlier.len() - lines.len() {
            lines.push(format!("{and} {more} more calls"));
        }
        lines.join("\n")
    }

    fn evidence(
        &self,
        Observation { case, outcome }: &Observation,
        label: DetailKind,
        notation: Notation,
        add: &mut dyn FnMut(DetailKind, &str),
    ) {
        if let Case::Row { start, .. } = case {
            let row = format!("{case}   (marker on square {start})");
            add(label, &row);
        } else if *case != self.witness.case {
            add(label, &case.to_string());
        }
        if let Outcome::Returned(returned) = outcome
            && let (Fault::ChangedRow, Some(after)) = (self.fault, &returned.after)
        {
            let after: Vec<String> = after.iter().map(ToString::to_string).collect();
            add(Before, &format!("{:?}", case.row()));
            return add(After, &format!("[{}]", after.join(", ")));
        }
        add(Expected, &notation.answer(&self.exercise.expected(case)));
        add(Got, &returned(outcome, notation));
        if self.fault != Fault::NotBool && self.exercise.has_row() {
            add(Why, &self.exercise.explain(case));
        }
    }

    fn hint(&self, notation: Notation) -> &'static str {
        // An answer that is no truth value is the thing to fix first.
        let not_bool = notation == Notation::Python
            && self.exercise.answer == AnswerType::Solvable
            && matches!(&self.witness.outcome, Outcome::Returned(it) if it.wrong_type.is_some());
        match (self.cause, self.fault) {
            (Some(cause), _) => cause.hint,
            _ if self.variant.is_some() => {
                "Read your handout again: where does the marker win, what happens at the ends, and what is returned? If your function does what it says, this check was not given your course's settings."
            }
            (_, Fault::WrongAnswer) if !self.exercise.has_row() => {
                "Follow your function by hand for this n, and write down what each call prints, in order."
            }
            (_, Fault::WrongAnswer) if !not_bool => {
                "Follow your function by hand on this row, call by call. Where does it first go another way than you would?"
            }
            (_, Fault::WrongAnswer | Fault::NotBool) => {
                "Does every way through the function end by returning one of the two truth values? A function that runs off its end, or only prints, returns None, and a word in quotes is text."
            }
            (_, Fault::ChangedRow) => {
                "The caller still needs its row. If you overwrite visited squares in it, is that undone on every way out of the function, the successful one too?"
            }
            (_, Fault::Crash(CrashKind::Exit)) => {
                "Hand the answer back with return, and leave it to the caller to decide when the program ends."
            }
            (_, fault) if fault.is_exhaustion() => {
                "Which case should stop your function here, and does it ever get there? It should not wait for input, either."
            }
            _ => "Read the error above and look at the line that it names.",
        }
    }
}

fn returned(outcome: &Outcome, notation: Notation) -> String {
    match outcome {
        Outcome::Returned(it) => it.wrong_type.clone().unwrap_or(notation.answer(&it.answer)),
        Outcome::Crash(crash) => crash.trace(),
        Outcome::Timeout => "no answer in the time allowed".to_owned(),
    }
}

fn crashed(kind: CrashKind) -> &'static str {
    match kind {
        CrashKind::StackOverflow => "called itself until the stack overflowed",
        CrashKind::OutOfRange => "used an index that is out of range",
        CrashKind::OutOfMemory => "ran out of memory",
        CrashKind::Exit => "ended the program instead of returning",
        CrashKind::Other => "crashed",
    }
}

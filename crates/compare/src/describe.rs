//! A fault in words for a first-year student.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Answer, Case, CrashKind, Fault, Notation, Outcome, Sighting, Symptom};

/// How many of the earlier calls are listed.
const EARLIER_SHOWN: usize = 4;

/// One labelled part of an explanation. The text may have several lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// A word or two, such as `Expected`.
    pub label: String,
    /// What stands beside the label.
    pub text: String,
}

impl Detail {
    /// Pairs a label with its text.
    pub fn new(label: &str, text: impl Into<String>) -> Self {
        Self {
            label: label.to_owned(),
            text: text.into(),
        }
    }
}

impl fmt::Display for Detail {
    /// Writes indented lines, with the texts of successive details in one column.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut label = format!("{}:", self.label);
        for line in self.text.lines() {
            writeln!(f, "{}", format!("  {label:<10} {line}").trim_end())?;
            label.clear();
        }
        Ok(())
    }
}

impl Fault {
    /// What went wrong and on which row, in one sentence.
    pub fn headline(&self, notation: Notation) -> String {
        let Sighting { case, outcome } = &self.witness;
        let row = format!("the row {case}");
        let row = if self.earlier.is_empty() {
            row
        } else {
            format!("{row}, when it is not the first call")
        };
        let (expected, got) = (notation.truth(case.expected()), returned(outcome, notation));
        match self.symptom {
            Symptom::WrongAnswer => {
                format!("Wrong answer on {row}: expected {expected}, but got {got}.")
            }
            Symptom::NotBool => {
                format!("Your function returned {got} instead of {expected} on {row}.")
            }
            Symptom::ChangedRow => format!("Your function changed {row} and did not put it back."),
            Symptom::Timeout => format!("Your function did not finish on {row}."),
            Symptom::Crash(kind) => format!("Your function {} on {row}.", crashed(kind)),
        }
    }

    /// The evidence and the hint. `call` writes the student's own code for a case.
    pub fn details(&self, notation: Notation, call: impl Fn(&Case) -> String) -> Vec<Detail> {
        let mut details = Vec::new();
        if !self.earlier.is_empty() {
            details.push(Detail::new(
                "First",
                self.earlier_calls(Case::to_string, "and"),
            ));
        }
        self.evidence(&self.witness, "Row", notation, &mut details);
        if let Some(natural) = &self.natural {
            self.evidence(natural, "Also", notation, &mut details);
        }
        if self.erratic {
            details.push(Detail::new("Note", "The same call does not always end the same way. Look for random choices and for variables that are read before they are set."));
        }
        if let Some(cause) = self.cause {
            details.push(Detail::new(
                "Cause",
                format!("{} ({})", cause.belief, cause.name),
            ));
        }
        // An answer that is no truth value is the thing to mend first.
        let symptom = match &self.witness.outcome {
            Outcome::Answer(answer)
                if notation == Notation::Python
                    && answer.not_bool.is_some()
                    && self.symptom == Symptom::WrongAnswer =>
            {
                Symptom::NotBool
            }
            _ => self.symptom,
        };
        details.push(Detail::new(
            "Hint",
            self.cause.map_or(general_hint(symptom), |cause| cause.hint),
        ));
        let comment = if notation == Notation::Python {
            "# and"
        } else {
            "// and"
        };
        let calls = format!(
            "{}\n{}",
            self.earlier_calls(&call, comment),
            call(&self.witness.case)
        );
        details.push(Detail::new("Try it", calls.trim_start()));
        details
    }

    fn earlier_calls(&self, write: impl Fn(&Case) -> String, and: &str) -> String {
        let mut lines: Vec<String> = self.earlier.iter().take(EARLIER_SHOWN).map(write).collect();
        if self.earlier.len() > EARLIER_SHOWN {
            lines.push(format!(
                "{and} {} more calls",
                self.earlier.len() - EARLIER_SHOWN
            ));
        }
        lines.join("\n")
    }

    fn evidence(
        &self,
        sighting: &Sighting,
        label: &str,
        notation: Notation,
        details: &mut Vec<Detail>,
    ) {
        let Sighting { case, outcome } = sighting;
        details.push(Detail::new(
            label,
            format!("{case}   (the marker starts on square {})", case.start),
        ));
        if let (
            Symptom::ChangedRow,
            Outcome::Answer(Answer {
                after: Some(after), ..
            }),
        ) = (self.symptom, outcome)
        {
            let before: Vec<String> = case.row.iter().map(ToString::to_string).collect();
            let after: Vec<String> = after.iter().map(ToString::to_string).collect();
            details.push(Detail::new("Before", format!("[{}]", before.join(", "))));
            details.push(Detail::new("After", format!("[{}]", after.join(", "))));
            return;
        }
        details.push(Detail::new("Expected", notation.truth(case.expected())));
        details.push(Detail::new("Got", returned(outcome, notation)));
        if self.symptom != Symptom::NotBool {
            details.push(Detail::new("Why", case.puzzle().explain().trim_end()));
        }
    }
}

fn returned(outcome: &Outcome, notation: Notation) -> String {
    match outcome {
        Outcome::Answer(Answer {
            not_bool: Some(shown),
            ..
        }) => shown.clone(),
        Outcome::Answer(answer) => notation.truth(answer.value).to_owned(),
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

fn general_hint(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::WrongAnswer => {
            "Follow your function by hand on this row, call by call. Where does it first part from the explanation above?"
        }
        Symptom::ChangedRow => {
            "The caller still needs its row. If you mark squares in it, is the mark undone on every way out of the function, the successful one too?"
        }
        Symptom::NotBool => {
            "Does every way through the function end by returning one of the two truth values? A function that runs off its end, or only prints, returns None, and a word in quotes is text."
        }
        Symptom::Crash(CrashKind::Exit) => {
            "Hand the answer back with return, and leave it to the caller to decide when the program ends."
        }
        Symptom::Timeout | Symptom::Crash(CrashKind::StackOverflow | CrashKind::OutOfMemory) => {
            "Which case should stop your function on this row, and does it ever get there? It should not wait for input, either."
        }
        Symptom::Crash(_) => "Read the error above and look at the line that it names.",
    }
}

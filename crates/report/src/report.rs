//! The result of a check. Every report format is made from this, and saved reports are its JSON.

use rowpuzzle_exercise::{
    Answer, Case, Cell, Coverage, Detail, DetailKind, Exercise, Kata, Rule, TestResult,
};
use serde::{Deserialize, Serialize};

/// The version of the saved form. Fields may be added without changing it.
const FORMAT: u32 = 1;

/// The judgement of one submission on one kata.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of the saved form.
    pub format: u32,
    /// The submission's name.
    pub submission: String,
    /// `java`, `c`, `cpp` or `python`, where known.
    pub language: Option<String>,
    /// The kata, where known.
    pub kata: Option<Kata>,
    /// The function that was called, where one was found.
    pub entry: Option<String>,
    /// How that function was called, where it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<ReportedCall>,
    /// The outcome.
    pub verdict: Verdict,
    /// How many inputs it was run on.
    pub cases: usize,
    /// Failures first, then notes.
    pub findings: Vec<Finding>,
    /// Each named test's result, if the solution was put to them all.
    #[serde(default)]
    pub tests: Vec<TestResult>,
    /// The rules in force that it breaks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub broken_rules: Vec<Rule>,
    /// The groups of inputs that were reached.
    #[serde(default)]
    pub coverage: Vec<Coverage>,
    /// The solution's own code, where it was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// How much of it the student is shown.
    #[serde(default, skip_serializing_if = "Feedback::is_full")]
    pub shown: Feedback,
    /// Whether its text tells every finding in full. This is not saved.
    #[serde(skip)]
    pub verbose: bool,
}

/// How much of a result the student is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    /// The verdict, the tests' results, broken rules and compile errors.
    Tests,
    /// Also a failing row, with the right answer and theirs.
    Row,
    /// Also the line, the cause and a hint.
    #[default]
    Full,
}

impl Feedback {
    /// Whether failures are explained.
    pub fn is_full(&self) -> bool {
        *self == Self::Full
    }
}

/// The function that was checked, with those that it calls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    /// Where each of them lies.
    pub functions: Vec<Lines>,
    /// The same for solutions that differ only in names, comments and layout, within one release.
    pub fingerprint: String,
}

/// A part of a source file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    /// The student's own name for the file.
    pub file: String,
    /// The first line, from 1.
    pub first: u32,
    /// The last line.
    pub last: u32,
}

/// What was called, and with what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedCall {
    /// How we knew.
    pub basis: Basis,
    /// The call on a sample row, in the student's language.
    pub text: String,
    /// The call with its placeholders, as `--call` takes it.
    #[serde(default)]
    pub template: String,
    /// What was changed in our copy of the code, a clause each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
}

/// How we knew what to call and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    /// `--call` gives it, or `--entry` leaves no choice.
    Declared,
    /// The parameters are the handout's own.
    Handout,
    /// The student's program called it so.
    Observed,
    /// None of these.
    Guessed,
}

/// The outcome of a check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Nothing is wrong.
    Pass,
    /// Something is wrong with the solution.
    Fail,
    /// It could not be judged. The first finding says why.
    #[default]
    Unchecked,
}

/// One thing to tell the student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Whether it keeps the submission from passing.
    pub severity: Severity,
    /// Its kind.
    pub fault: FaultKind,
    /// The name of the rule or the misconception, if there is one.
    pub cause: Option<String>,
    /// What is wrong, in a sentence or two.
    pub message: String,
    /// An input that shows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<Witness>,
    /// The other exercise that every answer fits. The message says so; this is not saved.
    #[serde(skip)]
    pub solves: Option<Exercise>,
    /// The student's own name for the file, where known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The line in that file, from 1, where known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The solution's own calls on the witness, in order: the first [`TracedCall::MOST`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trace: Vec<TracedCall>,
    /// The evidence and the hint, as the text report shows them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<Detail>,
    /// The same fault on a row that is more like the handout's than the witness is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<Box<Finding>>,
}

/// One call of a solution's recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TracedCall {
    /// How many calls it is under. The first has 0.
    pub depth: usize,
    /// The position that it was given, which may be off the row.
    pub square: i64,
    /// Where it returned, or else where it had got to.
    pub line: u32,
    /// Whether it said that the square wins, if it returned and said either.
    pub result: Option<bool>,
}

impl TracedCall {
    /// How many a finding keeps.
    pub const MOST: usize = 200;
}

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The submission does not pass.
    Failure,
    /// Worth knowing, and never the reason for failing.
    Note,
}

/// The kinds of finding. Those after `NotFound` are only ever notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// An answer differs from the engine's.
    WrongAnswer,
    /// The row is changed after a call.
    MutatedInput,
    /// A call threw, crashed or exited.
    Crash,
    /// A call did not finish.
    Timeout,
    /// One of the kata's rules is broken.
    Rule,
    /// The code does not compile.
    CompileError,
    /// No function to check was found.
    NotFound,
    /// The function's parameters are not the handout's.
    Signature,
    /// Calls grow exponentially; or they slowed down or ran out of stack, so long rows were left out.
    Slow,
    /// The solution prints as it works.
    DebugOutput,
    /// The code builds only with help that some compilers do not give.
    Portability,
    /// What the compiler said of a line of a solution that fails.
    Warning,
    /// Another file or function could be the solution too, and did not count.
    SeveralSolutions,
    /// A compiler, an interpreter or a course library is missing.
    MissingTool,
    /// This system cannot confine the submission, or has no sanitizers to watch it.
    Unprotected,
    /// The check could not be completed, for a reason that says nothing against the solution.
    NotJudged,
}

/// An input that shows a fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    /// The start and the row, or n.
    #[serde(flatten)]
    pub case: Case,
    /// A right answer.
    pub expected: Answer,
    /// The solution's answer, if it gave one.
    pub got: Option<Answer>,
    /// The row after the call, if the solution changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Vec<Cell>>,
    /// The calls that must come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Case>,
}

impl Verdict {
    /// Its name in JSON and in the gradebook.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Unchecked => "unchecked",
        }
    }
}

impl Report {
    /// A report on a submission of which nothing is known yet.
    pub fn blank(submission: &str, kata: Option<Kata>) -> Self {
        Self {
            format: FORMAT,
            submission: submission.to_owned(),
            kata,
            ..Self::default()
        }
    }

    /// A report on a submission in which nothing could be read, with the reason and what to do.
    pub fn unchecked(submission: &str, kata: Option<Kata>, message: &str) -> Self {
        let mut report = Self::blank(submission, kata);
        report.findings = vec![Finding::failure(FaultKind::NotFound, message)];
        report
    }
}

impl Finding {
    /// A finding with no cause, place or details yet.
    pub fn new(severity: Severity, fault: FaultKind, message: impl Into<String>) -> Self {
        Self {
            severity,
            fault,
            cause: None,
            message: message.into(),
            witness: None,
            solves: None,
            file: None,
            line: None,
            trace: Vec::new(),
            details: Vec::new(),
            example: None,
        }
    }

    /// One that keeps the submission from passing.
    pub fn failure(fault: FaultKind, message: impl Into<String>) -> Self {
        Self::new(Severity::Failure, fault, message)
    }

    /// One that is only worth knowing.
    pub fn note(fault: FaultKind, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, fault, message)
    }

    /// Sets the place.
    pub fn at(mut self, file: &str, line: u32) -> Self {
        (self.file, self.line) = (Some(file.to_owned()), Some(line));
        self
    }

    /// Sets the cause.
    pub fn caused_by(mut self, cause: &str) -> Self {
        self.cause = Some(cause.to_owned());
        self
    }

    /// Adds a detail.
    pub fn with(mut self, kind: DetailKind, text: impl Into<String>) -> Self {
        self.details.push(Detail::new(kind, text));
        self
    }
}

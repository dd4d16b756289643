//! The names of the tests that make up a mark, and what each asks.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Answer, Case, Exercise, Kata};

/// The name of a test. It displays as it is spelled in settings and results.
#[expect(missing_docs, reason = "`description` describes each")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Examples,
    MovesRight,
    MovesLeft,
    Backtracks,
    Edges,
    Cycles,
    EqualNumbers,
    AnyStart,
    InnerZeros,
    Numbers,
    Order,
    Separators,
    Ending,
    RepeatedCalls,
    AllRows,
}

impl Test {
    /// What a solution does that passes it.
    pub fn description(self) -> &'static str {
        match self {
            Self::Examples => "answers the handout's examples",
            Self::MovesRight => "follows a way that only goes right",
            Self::MovesLeft => "finds a way that needs a move to the left",
            Self::Backtracks => "tries the other move after a dead end",
            Self::Edges => "is exact at both ends of the row",
            Self::Cycles => "comes to an end where the marker can go round",
            Self::EqualNumbers => "tells apart squares that hold the same number",
            Self::AnyStart => "starts where it is told to",
            Self::InnerZeros => "treats an inner 0 as the exercise says",
            Self::Numbers => "prints the right numbers",
            Self::Order => "prints them in the right order",
            Self::Separators => "puts a comma and a space between them",
            Self::Ending => "prints nothing after the last number",
            Self::RepeatedCalls => "is right when called again and again",
            Self::AllRows => "is right on every other row tried",
        }
    }

    /// Whether an answer passes. Four tests of `squares` each look at one side of the text, and
    /// every other test wants the right answer.
    pub fn accepts(self, exercise: &Exercise, case: &Case, answer: &Answer) -> bool {
        if let Answer::Text(got) = answer
            && let Answer::Text(expected) = exercise.expected(case)
        {
            return self.accepts_text(&expected, got);
        }
        exercise.accepts(case, answer)
    }

    /// Whether the printed text passes.
    pub fn accepts_text(self, expected: &str, got: &str) -> bool {
        let (mut printed, mut wanted) = (numbers(got), numbers(expected));
        let as_many = printed.len() == wanted.len();
        match self {
            Self::Numbers => {
                printed.sort();
                wanted.sort();
                printed == wanted
            }
            Self::Order => printed == wanted,
            Self::Separators => as_many && got.starts_with(&printed.join(", ")),
            Self::Ending => as_many && got.ends_with(|c: char| c.is_ascii_digit()),
            _ => got == expected,
        }
    }
}

fn numbers(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).collect()
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A part of the mark, with the weight of the same name. The first three hold tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// The handout's examples.
    Examples,
    /// The short inputs.
    ShortRows,
    /// The longer inputs.
    LongRows,
    /// Leaving the row as it was.
    Unchanged,
    /// The other rules.
    Rules,
}

impl Group {
    /// Its heading in reports.
    pub fn title(self, kata: Option<Kata>) -> &'static str {
        match (self, kata == Some(Kata::Squares)) {
            (Self::Examples, _) => "Handout examples",
            (Self::ShortRows, false) => "Short rows",
            (Self::ShortRows, true) => "Small n",
            (Self::LongRows, false) => "Longer rows",
            (Self::LongRows, true) => "Larger n",
            (Self::Unchanged, _) => "Row unchanged",
            (Self::Rules, _) => "Rules",
        }
    }
}

/// How a solution did on one test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    /// The test.
    pub name: Test,
    /// Its group.
    pub group: Group,
    /// Whether it passed.
    pub passed: bool,
    /// What it earned, where the result has a mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// The most that it could earn, where the result has a mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_score: Option<f64>,
}

impl TestResult {
    /// A result with no mark.
    pub fn new(name: Test, group: Group, passed: bool) -> Self {
        Self {
            name,
            group,
            passed,
            score: None,
            max_score: None,
        }
    }
}

impl Exercise {
    /// Its tests in order, each with its group, for a call that does or does not take a start.
    pub fn tests(&self, takes_start: bool) -> Vec<(Test, Group)> {
        use Test::*;
        let mut tests = vec![Numbers, Order, Separators, Ending, RepeatedCalls];
        if self.has_row() {
            tests = vec![MovesRight, MovesLeft, Backtracks];
            tests.extend([Edges, Cycles, EqualNumbers]);
            tests.extend((takes_start && self.any_start()).then_some(AnyStart));
            tests.extend(self.inner_zeros.then_some(InnerZeros));
            tests.extend([RepeatedCalls, AllRows]);
        }
        let mut all = vec![(Examples, Group::Examples)];
        for group in [Group::ShortRows, Group::LongRows] {
            all.extend(tests.iter().map(|&test| (test, group)));
        }
        all
    }
}

//! What is measured of one solution, and on which rows.

use rowpuzzle_exercise::Case;

/// Unsolvable rows of 10, 20 and 30 squares that are hard for a search that forgets.
///
/// Nearly every square can be reached, and in very many ways. Of all patterns of up to five jumps
/// of up to five squares, 1 2 4 gives the most ways on 30 squares.
pub fn hard_rows() -> [Case; 3] {
    [10, 20, 30].map(|len| {
        let jumps = [1, 2, 4].into_iter().cycle().zip((1..len).rev());
        let missing_the_goal = jumps.map(|(jump, to_goal)| jump + i32::from(jump == to_goal));
        Case::new(0, missing_the_goal.chain([0]).collect())
    })
}

/// The calls that a solution made on one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many there were.
    pub calls: u64,
    /// The most that were in progress at once.
    pub depth: u32,
    /// False if the solution was stopped, so that these say only how far it got.
    pub finished: bool,
}

/// Why a row has no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// The solution was not run on it.
    NotRun,
    /// The solution threw, crashed or exited.
    Crashed,
    /// The solution ran out of time, or took so long on the row before that it would have.
    TooSlow,
}

/// How the calls grow with the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// In proportion to its length.
    Linear,
    /// By a large factor for each ten squares.
    Exponential,
    /// The counts show neither.
    Unknown,
}

impl Growth {
    /// Reads the counts on [`hard_rows`]. One that was stopped is a lower bound.
    pub fn of(counts: &[Option<Count>; 3]) -> Self {
        let [Some(ten), Some(twenty), thirty] = *counts else {
            return Self::Unknown;
        };
        if !ten.finished || ten.calls == 0 {
            return Self::Unknown;
        }
        // From 10 squares to 20 and then to 30, even n^4 grows only 16 times and then 5 times.
        let leaps = |from: Count, to: Count, times| to.calls >= times * from.calls;
        match thirty {
            _ if leaps(ten, twenty, 32) => Self::Exponential,
            Some(thirty) if leaps(ten, twenty, 8) && leaps(twenty, thirty, 8) => Self::Exponential,
            Some(thirty) if thirty.finished && leaps(ten, thirty, 2) && !leaps(ten, thirty, 6) => {
                Self::Linear
            }
            _ => Self::Unknown,
        }
    }

    /// Its name in the table and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Exponential => "exponential",
            Self::Unknown => "unknown",
        }
    }
}

/// One solution's part of the table. The arrays follow [`hard_rows`].
#[derive(Clone, Debug)]
pub struct Column {
    /// Its heading.
    pub name: String,
    /// `pass`, `fail` or `unchecked`.
    pub verdict: &'static str,
    /// Why it did not pass, in a line.
    pub reason: Option<String>,
    /// Whether one call changes the next, so that it cannot be timed.
    pub keeps_state: bool,
    /// Its calls, where they were counted.
    pub counts: [Option<Count>; 3],
    /// The seconds that one call takes.
    pub seconds: [Result<f64, Missing>; 3],
    /// The shortest case on which it and the first solution answer differently.
    pub differs: Option<Case>,
}

impl Column {
    /// A solution that has not been measured. It passes unless there is a report of its `failure`.
    pub fn new(name: impl Into<String>, failure: Option<&str>) -> Self {
        Self {
            name: name.into(),
            verdict: failure.map_or("pass", |_| "fail"),
            reason: failure.and_then(reason),
            keeps_state: false,
            counts: [None; 3],
            seconds: [Err(Missing::NotRun); 3],
            differs: None,
        }
    }
}

/// A report's headline and, where that says only that it crashed, the error.
fn reason(report: &str) -> Option<String> {
    let mut lines = report.lines();
    let headline = lines.next()?;
    let got = lines.find_map(|line| line.trim_start().strip_prefix("Got:"));
    Some(match got.filter(|_| headline.contains(" crashed ")) {
        Some(error) => format!("{headline} {}", error.trim()),
        None => headline.to_owned(),
    })
}

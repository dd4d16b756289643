//! What the checker can learn of a solution beyond its verdict.

use super::column::{Count, Missing};
use super::difference::Answers;

/// One solution's part in a side-by-side comparison. The arrays follow the hard rows.
#[derive(Clone, Debug)]
pub struct Measures {
    /// Its calls, where they could be counted.
    pub counts: [Option<Count>; 3],
    /// The seconds that one call takes.
    pub seconds: [Result<f64, Missing>; 3],
    /// What it answered while it was judged, if that was seen to the end.
    pub answers: Option<Answers>,
    /// Whether one call changes the next, so that it cannot be timed.
    pub keeps_state: bool,
}

impl Default for Measures {
    fn default() -> Self {
        Self {
            counts: [None; 3],
            seconds: [Err(Missing::NotRun); 3],
            answers: None,
            keeps_state: false,
        }
    }
}

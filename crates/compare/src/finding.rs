//! What a comparison reports.

use rowpuzzle_exercise::{Case, Exercise};

use crate::{Fault, Misconception, Observation, Outcome};

/// One distinct thing that is wrong with a solution.
#[derive(Clone, Debug)]
pub struct Finding {
    /// What the solution was held against.
    pub exercise: Exercise,
    /// How it shows.
    pub fault: Fault,
    /// The misconception that fits, if one does.
    pub cause: Option<&'static Misconception>,
    /// The other exercise that every answer fits, if one does.
    pub variant: Option<Exercise>,
    /// The shortest case found that shows it.
    pub witness: Observation,
    /// A more natural case, where the witness is degenerate.
    pub natural: Option<Observation>,
    /// The shortest case that shows it and looks like the handout's.
    pub example: Option<Observation>,
    /// The calls that must come first, in order.
    pub earlier: Vec<Case>,
    /// Whether the same calls sometimes go well.
    pub erratic: bool,
}

impl Finding {
    /// What one call shows, with the cause that it gives away by itself.
    pub(crate) fn new(exercise: &Exercise, fault: Fault, case: &Case, outcome: Outcome) -> Self {
        Self {
            exercise: *exercise,
            fault,
            cause: Misconception::behind(exercise, fault, case, &outcome),
            witness: Observation::new(case, outcome),
            variant: None,
            natural: None,
            example: None,
            earlier: Vec::new(),
            erratic: false,
        }
    }
}

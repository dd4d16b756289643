//! From what a check showed to its verdict. This is the whole rule.

use rowpuzzle_compare::Fault;
use rowpuzzle_exercise::Rule;
use rowpuzzle_report::{Basis, Verdict};

/// What a check showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// Where the call came from.
    pub basis: Basis,
    /// Whether the student's own code has an error, in the solution or beside it.
    pub has_compile_error: bool,
    /// The faults for which there is a witness, and which the exercise forbids.
    pub faults: Vec<Fault>,
    /// The rules that the text, or the count of calls, shows to be broken.
    pub broken_rules: Vec<Rule>,
    /// Whether the call was made on every input that was due.
    pub is_complete: bool,
}

impl Evidence {
    /// Whether the call went wrong. A broken rule alone would earn a mark for answers that were
    /// never seen, so it counts only in a check that was completed.
    pub fn is_wrong(&self) -> bool {
        !self.faults.is_empty() || self.is_complete && !self.broken_rules.is_empty()
    }

    /// Every rule that counts as broken, whether the text or a call shows it.
    pub fn rules(&self) -> Vec<Rule> {
        let is_broken = |rule: &Rule| {
            self.faults.iter().any(|it| it.rule() == Some(*rule))
                || self.is_wrong() && self.broken_rules.contains(rule)
        };
        Rule::ALL.into_iter().filter(is_broken).collect()
    }
}

/// Code that does not compile needs no call to fail, and a guess never fails anyone.
pub fn verdict(evidence: &Evidence) -> Verdict {
    match (evidence.is_wrong(), evidence.basis) {
        _ if evidence.has_compile_error => Verdict::Fail,
        (true, Basis::Guessed) => Verdict::Unchecked,
        (true, Basis::Declared | Basis::Observed | Basis::Handout) => Verdict::Fail,
        (false, _) if evidence.is_complete => Verdict::Pass,
        (false, _) => Verdict::Unchecked,
    }
}

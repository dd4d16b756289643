//! Chooses the call, compares the answers and applies the rules.
//!
//! `function` finds what to judge, `call` proposes how to call it, `choose_call` takes those in
//! turn, and `examine` runs one. `verdict` is the whole rule for what that shows.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod call;
mod choose_call;
mod counted;
mod examine;
mod function;
mod notes;
mod options;
mod recursion;
mod verdict;

pub use call::{Proposal, Show, call_text, proposals, ways_on};
pub use choose_call::choose_call;
pub use examine::{Examination, Judgement};
pub use function::{Candidate, Found, find, handout_kata};
pub use options::Options;
pub use verdict::{Evidence, verdict};

//! From a function that has been found to a report on it.

mod counted;
mod findings;
mod notes;
mod recursion;
mod run;
mod search;
mod trial;

pub(crate) use run::judge;

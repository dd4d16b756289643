//! From a function that has been found to a report on it.

mod counted;
mod explain;
mod findings;
mod leak;
mod measure;
mod notes;
mod recursion;
mod replay;
mod run;
mod search;
mod trial;
mod warnings;
mod watch;

pub(crate) use run::judge;

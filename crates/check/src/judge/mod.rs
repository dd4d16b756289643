//! From a function that has been found to a report on it.

mod builds;
mod counted;
mod explain;
mod findings;
mod leak;
mod measure;
mod notes;
mod probe;
mod recursion;
mod replay;
mod results;
mod run;
mod search;
mod settle;
mod trial;
mod warnings;
mod watch;

pub(crate) use run::judge;

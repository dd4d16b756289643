//! Unit tests of the steps that only read a submission.

mod choice;
mod graph;
mod observed;
mod rules;
mod support;

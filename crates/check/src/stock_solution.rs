//! A solution to the stock puzzle that is handed in for a variant.

use rowpuzzle_judge::{Options, find};
use rowpuzzle_program::Program;
use rowpuzzle_report::Report;
use rowpuzzle_run::Context;

use crate::checker::check;

/// Its report. It lacks the variant's `entry`, but "not found" would hide what is wrong with it.
pub(crate) fn stock_solution(
    name: &str,
    programs: &[Program],
    context: &Context<'_>,
    options: &Options,
) -> Option<Report> {
    if options.entry.is_none() || options.variant.is_empty() {
        return None;
    }
    let options = &Options {
        entry: None,
        ..options.clone()
    };
    let report = check(name, find(programs, options).first()?, context, options).report;
    let mut solved = report.findings.iter().filter_map(|finding| finding.solves);
    solved.any(|other| other.is_stock()).then_some(report)
}

//! A solution to the stock puzzle that is handed in for a variant.

use rowpuzzle_report::Report;

use crate::job::Run;
use crate::judge::judge;
use crate::options::Options;
use crate::parse::LanguageSources;
use crate::solutions::solutions;

/// Its report. It lacks the variant's `entry`, but "not found" would hide what is wrong with it.
pub(crate) fn stock_solution(
    name: &str,
    parts: &[LanguageSources],
    run: &Run<'_>,
) -> Option<Report> {
    if run.options.entry.is_none() || run.options.variant.is_empty() {
        return None;
    }
    let options = &Options {
        entry: None,
        ..run.options.clone()
    };
    let run = Run {
        options,
        toolchains: run.toolchains,
        deadline: run.deadline.clone(),
    };
    let (report, _) = judge(name, solutions(parts, options).first()?, &run);
    let mut solved = report.findings.iter().filter_map(|finding| finding.solves);
    solved.any(|other| other.is_stock()).then_some(report)
}

//! The `rowpuzzle trace` command that a finding gives, for watching its calls.

use rowpuzzle_exercise::{Case, Detail, DetailKind};
use rowpuzzle_report::Report;

/// `arguments` are the solution's path, then any flags.
pub fn trace_command(case: Option<&Case>, arguments: &[&str]) -> Detail {
    let row = String::from_iter(
        case.iter()
            .flat_map(|it| it.row())
            .map(|square| format!(" {square}")),
    );
    let start = case.map(Case::start).filter(|&start| start > 0);
    let start = start.map_or(String::new(), |start| format!(" --start {start}"));
    let arguments = shlex::try_join(arguments.iter().copied()).unwrap_or_default();
    // A path that begins with a dash would be taken for a flag.
    let is_dashed = arguments.trim_start_matches(['\'', '"']).starts_with('-');
    let folder = if is_dashed { "./" } else { "" };
    Detail::new(
        DetailKind::WatchIt,
        format!("rowpuzzle trace{row}{start} --solution {folder}{arguments}"),
    )
}

/// Makes a report's commands name the solution by `arguments`: its path, then any flags. They
/// otherwise name its file, as it is in the student's own folder.
pub fn aim_trace_commands(report: &mut Report, arguments: &[&str]) {
    for finding in &mut report.findings {
        let witness = finding.witness.as_ref().filter(|it| it.earlier.is_empty());
        for detail in finding
            .details
            .iter_mut()
            .filter(|it| it.kind == DetailKind::WatchIt)
        {
            *detail = trace_command(witness.map(|it| &it.case), arguments);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_that_begins_with_a_dash_is_no_flag() {
        for (path, written) in [("-a.py", "./-a.py"), ("-a b.py", "./'-a b.py'")] {
            let command = super::trace_command(None, &[path]).to_string();
            assert!(command.ends_with(&format!("--solution {written}")));
        }
    }
}

//! A student's source, with the lines that findings point at marked.

use minijinja::{Value, context};
use rowpuzzle_check::is_source;
use rowpuzzle_report::{Report, Severity, clip, printable, printable_lines};
use rowpuzzle_submission::SourceFile;

// One student's flood must not make the page too heavy to open.
const MAX_FILES: usize = 6;
const MAX_LINES: usize = 600;
const MAX_LINE_BYTES: usize = 300;
const MAX_OTHER_NAMES: usize = 20;

pub(super) fn view(files: &[SourceFile], report: &Report) -> Value {
    let (mut sources, mut others): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| is_source(&file.name));
    sources.sort_by_cached_key(|file| (!is_cited(file, report), !holds_entry(file, report)));
    others.extend(sources.drain(MAX_FILES.min(sources.len())..));

    let mut names = Vec::from_iter(
        others
            .iter()
            .take(MAX_OTHER_NAMES)
            .map(|f| printable(&f.name)),
    );
    if others.len() > names.len() {
        names.push(format!("and {} more", others.len() - names.len()));
    }
    context! {
        sources => Value::from_iter(sources.iter().map(|file| listing(file, report))),
        other_files => names,
    }
}

fn is_cited(file: &SourceFile, report: &Report) -> bool {
    let mut cited = report.findings.iter().filter_map(|one| one.file.as_ref());
    cited.any(|name| *name == file.name)
}

fn holds_entry(file: &SourceFile, report: &Report) -> bool {
    let signature = report.entry.as_deref().unwrap_or("");
    let name = signature
        .split('(')
        .next()
        .and_then(|name| name.rsplit(['.', ':']).next());
    name.is_some_and(|name| file.text().contains(name))
}

fn listing(file: &SourceFile, report: &Report) -> Value {
    let is_marked = |number: u32| {
        report.findings.iter().any(|finding| {
            (finding.severity, finding.file.as_ref(), finding.line)
                == (Severity::Failure, Some(&file.name), Some(number))
        })
    };
    let line = |(text, number): (&str, u32)| {
        let text = printable_lines(&clip(text, MAX_LINE_BYTES));
        context! { number, text, marked => is_marked(number) }
    };
    let text = file.text();
    let shown = (text.lines().zip(1..)).filter(|(_, n)| *n as usize <= MAX_LINES || is_marked(*n));
    let lines: Vec<_> = shown.map(line).collect();
    let left_out = text.lines().count() - lines.len();
    context! { name => printable(&file.name), lines, left_out }
}

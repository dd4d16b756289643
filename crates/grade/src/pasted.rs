//! Code that came in a text file, a notebook or a course system's text box. No file name tells its
//! language, and an editor may have spoilt it, so it is judged only in a language in which it compiles.

use std::io::Read;

use html5gum::{Token, Tokenizer};
use rowpuzzle_check::{Assignment, Language, is_source, katas_in};
use rowpuzzle_exercise::Kata;
use rowpuzzle_report::{FaultKind, Finding, Report, Verdict};
use rowpuzzle_submission::{Listing, SourceFile, Submission};
use serde_json::Value;

use crate::layout::File;

/// A notebook holds its pictures too.
const MAX_BYTES: u64 = 20_000_000;
/// A longer text is data or a log, and slow to read in every language.
const MAX_CODE_BYTES: usize = 200_000;
const MOST_TEXTS: usize = 10;

/// The elements that stand on lines of their own.
const BLOCKS: &[&[u8]] = &[b"div", b"li", b"p", b"pre", b"tr"];

/// Whether the file at this path in the download may. Moodle names its page in the site's language.
pub(crate) fn may_hold_code(path: &str) -> bool {
    let path = path.to_lowercase();
    let endings = [".txt", ".ipynb", "_text.html"];
    endings.iter().any(|ending| path.ends_with(ending))
        || path.contains("_assignsubmission_onlinetext") && path.ends_with(".html")
}

/// Gives such `files` their text as their content, unless there is a source file to check.
pub(crate) fn load(submission: &mut Submission, listing: &Listing, files: &[File]) {
    if submission.files.iter().any(|file| is_source(&file.name)) {
        return;
    }
    let entries = (files.iter()).map(|(name, at)| (name, &listing.entries()[*at]));
    let texts = entries.filter(|(_, entry)| may_hold_code(&entry.name));
    for (name, entry) in texts.take(MOST_TEXTS) {
        let (mut bytes, content) = (Vec::new(), listing.content(entry));
        let read = content.and_then(|it| it.take(MAX_BYTES).read_to_end(&mut bytes));
        let code = match name.to_lowercase().rsplit('.').next() {
            Some("html") => text_of_page(&bytes).into_bytes(),
            Some("ipynb") => code_of_notebook(&bytes).into_bytes(),
            _ => bytes,
        };
        let file = submission.files.iter_mut().find(|file| file.name == *name);
        if let Some(file) = file.filter(|_| read.is_ok() && code.len() <= MAX_CODE_BYTES) {
            file.bytes = code;
        }
    }
}

/// The code cells, in order. Commands such as `%timeit` and `!pip` become comments.
fn code_of_notebook(json: &[u8]) -> String {
    let notebook: Value = serde_json::from_slice(json).unwrap_or_default();
    let cells = notebook["cells"].as_array().into_iter().flatten();
    let mut code = String::new();
    for cell in cells.filter(|cell| cell["cell_type"] == "code") {
        // A cell's source is one string, or a list of them.
        let source = &cell["source"];
        let parts = source.as_array().into_iter().flatten().chain([source]);
        for line in String::from_iter(parts.filter_map(Value::as_str)).lines() {
            let is_command = line.starts_with(['%', '!']);
            code += &format!("{}{line}\n", if is_command { "# " } else { "" });
        }
    }
    code
}

/// The lines as they were pasted. Spaces are not collapsed, as a browser would: Python needs them.
fn text_of_page(html: &[u8]) -> String {
    let mut text = String::new();
    let mut after_break = true;
    // Canvas heads the page with the assignment's name and the student's.
    let start = memchr::memmem::find(html, b"</h1>").unwrap_or(0);
    for Ok(token) in Tokenizer::new(&html[start..]) {
        let ends_line = match &token {
            Token::StartTag(tag) if tag.name == b"br" => true,
            Token::StartTag(html5gum::StartTag { name, .. })
            | Token::EndTag(html5gum::EndTag { name, .. }) => {
                BLOCKS.contains(&&name[..]) && !text.is_empty() && !text.ends_with('\n')
            }
            Token::String(words) => {
                let words = String::from_utf8_lossy(words);
                // An editor starts a new line of HTML after a tag that ends a line.
                let unbroken = words.strip_prefix('\n').filter(|_| after_break);
                text += unbroken.unwrap_or(&words);
                after_break = false;
                false
            }
            _ => false,
        };
        if ends_line {
            text.push('\n');
            after_break = true;
        }
    }
    text.replace('\u{a0}', " ").trim_start().to_owned()
}

/// The texts as source files of a language: those in which it finds a solution, or else all.
fn in_language(submission: &Submission, language: Language) -> Submission {
    let with = |files| Submission {
        name: submission.name.clone(),
        files,
        main: None,
    };
    let texts = (submission.files.iter()).filter(|it| !is_source(&it.name) && !it.bytes.is_empty());
    let files = texts.map(|file| {
        let stem = file.name.rsplit_once('.').map_or("", |(stem, _)| stem);
        let name = format!("{stem}.{}", language.extensions()[0]);
        let bytes = file.bytes.clone();
        SourceFile { name, bytes }
    });
    let (likely, others): (Vec<_>, Vec<_>) =
        files.partition(|file| !katas_in(&with(vec![file.clone()])).is_empty());
    with(if likely.is_empty() { others } else { likely })
}

fn readings(submission: &Submission) -> impl Iterator<Item = Submission> {
    let all = (Language::ALL.into_iter()).map(|one| in_language(submission, one));
    all.filter(|reading| !reading.files.is_empty())
}

/// The katas that any submission seems to answer, each once.
pub(crate) fn katas(submission: &Submission) -> Vec<Kata> {
    let mut found = katas_in(submission);
    found.extend(readings(submission).flat_map(|reading| katas_in(&reading)));
    Vec::from_iter(Kata::ALL.into_iter().filter(|kata| found.contains(kata)))
}

/// The reading that gave `report`.
pub(crate) fn as_checked(submission: Submission, report: &Report) -> Submission {
    let mut languages = Language::ALL.into_iter();
    let language = languages.find(|one| Some(one.name()) == report.language.as_deref());
    let reading = language.map(|one| in_language(&submission, one));
    (reading.filter(|it| !it.files.is_empty())).unwrap_or(submission)
}

/// Checks any submission. Of pasted text, the reading that fares best counts. Unless the student
/// has a `call` of their own, a text in which no solution shows is taken for prose.
pub fn check(assignment: &Assignment, submission: &Submission, call: Option<&str>) -> Vec<Report> {
    let own = call.map(|call| assignment.with_call(call));
    let assignment = own.as_ref().unwrap_or(assignment);
    let faults = |reports: &Vec<Report>| -> usize {
        let of = |report: &Report| match report.verdict {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::Unchecked if report.entry.is_some() => 2,
            Verdict::Unchecked => 3,
        };
        reports.iter().map(of).sum()
    };
    let mut tried = Vec::new();
    for reading in readings(submission).filter(|it| call.is_some() || !katas_in(it).is_empty()) {
        let mut reports = assignment.check(&reading);
        reports.iter_mut().for_each(excuse);
        if faults(&reports) == 0 {
            return reports;
        }
        tried.push(reports);
    }
    let best = tried.into_iter().min_by_key(faults);
    best.unwrap_or_else(|| assignment.check(submission))
}

/// The language is our guess, so what does not compile in it is not held against the student.
fn excuse(report: &mut Report) {
    if (report.findings.iter()).any(|it| it.fault == FaultKind::CompileError) {
        let reason = "The text holds no solution that compiles as it is, in any language. \
                      Pasting often spoils code. Hand in the .java, .c, .cpp or .py file itself.";
        *report = Report {
            language: report.language.take(),
            findings: vec![Finding::failure(FaultKind::NotFound, reason)],
            ..Report::blank(&report.submission, report.kata)
        };
    }
}

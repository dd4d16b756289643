//! Code that was pasted into Moodle's online text. No file name tells its language, and an editor
//! may have spoilt it, so it is judged only in a language in which it compiles.

use std::io::Read;

use html5gum::{Token, Tokenizer};
use rowpuzzle_check::{Assignment, Language, is_source, katas_in};
use rowpuzzle_report::{FaultKind, Finding, Report, Verdict};
use rowpuzzle_submission::{Listing, MAX_SOURCE_BYTES, SourceFile, Submission};

/// The text's name among the files, until it is given a language's extension.
const NAME: &str = "onlinetext";

/// The elements that stand on lines of their own.
const BLOCKS: &[&[u8]] = &[b"div", b"li", b"p", b"pre", b"tr"];

/// Adds the text of the page at `at` in the listing, unless there is a source file to check.
pub(crate) fn add(submission: &mut Submission, listing: &Listing, at: usize) {
    if submission.files.iter().any(|file| is_source(&file.name)) {
        return;
    }
    let mut html = Vec::new();
    let page = listing.content(&listing.entries()[at]);
    let most = 4 * MAX_SOURCE_BYTES as u64;
    if page
        .and_then(|page| page.take(most).read_to_end(&mut html))
        .is_ok()
    {
        let (name, bytes) = (NAME.to_owned(), text_of(&html).into_bytes());
        submission.files.push(SourceFile { name, bytes });
    }
}

/// The lines as they were pasted. Spaces are not collapsed, as a browser would: Python needs them.
fn text_of(html: &[u8]) -> String {
    let mut text = String::new();
    let mut after_break = true;
    for Ok(token) in Tokenizer::new(html) {
        let ends_line = match &token {
            Token::StartTag(tag) if tag.name == b"br" => true,
            Token::StartTag(html5gum::StartTag { name, .. })
            | Token::EndTag(html5gum::EndTag { name, .. }) => {
                BLOCKS.contains(&&name[..]) && !text.is_empty() && !text.ends_with('\n')
            }
            Token::String(words) => {
                let words = String::from_utf8_lossy(words);
                // An editor starts a new line of HTML after a tag that ends a line.
                text += words
                    .strip_prefix('\n')
                    .filter(|_| after_break)
                    .unwrap_or(&words);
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
    text.replace('\u{a0}', " ")
}

fn in_language(submission: &Submission, language: Language) -> Option<Submission> {
    let text =
        (submission.files.iter()).find(|file| file.name == NAME && !file.bytes.is_empty())?;
    let name = format!("{NAME}.{}", language.extensions()[0]);
    let files = vec![SourceFile {
        name,
        bytes: text.bytes.clone(),
    }];
    Some(Submission {
        files,
        ..submission.clone()
    })
}

/// Pasted text in each language in which it holds a solution, or else the submission as it is.
pub(crate) fn readings(submission: Submission) -> Vec<Submission> {
    let all = Language::ALL
        .into_iter()
        .filter_map(|language| in_language(&submission, language));
    let likely = Vec::from_iter(all.filter(|reading| !katas_in(reading).is_empty()));
    if likely.is_empty() {
        vec![submission]
    } else {
        likely
    }
}

/// The reading that gave `report`.
pub(crate) fn as_checked(submission: Submission, report: &Report) -> Submission {
    let language = Language::ALL
        .into_iter()
        .find(|one| Some(one.name()) == report.language.as_deref());
    language
        .and_then(|one| in_language(&submission, one))
        .unwrap_or(submission)
}

/// Checks any submission. Of pasted text, the reading that fares best counts.
pub(crate) fn check(assignment: &Assignment, submission: &Submission) -> Vec<Report> {
    if Language::ALL
        .into_iter()
        .all(|language| in_language(submission, language).is_none())
    {
        return assignment.check(submission);
    }
    let faults = |reports: &Vec<Report>| -> usize {
        let of = |report: &Report| match report.verdict {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::Unchecked if report.language.is_some() => 2,
            Verdict::Unchecked => 3,
        };
        reports.iter().map(of).sum()
    };
    let mut tried = Vec::new();
    for reading in readings(submission.clone()) {
        let mut reports = assignment.check(&reading);
        reports
            .iter_mut()
            .for_each(|report| excuse(report, &reading));
        if faults(&reports) == 0 {
            return reports;
        }
        tried.push(reports);
    }
    tried.into_iter().min_by_key(faults).unwrap_or_default()
}

/// The language is our guess, so what does not compile in it is not held against the student.
fn excuse(report: &mut Report, reading: &Submission) {
    let is_code = reading.files.iter().any(|file| is_source(&file.name));
    if !is_code
        || report
            .findings
            .iter()
            .any(|it| it.fault == FaultKind::CompileError)
    {
        let reason = "The online text holds no solution that compiles as it is, in any language. \
                      Pasting often spoils code: hand in the file itself.";
        report.verdict = Verdict::Unchecked;
        report.findings = vec![Finding::failure(FaultKind::NotFound, reason)];
    }
}

//! The files of a student's solution, with the lines that findings point at marked.

use std::ops::RangeInclusive;

use minijinja::{Value, context};
use rowpuzzle_check::is_source;
use rowpuzzle_report::{Graded, Severity, clip, printable, printable_lines};
use rowpuzzle_submission::SourceFile;

use super::parts::indented;

// One student's flood must not make the page too heavy to open.
const MAX_FILES: usize = 6;
const MAX_LINES: usize = 600;
const MAX_LINE_BYTES: usize = 300;
const MAX_OTHER_NAMES: usize = 20;

/// How many lines around the solution's own are printed with it.
const CONTEXT: u32 = 5;

/// A file, and what in it matters to the result.
struct Listing<'a> {
    file: &'a SourceFile,
    is_cited: bool,
    functions: Vec<RangeInclusive<u32>>,
    marked: Vec<u32>,
}

pub(super) fn view(files: &[SourceFile], result: &Graded) -> Value {
    let sources = files.iter().filter(|file| is_source(&file.name));
    let mut listings = Vec::from_iter(sources.map(|file| Listing::of(file, result)));
    // Where no solution was found, any file may hold it. All are shown, but too many to print.
    let is_found = listings.iter().any(Listing::matters);
    listings.retain(|listing| listing.matters() || !is_found);
    listings.sort_by_key(|listing| listing.marked.is_empty());
    listings.truncate(MAX_FILES);

    let is_shown = |file: &SourceFile| listings.iter().any(|it| it.file.name == file.name);
    let mut others = files.iter().filter(|file| !is_shown(file));
    let named = others.by_ref().take(MAX_OTHER_NAMES);
    let mut names = Vec::from_iter(named.map(|file| printable(&file.name)));
    names.extend(match others.count() {
        0 => None,
        more => Some(format!("and {more} more")),
    });
    context! {
        sources => Value::from_iter(listings.iter().map(Listing::view)),
        are_printed => is_found || listings.len() == 1,
        others => names,
    }
}

impl<'a> Listing<'a> {
    fn of(file: &'a SourceFile, result: &Graded) -> Self {
        let codes = result.exercises().iter().flat_map(|one| &one.report.code);
        let functions = codes.flat_map(|code| &code.functions);
        let own = functions.filter(|lines| lines.file == file.name);
        let failures = (result.report.findings.iter())
            .filter(|it| it.severity == Severity::Failure && it.file.as_ref() == Some(&file.name));
        Self {
            file,
            is_cited: failures.clone().next().is_some(),
            functions: own.map(|lines| lines.first..=lines.last).collect(),
            marked: failures.filter_map(|finding| finding.line).collect(),
        }
    }

    fn matters(&self) -> bool {
        self.is_cited || !self.functions.is_empty()
    }

    /// Whether a line is far from the solution, as another exercise in the same file is.
    fn is_aside(&self, number: u32) -> bool {
        let is_near = |lines: &RangeInclusive<u32>| {
            number + CONTEXT >= *lines.start() && number <= lines.end() + CONTEXT
        };
        // With no function found, the lines around a compile error are all there is to go by.
        let reach = CONTEXT * if self.functions.is_empty() { 3 } else { 1 };
        let is_marked_near = (self.marked.iter()).any(|line| line.abs_diff(number) <= reach);
        let is_placed = !(self.functions.is_empty() && self.marked.is_empty());
        is_placed && !is_marked_near && !self.functions.iter().any(is_near)
    }

    fn view(&self) -> Value {
        let text = self.file.text();
        let mut lines = Vec::from_iter((1..).zip(text.lines()));
        let all = lines.len();
        if all > MAX_LINES {
            lines.retain(|&(number, _)| !self.is_aside(number));
            let mut kept = 0..MAX_LINES;
            lines.retain(|(number, _)| kept.next().is_some() || self.marked.contains(number));
        }
        let line = |&(number, text): &(u32, &str)| {
            let class = match self.marked.contains(&number) {
                true => Some("marked"),
                false => self.is_aside(number).then_some("aside"),
            };
            context! { number, class, ..indented(&printable_lines(&clip(text, MAX_LINE_BYTES))) }
        };
        context! {
            name => printable(&self.file.name),
            lines => Value::from_iter(lines.iter().map(line)),
            left_out => all - lines.len(),
        }
    }
}

//! A compiler's errors, in the student's own file names.

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::{Source, invisible_name};

use crate::obstacle::Obstacle;
use crate::worker::protocol::capped;

/// Later errors mostly follow from the first.
const ERRORS_SHOWN: usize = 3;

/// What gcc and clang say of a name that they have never heard of.
const UNKNOWN_NAME: &[&str] = &[
    "not declared",
    "not been declared",
    "undeclared",
    "does not name a type",
    "unknown type name",
];

/// One error in a student's file.
pub(super) struct Diagnostic<'a> {
    pub source: &'a Source,
    pub line: u32,
    pub message: String,
    pub problem: Problem,
}

/// The kinds of error that may come from what this machine lacks.
pub(super) enum Problem {
    UnknownName(String),
    /// A class lacks a member or an overload.
    NoSuchMember,
    /// The code needs this later toolchain.
    TooNew(String),
    Other,
}

impl Problem {
    fn of(message: &str) -> Self {
        let says = |words: &&str| message.contains(words);
        match quoted(message).next() {
            Some(name) if UNKNOWN_NAME.iter().any(says) => Self::UnknownName(name.to_owned()),
            _ if ["no member named", "no matching "].iter().any(says) => Self::NoSuchMember,
            _ => Self::Other,
        }
    }
}

/// The parts of a message that are in quotes.
pub(super) fn quoted(message: &str) -> impl Iterator<Item = &str> {
    message.split(['\'', '‘', '’']).skip(1).step_by(2)
}

/// The lines `path:line: error: message` about the student's files, given our copy's path for each.
pub(super) fn parse<'a>(output: &str, copies: &[(String, &'a Source)]) -> Vec<Diagnostic<'a>> {
    let place = |text: &str| {
        let text = text.replace('\\', "/");
        copies.iter().find_map(|(path, source)| {
            let (_, rest) = text.split_once(&format!("{path}:"))?;
            Some((*source, rest.split([':', ',']).next()?.trim().parse().ok()?))
        })
    };
    let mut found: Vec<Diagnostic<'a>> = Vec::new();
    // An error inside a library's template is told at the student's line that led there. gcc names
    // that line before the error, and clang after it.
    let (mut led_from, mut unplaced) = (None, None);
    for text in output.lines() {
        let at = if let Some((before, message)) = text.split_once(" error: ") {
            unplaced = Some(message);
            place(before).or(led_from.take())
        } else if text.contains("required from") {
            led_from = place(text).or(led_from);
            None
        } else {
            place(text).filter(|_| text.contains("requested here"))
        };
        if let Some((source, line)) = at
            && let Some(message) = unplaced.take()
        {
            let (problem, message) = (Problem::of(message), capped(message));
            found.push(Diagnostic {
                source,
                line,
                message,
                problem,
            });
        }
    }
    found
}

/// A compiler's output without the source lines that it quotes, which may hold any words.
pub(super) fn without_excerpts(output: &str) -> String {
    let is_excerpt = |line: &&str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
            .starts_with('|')
    };
    Vec::from_iter(output.lines().filter(|line| !is_excerpt(line))).join("\n")
}

impl Diagnostic<'_> {
    pub fn code(&self) -> &str {
        self.source.line(self.line).unwrap_or_default()
    }
}

/// The first error in a compiler's output, wherever it lies.
pub(super) fn first_error(output: &str) -> String {
    let line = output.lines().find(|line| line.contains("rror"));
    let line = line.unwrap_or(output);
    capped(
        line.split_once("error: ")
            .map_or(line, |(_, said)| said)
            .trim(),
    )
}

/// A build that failed with no error in the student's files.
pub(super) fn not_built(output: &str) -> Obstacle {
    let error = first_error(output);
    Obstacle::Internal(format!("the code could not be built for checking: {error}"))
}

/// The submission's failure to compile, given at least one error.
pub(super) fn finding(errors: &[Diagnostic<'_>]) -> Finding {
    let first = &errors[0];
    let pasted_name = |c| invisible_name(c).or("“”‘’".contains(c).then_some("curly quote"));
    let pasted = first
        .code()
        .chars()
        .find_map(|c| Some((c, pasted_name(c)?)));
    let (message, hint) = match pasted {
        Some((c, name)) => (
            format!(
                "The code does not compile: line {} has a {name} (U+{:04X}), and the compiler says: {}",
                first.line,
                u32::from(c),
                first.message
            ),
            format!(
                "Such characters come from pasting out of a web page or a PDF. This file has {} of them. Replace them with plain ones, or type the lines afresh.",
                first
                    .source
                    .text
                    .matches(|c| pasted_name(c) == Some(name))
                    .count()
            ),
        ),
        None => (
            format!("The code does not compile: {}", first.message),
            match &first.problem {
                Problem::UnknownName(name) if name.starts_with(char::is_uppercase) && first.source.name.ends_with(".java") => "Check the spelling. A class such as ArrayList needs an import at the top of the file.",
                _ => "Fix the first error, then check again: later ones often follow from it.",
            }.to_owned(),
        ),
    };
    let visible = |c: char| {
        if invisible_name(c).is_some() {
            format!("<U+{:04X}>", u32::from(c))
        } else {
            c.to_string()
        }
    };
    let code: String = capped(first.code().trim_matches([' ', '\t']))
        .chars()
        .map(visible)
        .collect();
    let mut finding = Finding::failure(FaultKind::CompileError, message)
        .at(&first.source.name, first.line)
        .with("Code", code.replace('\t', " "));
    for next in errors
        .iter()
        .filter(|next| next.message != first.message)
        .take(ERRORS_SHOWN - 1)
    {
        finding = finding.with(
            "Also",
            format!("{}, line {}: {}", next.source.name, next.line, next.message),
        );
    }
    finding.with("Hint", hint)
}

//! A compiler's errors, in the student's own file names.

use rowpuzzle_exercise::DetailKind;
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::{Source, invisible_name, safe_path};

use crate::obstacle::Obstacle;
use crate::worker::protocol::capped;

/// Later errors mostly follow from the first.
const ERRORS_SHOWN: usize = 3;

const FIRST_ERROR_HINT: &str =
    "Fix the first error, then check again: later ones often follow from it.";
const IMPORT_HINT: &str =
    "Check the spelling. A class such as ArrayList needs an import at the top of the file.";

/// What gcc and clang say of a name that they have never heard of.
const UNKNOWN_NAME: &[&str] = &[
    "not declared",
    "not been declared",
    "undeclared",
    "does not name a type",
    "unknown type name",
    "implicit declaration",
];

/// One error in a student's file.
pub(crate) struct Diagnostic<'a> {
    pub file: usize,
    pub source: &'a Source,
    pub line: u32,
    pub message: String,
    pub problem: Problem,
}

/// The kinds of error that may come from what this machine lacks.
pub(crate) enum Problem {
    UnknownName(String),
    /// A class lacks a member or an overload.
    NoSuchMember,
    /// The code needs this later toolchain.
    TooNew(String),
    /// The code needs this header or package.
    MissingLibrary(String),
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
pub(crate) fn quoted(message: &str) -> impl Iterator<Item = &str> {
    message.split(['\'', '‘', '’']).skip(1).step_by(2)
}

/// Where our copy of a file lies in the build folder, unless its language needs another name.
pub(crate) fn copy_of(source: &Source) -> String {
    format!("src/{}", safe_path(&source.name))
}

/// The path of each copy that is built, and its file. Every line that a compiler or a stack trace
/// names is found through this.
pub(crate) struct Copies(pub Vec<(String, usize)>);

impl Copies {
    pub fn of(sources: &[Source]) -> Self {
        Self(sources.iter().map(copy_of).zip(0..).collect())
    }

    /// The file that a path, or a file's name alone, stands for.
    pub fn file(&self, path: &str) -> Option<usize> {
        let path = path.replace('\\', "/");
        let is_it = |ours: &String| path.ends_with(ours) || ours.ends_with(&format!("/{path}"));
        self.0
            .iter()
            .find(|(ours, _)| is_it(ours))
            .map(|&(_, file)| file)
    }

    /// The file and the line of a text that holds `path:line`.
    pub fn place(&self, text: &str) -> Option<(usize, u32)> {
        let text = text.replace('\\', "/");
        self.0.iter().find_map(|(path, file)| {
            let (_, rest) = text.split_once(&format!("{path}:"))?;
            Some((*file, rest.split([':', ',']).next()?.trim().parse().ok()?))
        })
    }
}

/// The lines `path:line: error: message` about the student's files.
pub(crate) fn parse<'a>(output: &str, sources: &'a [Source]) -> Vec<Diagnostic<'a>> {
    let copies = Copies::of(sources);
    let place = |text: &str| copies.place(text);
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
        if let Some((file, line)) = at
            && let Some(message) = unplaced.take()
        {
            let (problem, message) = (Problem::of(message), capped(message));
            found.push(Diagnostic {
                file,
                source: &sources[file],
                line,
                message,
                problem,
            });
        }
    }
    found
}

/// A compiler's output without the source lines that it quotes, which may hold any words.
pub(crate) fn without_excerpts(output: &str) -> String {
    let is_excerpt = |line: &&str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
            .starts_with('|')
    };
    Vec::from_iter(output.lines().filter(|line| !is_excerpt(line))).join("\n")
}

impl Diagnostic<'_> {
    pub fn says(&self, any_of: &[&str]) -> bool {
        any_of.iter().any(|it| self.message.contains(it))
    }

    pub fn code(&self) -> &str {
        self.source.line(self.line).unwrap_or_default()
    }
}

/// The first error in a compiler's output, wherever it lies.
pub(crate) fn first_error(output: &str) -> String {
    let find = |word| output.lines().find(|line| line.contains(word));
    let line = find("error: ").or(find("rror")).unwrap_or(output);
    let said = line.split_once("error: ").map_or(line, |(_, said)| said);
    capped(said.trim())
}

/// A build that failed with no error in the student's files.
pub(crate) fn not_built(output: &str) -> Obstacle {
    let error = first_error(output);
    Obstacle::Internal(format!("the code could not be built for checking: {error}"))
}

/// The submission's failure to compile, given at least one error.
pub(crate) fn finding(errors: &[Diagnostic<'_>]) -> Finding {
    let first = &errors[0];
    let pasted_name = |c| invisible_name(c).or("“”‘’".contains(c).then_some("curly quote"));
    let pasted = first
        .code()
        .chars()
        .find_map(|c| Some((c, pasted_name(c)?)));
    let (line, said) = (first.line, &first.message);
    let (problem, hint) = match (pasted, &first.problem) {
        (Some((c, name)), _) => {
            let (point, count) = (
                u32::from(c),
                first
                    .source
                    .text
                    .matches(|c| pasted_name(c) == Some(name))
                    .count(),
            );
            (
                format!("line {line} has a {name} (U+{point:04X}), and the compiler says: {said}"),
                format!(
                    "Such characters come from pasting out of a web page or a PDF. This file has {count} of them. Replace them with plain ones, or type the lines afresh."
                ),
            )
        }
        (_, Problem::UnknownName(name))
            if name.starts_with(char::is_uppercase) && first.source.name.ends_with(".java") =>
        {
            (said.clone(), IMPORT_HINT.to_owned())
        }
        _ => (said.clone(), FIRST_ERROR_HINT.to_owned()),
    };
    let visible = |c: char| match invisible_name(c) {
        Some(_) => format!("<U+{:04X}>", u32::from(c)),
        None => c.to_string(),
    };
    let code = String::from_iter(
        capped(first.code().trim_matches([' ', '\t']))
            .chars()
            .map(visible),
    );
    let message = format!("The code does not compile: {problem}");
    let mut finding = Finding::failure(FaultKind::CompileError, message)
        .at(&first.source.name, line)
        .with(DetailKind::Code, code.replace('\t', " "));
    let others = errors.iter().filter(|it| it.message != *said);
    for next in others.take(ERRORS_SHOWN - 1) {
        let also = format!("{}, line {}: {}", next.source.name, next.line, next.message);
        finding = finding.with(DetailKind::Also, also);
    }
    finding.with(DetailKind::Hint, hint)
}

/// The note for a solution that leans on an online judge's imports.
pub(crate) fn supplied_imports(what: &str) -> Finding {
    let message = format!(
        "The code uses {what} without an import. An online judge supplies that, and so did this check; add the import to run the code anywhere else."
    );
    Finding::note(FaultKind::Portability, message)
}

//! C and C++, and which of the two a file is in.

mod outline;
mod types;

use rowpuzzle_submission::Source;

use super::Language;
use crate::syntax::Parsed;
pub(super) use outline::{GRAMMAR, outline};

/// Whether a file is compiled only as a part of those that include it.
pub fn is_header(source: &Source) -> bool {
    (source.name.rsplit_once('.')).is_some_and(|(_, extension)| extension.starts_with(['h', 'H']))
}

/// Whether a file is C, whatever its name says: students save C++ as `.c` too.
fn is_c(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".c")
        && includes(&source.code).all(|(name, _)| name.contains('.'))
        && !source.code.contains("using namespace")
}

pub(super) fn claims(language: Language, source: &Source, all: &[Source]) -> bool {
    let has = |c: bool| {
        let is_code = |it: &&Source| Language::Cpp.has_extension(&it.name) && !is_header(it);
        all.iter().filter(is_code).any(|it| is_c(it) == c)
    };
    match (language == Language::C, is_header(source)) {
        (c, false) => is_c(source) == c,
        (true, true) => has(true),
        (false, true) => has(false) || !has(true),
    }
}

pub(super) fn companions(parsed: &Parsed) -> Vec<String> {
    let code = parsed.without_comments();
    let quoted = includes(&code).filter(|&(_, quoted)| quoted);
    let with_its_code = |(name, _): (&str, bool)| {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let code = ["c", "cpp", "cc"].map(|extension| format!("{stem}.{extension}"));
        code.into_iter().chain([name.to_owned()])
    };
    quoted.flat_map(with_its_code).collect()
}

/// Every file that is included, as written, and whether it was in quotes.
pub fn includes(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.lines().filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let rest = directive.strip_prefix("include");
        let rest = rest.or(directive.strip_prefix("import"))?.trim_start();
        let name = rest.strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        Some((name, rest.starts_with('"')))
    })
}

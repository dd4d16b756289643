//! File names: made relative and printable, and told apart from clutter.

use std::ffi::OsStr;

use unicode_normalization::UnicodeNormalization;

/// What systems, editors and package tools leave among a student's files. `bin`, `build` and `out`
/// are not listed: students keep source there, and Bin is a name.
const CLUTTER: &[&str] = &[
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "desktop.ini",
    "nbproject",
    "node_modules",
    "site-packages",
    "stanfordcpplib",
    "thumbs.db",
    "venv",
];

const OTHER_ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// Replaces each character that would steer a terminal or reorder a line with a visible one.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let visible = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(c)),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(c),
    };
    text.chars()
        .map(|c| visible(c).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// macOS stores accents as characters of their own; composing them gives one spelling everywhere.
fn tidy(part: &str) -> String {
    printable(&part.nfc().collect::<String>())
}

/// A name on disk. Bytes that are not UTF-8 are read as Latin-1, which keeps different names apart.
pub(crate) fn from_disk(name: &OsStr) -> String {
    match name.to_str() {
        Some(name) => tidy(name),
        None => tidy(&String::from_iter(
            name.as_encoded_bytes().iter().copied().map(char::from),
        )),
    }
}

/// The parts of a name in a zip, without any that would lead out of it.
pub(crate) fn parts_in_zip(name: &str) -> Vec<String> {
    let is_drive = |part: &str| part.len() == 2 && part.ends_with(':');
    name.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part))
        .map(tidy)
        .collect()
}

pub(crate) fn join(folder: &str, name: &str) -> String {
    match (folder, name) {
        ("", only) | (only, "") => only.to_owned(),
        _ => format!("{folder}/{name}"),
    }
}

pub(crate) fn is_clutter(part: &str) -> bool {
    let part = part.to_ascii_lowercase();
    // Someone with one name is often registered as ". Name", and is not hidden.
    (part.starts_with('.') && !part.starts_with(". "))
        || part.starts_with("~$")
        || part.starts_with("cmake-build-")
        || CLUTTER.contains(&part.as_str())
}

fn has_extension(name: &str, wanted: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

/// The 2 of `Q1 (2).java`, `Q1-2.java`, `Q1_v2.java` or `hw (2)/Q1.java`. 0 for a first copy.
pub(crate) fn copy_number(path: &str) -> u32 {
    let of_part = |part: &str| {
        let stem = part.split('.').next()?;
        let (_, number) = match stem.strip_suffix(')') {
            Some(open) => open.rsplit_once('(')?,
            None => stem.rsplit_once("_v").or(stem.rsplit_once('-'))?,
        };
        number.parse().ok()
    };
    path.split('/').filter_map(of_part).max().unwrap_or(0)
}

pub(crate) fn is_zip(name: &str) -> bool {
    has_extension(name, "zip")
}

pub(crate) fn is_other_archive(name: &str) -> bool {
    OTHER_ARCHIVES.iter().any(|kind| has_extension(name, kind))
}

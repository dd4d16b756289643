//! File names: made relative, and told apart from clutter.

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

/// Where course projects carry their library. A student's or a class's folder may be so named too.
const COURSE_FOLDERS: &[&str] = &["cs106", "cslib", "libcs106"];

const OTHER_ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// macOS stores accents as characters of their own; composing them gives one spelling everywhere.
fn tidy(part: &str) -> String {
    part.nfc().collect()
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

pub(crate) fn may_be_library(folder: &str) -> bool {
    let folder = folder.to_lowercase();
    CLUTTER.contains(&&*folder) || COURSE_FOLDERS.contains(&&*folder)
}

/// The name without its folders.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn has_extension(name: &str, wanted: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

/// Splits `One (2)`, which is what a browser calls the third download named `One`.
pub fn as_copy(stem: &str) -> Option<(&str, u32)> {
    let (original, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    Some((original.trim_end(), number.parse().ok()?))
}

/// The 2 of `Q1 (2).java`, `Q1-2.java`, `Q1_v2.java` or `hw (2)/Q1.java`. 0 for a first copy.
pub(crate) fn copy_number(path: &str) -> u32 {
    let of_part = |part: &str| {
        let stem = part.split('.').next()?;
        let version = || {
            stem.rsplit_once("_v")
                .or(stem.rsplit_once('-'))?
                .1
                .parse()
                .ok()
        };
        as_copy(stem).map(|(_, number)| number).or_else(version)
    };
    path.split('/').filter_map(of_part).max().unwrap_or(0)
}

pub(crate) fn is_zip(name: &str) -> bool {
    has_extension(name, "zip")
}

pub(crate) fn is_other_archive(name: &str) -> bool {
    OTHER_ARCHIVES.iter().any(|kind| has_extension(name, kind))
}

/// A student's file name as a relative path that stays inside a folder on every system.
pub fn safe_path(name: &str) -> String {
    const LONGEST_PART: usize = 50;
    let safe = |c: char| {
        if c.is_control() || r#"<>:"|?*"#.contains(c) {
            '_'
        } else {
            c
        }
    };
    let parts = name
        .split(['/', '\\'])
        .filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    // The end of a name is kept, since it has the extension.
    let part = |part: &str| {
        part.chars()
            .skip(part.chars().count().saturating_sub(LONGEST_PART))
            .map(safe)
            .collect::<String>()
    };
    parts.map(part).collect::<Vec<_>>().join("/")
}

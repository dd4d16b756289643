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

/// A name on disk, read as UTF-8. Any other byte shows as `%E9`, where U+FFFD could give two
/// students one name. macOS stores accents as characters of their own, so they are composed.
pub(crate) fn from_disk(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.extend(chunk.valid().nfc());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:X}")));
    }
    text
}

/// The parts of a name in a zip, without any that would lead out of it.
pub(crate) fn parts_in_zip(name: &str) -> Vec<String> {
    let is_drive = |part: &str| part.len() == 2 && part.ends_with(':');
    name.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part))
        .map(|part| part.nfc().collect())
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
        let version = stem.rsplit_once("_v").or(stem.rsplit_once('-'));
        let copy = as_copy(stem).map(|(_, number)| number);
        copy.or_else(|| version?.1.parse().ok())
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
    let is_unsafe = |c: char| c.is_control() || r#"<>:"|?*"#.contains(c);
    let is_name = |part: &&str| !part.trim_matches(['.', ' ']).is_empty();
    // The end of a name is kept, since it has the extension.
    let safe = |part: &str| {
        let excess = part.chars().count().saturating_sub(LONGEST_PART);
        String::from_iter(part.chars().skip(excess)).replace(is_unsafe, "_")
    };
    Vec::from_iter(name.split(['/', '\\']).filter(is_name).map(safe)).join("/")
}

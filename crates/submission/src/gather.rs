//! Loads one submission's files into memory for the checker.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Stop};
use crate::listing::{Content, Entry, Listing, SOURCE_CUT, Scope};
use crate::names;
use crate::reader::Reader;
use crate::submission::{SourceFile, Submission};

/// Far above any coursework; it bounds the memory that one student can take.
const MAX_SUBMISSION_BYTES: usize = 32_000_000;
const TOO_MUCH_SOURCE: &str =
    "holds more than 32 MB of source code, which is the limit; hand in only your own files";

/// A submission, and what was found with it that could not be read.
#[derive(Debug, Default)]
pub struct Gathered {
    /// The files that could be read.
    pub submission: Submission,
    /// A sentence for each that could not.
    pub problems: Vec<String>,
    has_source: bool,
}

impl Gathered {
    fn new(name: &str) -> Self {
        let mut gathered = Self::default();
        gathered.submission.name = name.to_owned();
        gathered
    }

    /// Why there is nothing to check, when unreadable files are the reason.
    pub fn obstacle(&self) -> Option<&str> {
        let first = self.problems.first().map(String::as_str);
        first.filter(|_| !self.has_source)
    }

    /// Puts later copies, such as `Q1 (2).java`, first. The rest keep their order.
    pub fn later_copies_first(mut self) -> Self {
        let files = &mut self.submission.files;
        files.sort_by_key(|file| Reverse(names::copy_number(&file.name)));
        self
    }

    fn add_problem(&mut self, name: &str, problem: impl std::fmt::Display) {
        self.problems.push(Error::about(name, problem).to_string());
    }
}

impl Listing {
    /// Loads the given entries in their order, each under the name paired with it.
    pub fn gather<'a>(
        &self,
        name: &str,
        files: impl IntoIterator<Item = (&'a str, &'a Entry)>,
    ) -> Gathered {
        let mut gathered = Gathered::new(name);
        let mut total = 0;
        for (file_name, entry) in files {
            let is_source = (self.reader.is_source)(file_name);
            let bytes = match &entry.content {
                Content::Folder => continue,
                Content::Unreadable(problem) => {
                    gathered.add_problem(file_name, problem);
                    continue;
                }
                _ if is_source => self.content(entry).and_then(read_source),
                _ => Ok(Vec::new()),
            };
            match bytes {
                Ok(bytes) => {
                    total += bytes.len();
                    gathered.has_source |= is_source;
                    let name = file_name.to_owned();
                    gathered.submission.files.push(SourceFile { name, bytes });
                }
                Err(error) => gathered.add_problem(file_name, Stop::Source(error)),
            }
            if total > MAX_SUBMISSION_BYTES {
                gathered = Gathered::new(name);
                gathered.add_problem(name, TOO_MUCH_SOURCE);
                break;
            }
        }

        gathered
    }
}

impl Reader {
    /// Reads a file, folder or zip as one submission. A single source file brings along the headers
    /// and modules that it needs from beside it.
    pub fn read(self, path: &Path) -> Result<Gathered, Error> {
        let shown = path.to_string_lossy();
        let name = names::from_disk(path.file_name().unwrap_or_default());
        if !path.is_file() || names::is_zip(&name) {
            let listing = Listing::open(path, self, Scope::default())?;
            let files = listing.entries().iter().map(|e| (e.name.as_str(), e));
            return Ok(listing.gather(&shown, files).later_copies_first());
        }
        let mut gathered = Gathered::new(&shown);
        if let Some(name) = self.source_name(&name).map(str::to_owned) {
            let bytes = File::open(path).and_then(read_source);
            let bytes = bytes.map_err(|error| Error::about(&shown, Stop::Source(error)))?;
            gathered.submission.main = Some(name.clone());
            let folder = path.parent().unwrap_or(Path::new(""));
            gathered.submission.files = self.with_companions(SourceFile { name, bytes }, folder);
        } else if let Content::Unreadable(problem) = Content::passed_over(&name) {
            return Err(Error::about(&shown, problem));
        } else {
            let bytes = Vec::new();
            gathered.submission.files.push(SourceFile { name, bytes });
        }
        Ok(gathered)
    }

    fn with_companions(self, main: SourceFile, folder: &Path) -> Vec<SourceFile> {
        let mut tried = HashSet::from([main.name.clone()]);
        let mut total = main.bytes.len();
        let mut files = vec![main];
        let mut next = 0;
        while let Some(file) = files.get(next) {
            next += 1;
            for name in (self.companions)(file) {
                if total <= MAX_SUBMISSION_BYTES
                    && (self.is_source)(&name)
                    && tried.insert(name.clone())
                    && let Some(path) = file_below(folder, &name)
                    && let Ok(bytes) = File::open(path).and_then(read_source)
                {
                    total += bytes.len();
                    files.push(SourceFile { name, bytes });
                }
            }
        }
        files
    }
}

/// The names come from the student's source, so they may not lead out of its folder, by `..` or
/// through a link: the compiler would quote the file in its errors.
fn file_below(folder: &Path, name: &str) -> Option<PathBuf> {
    let parts = names::parts_in_zip(name);
    if parts.join("/") != name {
        return None;
    }
    let mut path = folder.to_owned();
    for part in parts {
        path.push(part);
        if fs::symlink_metadata(&path).ok()?.is_symlink() {
            return None;
        }
    }
    path.is_file().then_some(path)
}

fn read_source(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(SOURCE_CUT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

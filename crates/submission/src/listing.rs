//! Everything found under one path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::budget::Budget;
use crate::error::{Error, Stop};
use crate::names;
use crate::reader::Reader;
use crate::spool::Spool;
use crate::submission::MAX_SOURCE_BYTES;

/// One byte past the limit lets the checker see, and say, that a file is too large.
pub(crate) const SOURCE_CUT: u64 = MAX_SOURCE_BYTES as u64 + 1;
/// Gradescope's list of students repeats every earlier autograder result, so it can be huge.
const RECORD_CUT: u64 = 1_000_000_000;

/// What to read besides source files, and what to leave out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope<'a> {
    /// Picks, by name, the course system's own files whose content is wanted.
    pub records: Option<fn(&str) -> bool>,
    /// A folder to pass over: the reports, when they are written inside the class.
    pub without: Option<&'a Path>,
}

/// A file or folder. A zip is listed as a folder of the same name.
#[derive(Debug)]
pub struct Entry {
    /// Relative, and with `/` between its parts.
    pub name: String,
    pub(crate) content: Content,
}

#[derive(Debug)]
pub(crate) enum Content {
    /// Listed so that a student whose folder holds only clutter, or nothing, is not lost.
    Folder,
    /// A file of which only the name matters, such as a PDF.
    Unread,
    OnDisk(PathBuf),
    Spooled(Range<u64>),
    /// The rest of a sentence about the entry.
    Unreadable(String),
}

impl Content {
    /// For a file that is neither wanted nor a zip.
    pub(crate) fn passed_over(name: &str) -> Self {
        if names::is_other_archive(name) {
            Self::Unreadable("is an archive, but not a zip; unpack it, or zip the files".into())
        } else {
            Self::Unread
        }
    }

    pub(crate) fn link() -> Self {
        Self::Unreadable("is a link, and links are not followed; hand in the file itself".into())
    }
}

impl Entry {
    /// Whether this is a folder or an opened zip.
    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }
}

/// The entries of a folder or zip, sorted by name, with clutter left out and inner zips opened.
#[derive(Debug)]
pub struct Listing {
    pub(crate) reader: Reader,
    entries: Vec<Entry>,
    refusals: Vec<Error>,
    spool: Spool,
}

impl Listing {
    /// Lists a folder, or else a zip.
    pub fn open(path: &Path, reader: Reader, scope: Scope<'_>) -> Result<Self, Error> {
        let mut builder = Builder {
            reader,
            scope,
            entries: Vec::new(),
            refusals: Vec::new(),
            spool: Spool::default(),
            kept: Budget::default(),
            inflated: Budget::default(),
        };
        (builder.add_root(path)).map_err(|stop| Error::about(&path.to_string_lossy(), stop))?;
        let Builder {
            mut entries,
            refusals,
            spool,
            ..
        } = builder;
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries.dedup_by(|a, b| a.name == b.name && a.is_folder() && b.is_folder());
        Ok(Self {
            reader,
            entries,
            refusals,
            spool,
        })
    }

    /// A listing of files that have the given names, as a zip spells them, and all one content.
    #[cfg(feature = "fuzzing")]
    pub fn of_names<'a>(
        reader: Reader,
        names: impl Iterator<Item = &'a str>,
        content: &[u8],
    ) -> Self {
        let mut spool = Spool::default();
        let range = spool
            .store(|| false, content)
            .expect("there is temporary space");
        let names = names.map(|name| names::parts_in_zip(name).join("/"));
        let entry = |name| Entry {
            name,
            content: Content::Spooled(range.clone()),
        };
        Self {
            reader,
            entries: names.filter(|name| !name.is_empty()).map(entry).collect(),
            refusals: Vec::new(),
            spool,
        }
    }

    /// Every file and folder.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The inner zips that were left closed for passing a limit.
    pub fn refusals(&self) -> &[Error] {
        &self.refusals
    }

    /// The content of a source file or a record; any other entry reads as empty.
    pub fn content(&self, entry: &Entry) -> io::Result<Box<dyn Read + '_>> {
        Ok(match &entry.content {
            Content::OnDisk(path) => Box::new(File::open(path)?),
            Content::Spooled(range) => Box::new(self.spool.reader(range.clone())),
            Content::Folder | Content::Unread | Content::Unreadable(_) => Box::new(io::empty()),
        })
    }
}

/// A listing in the making; `folder` and `archive` add to it.
pub(crate) struct Builder<'a> {
    pub(crate) reader: Reader,
    pub(crate) scope: Scope<'a>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) refusals: Vec<Error>,
    pub(crate) spool: Spool,
    /// The declared size of all that is listed. A refused zip's share is given back.
    pub(crate) kept: Budget,
    /// The bytes really unpacked. Nothing is given back, which bounds the time and disk used.
    pub(crate) inflated: Budget,
}

impl Builder<'_> {
    fn add_root(&mut self, path: &Path) -> Result<(), Stop> {
        let metadata = fs::metadata(path).map_err(Stop::Source)?;
        if metadata.is_dir() {
            self.add_folder(path)
        } else if metadata.is_file() {
            self.add_zip(File::open(path).map_err(Stop::Source)?, "", 1)
        } else {
            Err(Stop::Source(io::Error::other("not a file or a folder")))
        }
    }

    pub(crate) fn push(&mut self, name: String, content: Content) {
        if !name.is_empty() {
            self.entries.push(Entry { name, content });
        }
    }

    /// How much of a file is worth keeping, if any.
    pub(crate) fn wanted_bytes(&self, name: &str) -> Option<u64> {
        if (self.reader.is_source)(name) {
            Some(SOURCE_CUT)
        } else {
            let is_record = self.scope.records.is_some_and(|is_record| is_record(name));
            is_record.then_some(RECORD_CUT)
        }
    }
}

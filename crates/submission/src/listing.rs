//! Everything found under one path.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::budget::{Budget, Excess};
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
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    /// Picks, by name, the course system's own files whose content is wanted.
    pub records: Option<fn(&str) -> bool>,
    /// Picks, by its canonical path, a folder to pass over, such as reports inside the class.
    pub without: Option<&'a dyn Fn(&Path) -> bool>,
}

/// A file or folder. A zip is listed as a folder of the same name.
#[derive(Debug)]
pub struct Entry {
    /// Relative, and with `/` between its parts.
    pub name: String,
    pub(crate) content: Content,
    pub(crate) origin: Origin,
}

/// Where a file's checksum comes from.
#[derive(Debug)]
pub(crate) enum Origin {
    None,
    Disk(PathBuf),
    Zip { size: u64, crc: u32 },
}

#[derive(Debug)]
pub(crate) enum Content {
    /// Listed so that a student whose folder holds only clutter, or nothing, is not lost.
    Folder,
    /// A file of which only the name matters, such as a PDF.
    Unread,
    OnDisk,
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
            packed: 0,
        };
        (builder.add_root(path)).map_err(|stop| Error::about(&path.to_string_lossy(), stop))?;
        let mut entries = builder.entries;
        let taken: HashSet<String> = entries.iter().map(|entry| entry.name.clone()).collect();
        for entry in entries.iter_mut().filter(|entry| !entry.is_folder()) {
            let name = reader.source_name(&entry.name);
            if let Some(name) = name.filter(|&name| !taken.contains(name)) {
                entry.name = name.to_owned();
            }
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries.dedup_by(|a, b| a.name == b.name && a.is_folder() && b.is_folder());
        Ok(Self {
            reader,
            entries,
            refusals: builder.refusals,
            spool: builder.spool,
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
        let range = spool.store(|| false, content).expect("there is room");
        let names = names.map(|name| names::parts_in_zip(name).join("/"));
        let entry = |name| Entry {
            name,
            content: Content::Spooled(range.clone()),
            origin: Origin::None,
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
        Ok(match (&entry.content, &entry.origin) {
            (Content::OnDisk, Origin::Disk(path)) => Box::new(File::open(path)?),
            (Content::Spooled(range), _) => Box::new(self.spool.reader(range.clone())),
            _ => Box::new(io::empty()),
        })
    }

    /// Stands for any file's content, alike in a zip and on disk: its size, and its CRC unless large.
    pub fn checksum(&self, entry: &Entry) -> u64 {
        const LARGE: u64 = 20_000_000;
        let (size, crc) = match &entry.origin {
            Origin::None => (0, None),
            Origin::Zip { size, crc } => (*size, Some(*crc).filter(|_| *size < LARGE)),
            Origin::Disk(path) => {
                let size = fs::metadata(path).map_or(0, |file| file.len());
                let bytes = (size < LARGE).then(|| fs::read(path).ok()).flatten();
                (size, bytes.map(|bytes| crc32fast::hash(&bytes)))
            }
        };
        size.rotate_left(32) ^ u64::from(crc.unwrap_or(0))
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
    /// The bytes of inner zips that may still be copied out for nothing: twice those of the zips
    /// on disk, since an inner zip is mostly files that are never read.
    pub(crate) packed: u64,
}

impl Builder<'_> {
    fn add_root(&mut self, path: &Path) -> Result<(), Stop> {
        let metadata = fs::metadata(path).map_err(Stop::Source)?;
        if metadata.is_dir() {
            self.add_folder(path)
        } else if metadata.is_file() {
            let file = self.open_zip(path)?;
            self.add_zip(file, "", 1)
        } else {
            Err(Stop::Source(io::Error::other("not a file or a folder")))
        }
    }

    pub(crate) fn open_zip(&mut self, path: &Path) -> Result<File, Stop> {
        let file = File::open(path).map_err(Stop::Source)?;
        self.packed += 2 * file.metadata().map_err(Stop::Source)?.len();
        Ok(file)
    }

    pub(crate) fn push(&mut self, name: String, content: Content, origin: Origin) {
        self.entries.push(Entry {
            name,
            content,
            origin,
        });
    }

    /// Counts an entry that is about to be listed.
    pub(crate) fn spend(&mut self, name: &str, cost: Budget) -> Result<(), Stop> {
        let stop = |excess: Excess| Stop::Excess(excess, name.to_owned());
        self.kept.spend(cost).map_err(stop)
    }

    /// How much of a file is worth keeping, if any.
    pub(crate) fn wanted_bytes(&self, name: &str) -> Option<u64> {
        if self.reader.source_name(name).is_some() {
            Some(SOURCE_CUT)
        } else {
            self.scope.records?(name).then_some(RECORD_CUT)
        }
    }
}

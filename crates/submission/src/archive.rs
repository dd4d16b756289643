//! Lists a zip and the zips inside it.

use std::io::{BufReader, Read, Seek};

use tempfile::SpooledTempFile;
use zip::ZipArchive;
use zip::read::{Config, ZipFile, ZipFileEntry};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use crate::budget::{Budget, Excess, MAX_DIRECTORY_BYTES, MAX_ZIP_DEPTH, RECORD_BYTES};
use crate::error::{Error, Stop};
use crate::listing::{Builder, Content, Origin};
use crate::{names, spool};

/// An inner zip up to this size is opened in memory, a larger one in a temporary file.
const ZIP_IN_MEMORY: usize = 4 << 20;

impl From<ZipError> for Stop {
    fn from(error: ZipError) -> Self {
        Self::Broken(match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it has a password".into(),
            ZipError::InvalidArchive(_) | ZipError::Io(_) => {
                "it is damaged, cut short, or another kind of file".into()
            }
            other => other.to_string(),
        })
    }
}

impl Builder<'_> {
    /// Lists the zip's entries under `folder`. The outermost zip has `depth` 1.
    pub(crate) fn add_zip(
        &mut self,
        source: impl Read + Seek,
        folder: &str,
        depth: usize,
    ) -> Result<(), Stop> {
        let mut source = BufReader::new(source);
        check_directory_size(&mut source, folder)?;
        let mut archive = ZipArchive::new(source)?;
        // All is held against the limits before any of it is unpacked.
        let mut listed: Vec<(usize, String, bool)> = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index)?;
            let mut parts = names::parts_in_zip(&name_of(&entry)?);
            // Of clutter only the folder around it is listed, and that once.
            let clutter = parts.iter().position(|part| names::is_clutter(part));
            parts.truncate(clutter.unwrap_or(parts.len()));
            let name = names::join(folder, &parts.join("/"));
            let is_folder = clutter.is_some() || entry.is_dir();
            let is_repeat =
                is_folder && matches!(listed.last(), Some((_, last, true)) if *last == name);
            if parts.is_empty() || is_repeat {
                continue;
            }
            let read = self.wanted_bytes(&name).map(|cut| cut.min(entry.size()));
            let read = read.or(names::is_zip(&name).then_some(0));
            self.spend(&name, Budget::entry(&name, read.filter(|_| !is_folder)))?;
            listed.push((index, name, is_folder));
        }
        for (index, name, is_folder) in listed {
            if is_folder {
                self.push(name, Content::Folder, Origin::None);
            } else {
                self.add_file(&mut archive, index, name, depth)?;
            }
        }
        Ok(())
    }

    /// Lists a zip that was found inside the path. When it is broken, or is itself what passes a
    /// limit, it alone is marked, so that one student's zip costs the class nothing.
    pub(crate) fn add_inner_zip<R: Read + Seek>(
        &mut self,
        name: String,
        depth: usize,
        origin: Origin,
        open: impl FnOnce(&mut Self) -> Result<R, Stop>,
    ) -> Result<(), Stop> {
        let (kept, listed) = (self.kept, self.entries.len());
        let outcome = if depth > MAX_ZIP_DEPTH {
            Err(Stop::Excess(Excess::Depth, name.clone()))
        } else {
            open(self).and_then(|source| self.add_zip(source, &name, depth))
        };
        let Err(stop) = outcome else {
            self.push(name, Content::Folder, Origin::None);
            return Ok(());
        };
        match stop {
            Stop::Broken(_) | Stop::Source(_) => {}
            Stop::Excess(excess, _)
                if matches!(excess, Excess::Depth | Excess::Directory)
                    || self.kept.mostly_spent_since(kept) =>
            {
                self.refusals.push(Error::about(&name, &stop));
            }
            _ => return Err(stop),
        }
        self.kept = kept;
        self.entries.truncate(listed);
        self.push(name, Content::Unreadable(stop.to_string()), origin);
        Ok(())
    }

    fn add_file<R: Read + Seek>(
        &mut self,
        archive: &mut ZipArchive<R>,
        index: usize,
        name: String,
        depth: usize,
    ) -> Result<(), Stop> {
        let entry = archive.by_index_data(index)?;
        let (size, crc) = (entry.size(), entry.crc32());
        let origin = Origin::Zip { size, crc };
        let content = if entry.is_symlink() {
            Content::link()
        } else if names::is_zip(&name) {
            return self.add_inner_zip(name.clone(), depth + 1, origin, |builder| {
                builder.take_out(archive.by_index(index)?, &name)
            });
        } else if let Some(cut) = self.wanted_bytes(&name) {
            let file = archive.by_index(index).map_err(Stop::from);
            match file.and_then(|file| self.keep(file, &name, cut)) {
                Err(Stop::Broken(reason)) => Content::Unreadable(format!(
                    "cannot be taken out of its zip ({reason}); zip the files again"
                )),
                other => other?,
            }
        } else {
            Content::passed_over(&name)
        };
        self.push(name, content, origin);
        Ok(())
    }

    fn keep(&mut self, file: ZipFile<impl Read>, name: &str, cut: u64) -> Result<Content, Stop> {
        let declared = file.size();
        self.inflate(name, declared.min(cut))?;
        let source = file.take(cut.min(declared.saturating_add(1)));
        let range = self.spool.store(self.reader.interrupted, source)?;
        as_declared(range.end - range.start, declared)?;
        Ok(Content::Spooled(range))
    }

    fn inflate(&mut self, name: &str, bytes: u64) -> Result<(), Stop> {
        let stop = |excess| Stop::Excess(excess, name.to_owned());
        self.inflated.spend(Budget::bytes(bytes)).map_err(stop)
    }

    fn take_out(&mut self, file: ZipFile<impl Read>, name: &str) -> Result<SpooledTempFile, Stop> {
        let declared = file.size();
        let charged = declared.saturating_sub(self.packed);
        self.spend(name, Budget::bytes(charged))?;
        self.inflate(name, charged)?;
        self.packed -= declared - charged;
        let mut copy = SpooledTempFile::new(ZIP_IN_MEMORY);
        let source = file.take(declared.saturating_add(1));
        let read = spool::copy(self.reader.interrupted, source, &mut copy)?;
        as_declared(read, declared)?;
        Ok(copy)
    }
}

/// The name in UTF-8, or else in code page 437, which garbles other scripts but keeps names apart.
fn name_of(entry: &ZipFileEntry<'_>) -> Result<String, Stop> {
    let name = entry.name()?;
    if name.as_bytes() == entry.name_raw() {
        return Ok(name.into_owned());
    }
    // Half of a Chinese or Japanese letter may be a backslash. To split there would put two
    // students in one folder, so it becomes a character that code page 437 lacks.
    let after_ascii = std::iter::once(true).chain(name.chars().map(|c| c.is_ascii()));
    let kept = |(c, after_ascii): (char, bool)| if c == '\\' && !after_ascii { '＼' } else { c };
    Ok(name.chars().zip(after_ascii).map(kept).collect())
}

/// The limits go by declared sizes, so an entry that holds more than it declares is not read on.
fn as_declared(read: u64, declared: u64) -> Result<(), Stop> {
    if read > declared {
        return Err(Stop::Broken("it is larger than the zip says".into()));
    }
    Ok(())
}

/// Reads the directory as a stream, to refuse one that would fill the memory.
fn check_directory_size(source: impl Read + Seek, folder: &str) -> Result<(), Stop> {
    let mut directory = ZipIterable::try_new(source, Config::default())?;
    let records = RECORD_BYTES.saturating_mul(directory.len() as u64);
    let mut first = None;
    for entry in directory.files()? {
        let entry = entry?;
        let start = entry.central_header_start();
        let so_far = start.saturating_sub(*first.get_or_insert(start));
        if so_far.saturating_add(records) > MAX_DIRECTORY_BYTES {
            let name = names::join(folder, &String::from_utf8_lossy(entry.name_raw()));
            return Err(Stop::Excess(Excess::Directory, name));
        }
    }
    Ok(())
}

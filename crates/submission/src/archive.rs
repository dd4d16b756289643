//! Lists a zip and the zips inside it.

use std::io::{BufReader, Read, Seek};

use tempfile::SpooledTempFile;
use zip::ZipArchive;
use zip::read::{Config, ZipFile, ZipFileEntry};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use crate::budget::{Excess, MAX_ZIP_DEPTH};
use crate::error::{Error, Stop};
use crate::listing::{Builder, Content};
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
        self.weigh(&mut source, folder)?;
        let mut archive = ZipArchive::new(source)?;
        (0..archive.len()).try_for_each(|index| self.add_entry(&mut archive, index, folder, depth))
    }

    /// Holds the zip's directory against the limits before any of it is kept in memory.
    fn weigh(&mut self, source: impl Read + Seek, folder: &str) -> Result<(), Stop> {
        let mut directory = ZipIterable::try_new(source, Config::default())?;
        self.kept.spend(directory.len() as u64, 0)?;
        let mut previous = None;
        for entry in directory.files()? {
            let entry = entry?;
            // From one record to the next lie its name, its comment and its extra fields.
            let start = entry.central_header_start();
            let record = start.saturating_sub(previous.replace(start).unwrap_or(start));
            self.kept.spend_on_names(record + folder.len() as u64)?;
            self.kept.spend(0, entry.size())?;
        }
        Ok(())
    }

    /// Lists a zip that was found inside the path. When it is broken, or is itself what passes a
    /// limit, it alone is marked, so that one student's zip costs the class nothing.
    pub(crate) fn add_inner_zip<R: Read + Seek>(
        &mut self,
        name: String,
        depth: usize,
        open: impl FnOnce(&mut Self) -> Result<R, Stop>,
    ) -> Result<(), Stop> {
        let (kept, listed) = (self.kept, self.entries.len());
        let outcome = if depth > MAX_ZIP_DEPTH {
            Err(Excess::Depth.into())
        } else {
            open(self).and_then(|source| self.add_zip(source, &name, depth))
        };
        let Err(stop) = outcome else {
            self.push(name, Content::Folder);
            return Ok(());
        };
        match stop {
            Stop::Broken(_) | Stop::Source(_) => {}
            Stop::Excess(excess)
                if matches!(excess, Excess::Depth) || self.kept.mostly_spent_since(kept) =>
            {
                self.refusals.push(Error::about(&name, excess));
            }
            _ => return Err(stop),
        }
        self.kept = kept;
        self.entries.truncate(listed);
        self.push(name, Content::Unreadable(stop.to_string()));
        Ok(())
    }

    fn add_entry<R: Read + Seek>(
        &mut self,
        archive: &mut ZipArchive<R>,
        index: usize,
        folder: &str,
        depth: usize,
    ) -> Result<(), Stop> {
        let entry = archive.by_index_data(index)?;
        let mut parts = names::parts_in_zip(&decoded_name(&entry));
        let clutter = parts.iter().position(|part| names::is_clutter(part));
        parts.truncate(clutter.unwrap_or(parts.len()));
        let name = names::join(folder, &parts.join("/"));
        if parts.is_empty() {
            return Ok(());
        }
        let content = if clutter.is_some() || entry.is_dir() {
            Content::Folder
        } else if entry.is_symlink() {
            Content::link()
        } else if names::is_zip(&name) {
            return self.add_inner_zip(name, depth + 1, |builder| {
                builder.take_out(archive.by_index(index)?)
            });
        } else if let Some(cut) = self.wanted_bytes(&name) {
            let file = archive.by_index(index).map_err(Stop::from);
            match file.and_then(|file| self.keep(file, cut)) {
                Err(Stop::Broken(reason)) => Content::Unreadable(format!(
                    "cannot be taken out of its zip ({reason}); zip the files again"
                )),
                other => other?,
            }
        } else {
            Content::passed_over(&name)
        };
        self.push(name, content);
        Ok(())
    }

    fn keep(&mut self, file: ZipFile<'_, impl Read>, cut: u64) -> Result<Content, Stop> {
        let declared = file.size();
        self.inflated.spend(0, declared.min(cut))?;
        let range = self.spool.store(
            self.reader.interrupted,
            file.take(cut.min(declared.saturating_add(1))),
        )?;
        as_declared(range.end - range.start, declared)?;
        Ok(Content::Spooled(range))
    }

    fn take_out(&mut self, file: ZipFile<'_, impl Read>) -> Result<SpooledTempFile, Stop> {
        let declared = file.size();
        self.inflated.spend(0, declared)?;
        let mut copy = SpooledTempFile::new(ZIP_IN_MEMORY);
        as_declared(
            spool::copy(
                self.reader.interrupted,
                file.take(declared.saturating_add(1)),
                &mut copy,
            )?,
            declared,
        )?;
        Ok(copy)
    }
}

/// The limits go by declared sizes, so an entry that holds more than it declares is not read on.
fn as_declared(read: u64, declared: u64) -> Result<(), Stop> {
    if read > declared {
        return Err(Stop::Broken("it is larger than the zip says".into()));
    }
    Ok(())
}

/// macOS writes UTF-8 names without flagging them so, and the standard then says code page 437.
fn decoded_name(entry: &ZipFileEntry<'_>) -> String {
    let raw = entry.name_raw();
    match (str::from_utf8(raw), entry.name()) {
        (Ok(name), _) => name.to_owned(),
        (_, Ok(name)) => name.into_owned(),
        _ => String::from_utf8_lossy(raw).into_owned(),
    }
}

//! Walks a folder without following links.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::error::Stop;
use crate::listing::{Builder, Content};
use crate::names;

/// What is still to be opened, each with its name in the listing.
#[derive(Default)]
struct Pending {
    folders: Vec<(String, PathBuf)>,
    zips: Vec<(String, PathBuf)>,
}

impl Builder<'_> {
    pub(crate) fn add_folder(&mut self, root: &Path) -> Result<(), Stop> {
        let root = root.canonicalize().map_err(Stop::Source)?;
        let without = self.scope.without.and_then(|path| path.canonicalize().ok());
        let mut pending = Pending::default();
        self.add_children("", &root, without.as_deref(), &mut pending)?;
        while let Some((name, path)) = pending.folders.pop() {
            match self.add_children(&name, &path, without.as_deref(), &mut pending) {
                Ok(()) => self.push(name, Content::Folder),
                Err(stop @ Stop::Source(_)) => {
                    self.push(name, Content::Unreadable(stop.to_string()));
                }
                Err(stop) => return Err(stop),
            }
        }
        // Zips come last, so that too large a folder is refused before any is unpacked.
        pending.zips.sort();
        for (name, path) in pending.zips {
            self.add_inner_zip(name, 1, |_| File::open(path).map_err(Stop::Source))?;
        }
        Ok(())
    }

    fn add_children(
        &mut self,
        folder: &str,
        path: &Path,
        without: Option<&Path>,
        pending: &mut Pending,
    ) -> Result<(), Stop> {
        for child in fs::read_dir(path).map_err(Stop::Source)? {
            if (self.reader.interrupted)() {
                return Err(Stop::Interrupted);
            }
            let child = child.map_err(Stop::Source)?;
            let part = names::from_disk(&child.file_name());
            if !names::is_clutter(&part) && without != Some(&child.path()) {
                self.add_child(names::join(folder, &part), &child, pending)?;
            }
        }
        Ok(())
    }

    fn add_child(
        &mut self,
        name: String,
        child: &DirEntry,
        pending: &mut Pending,
    ) -> Result<(), Stop> {
        self.kept.spend(1, 0)?;
        let unreadable = |error| Content::Unreadable(Stop::Source(error).to_string());
        match child.metadata() {
            Err(error) => self.push(name, unreadable(error)),
            Ok(metadata) if metadata.is_symlink() => self.push(name, Content::link()),
            Ok(metadata) if metadata.is_dir() => pending.folders.push((name, child.path())),
            // Opening a named pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => {
                self.push(name, unreadable(io::Error::other("not a regular file")));
            }
            Ok(_) if names::is_zip(&name) => pending.zips.push((name, child.path())),
            Ok(metadata) => {
                self.kept.spend(0, metadata.len())?;
                let content = match self.wanted_bytes(&name) {
                    Some(_) => Content::OnDisk(child.path()),
                    None => Content::passed_over(&name),
                };
                self.push(name, content);
            }
        }
        Ok(())
    }
}

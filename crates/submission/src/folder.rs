//! Walks a folder without following links.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::budget::Budget;
use crate::error::Stop;
use crate::listing::{Builder, Content, Origin};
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
        let mut pending = Pending::default();
        self.add_children("", &root, &mut pending)?;
        while let Some((name, path)) = pending.folders.pop() {
            match self.add_children(&name, &path, &mut pending) {
                Ok(()) => self.push(name, Content::Folder, Origin::None),
                Err(Stop::Source(error)) => self.push_unreadable(name, error),
                Err(stop) => return Err(stop),
            }
        }
        // Zips come last, so that too large a folder is refused before any is unpacked.
        pending.zips.sort();
        for (name, path) in pending.zips {
            self.add_inner_zip(name, 1, Origin::Disk(path.clone()), |builder| {
                builder.open_zip(&path)
            })?;
        }
        Ok(())
    }

    fn add_children(&mut self, name: &str, path: &Path, pending: &mut Pending) -> Result<(), Stop> {
        for child in fs::read_dir(path).map_err(Stop::Source)? {
            if (self.reader.interrupted)() {
                return Err(Stop::Interrupted);
            }
            let child = child.map_err(Stop::Source)?;
            let part = names::from_disk(&child.file_name());
            if !names::is_clutter(&part) {
                self.add_child(names::join(name, &part), child.path(), pending)?;
            }
        }
        Ok(())
    }

    fn add_child(
        &mut self,
        name: String,
        path: PathBuf,
        pending: &mut Pending,
    ) -> Result<(), Stop> {
        // A file on disk is read only with the rest of its submission, which has a limit of its own.
        let is_read = names::is_zip(&name) || self.wanted_bytes(&name).is_some();
        self.spend(&name, Budget::entry(&name, is_read.then_some(0)))?;
        match path.symlink_metadata() {
            Err(error) => self.push_unreadable(name, error),
            Ok(metadata) if metadata.is_symlink() => self.push(name, Content::link(), Origin::None),
            Ok(metadata) if metadata.is_dir() => {
                if !self.scope.without.is_some_and(|without| without(&path)) {
                    pending.folders.push((name, path));
                }
            }
            // Opening a named pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => {
                self.push_unreadable(name, io::Error::other("not a regular file"));
            }
            Ok(_) if names::is_zip(&name) => pending.zips.push((name, path)),
            Ok(_) if is_read => self.push(name, Content::OnDisk, Origin::Disk(path)),
            Ok(_) => {
                let content = Content::passed_over(&name);
                self.push(name, content, Origin::Disk(path));
            }
        }
        Ok(())
    }

    fn push_unreadable(&mut self, name: String, error: io::Error) {
        let problem = Stop::Source(error).to_string();
        self.push(name, Content::Unreadable(problem), Origin::None);
    }
}

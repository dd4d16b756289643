//! The folder that a run writes to.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use crate::Error;

/// Holds what is ours alone: the lock, drafts and saved results.
const PRIVATE: &str = ".rowpuzzle";

/// An output folder, held against other runs until it is dropped or the process ends.
pub(crate) struct Output {
    root: PathBuf,
    _lock: File,
}

impl Output {
    pub fn claim(root: &Path) -> Result<Self, Error> {
        let private = root.join(PRIVATE);
        let lock = fs::create_dir_all(&private)
            .and_then(|()| File::create(private.join("lock")))
            .map_err(|cause| Error::file("write to", root, cause))?;
        // Any other failure means a file system without locks, which is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            let busy = "another rowpuzzle grade is using it; wait, or choose another --output";
            return Err(Error::file("write to", root, busy));
        }
        Ok(Self {
            root: root.to_owned(),
            _lock: lock,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// The name, for [`Self::write`], of a file that is ours alone.
    pub fn private(name: &str) -> String {
        format!("{PRIVATE}/{name}")
    }

    /// Replaces a file whole or not at all. Threads may write different files at once.
    pub fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        let path = self.path(name);
        let file_name = name.rsplit('/').next().unwrap_or(name);
        // The name is fixed, so the next run overwrites a draft that a kill left behind.
        let draft = self.path(&Self::private(&format!("{file_name}.draft")));
        let written = replace(&path, &draft, fill);
        written.map_err(|cause| {
            let _ = fs::remove_file(&draft);
            match cause.kind() {
                // Windows does not replace a file that Excel has open.
                io::ErrorKind::PermissionDenied if cfg!(windows) => {
                    Error::file("write", &path, "close it, and run the command again")
                }
                _ => Error::file("write", &path, cause),
            }
        })
    }
}

fn replace(
    path: &Path,
    draft: &Path,
    fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(draft)?);
    fill(&mut file)?;
    drop(file.into_inner()?);
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::rename(draft, path)
}

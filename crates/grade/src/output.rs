//! The folder that a run writes to.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rowpuzzle_report::write_whole;
use rowpuzzle_submission::Error;

use crate::digest;

/// Holds what is ours alone: the lock, drafts, saved results and records of earlier runs.
pub(crate) const PRIVATE: &str = ".rowpuzzle";
/// The private file that maps each report to the digest of what we wrote there.
pub(crate) const WRITTEN: &str = "written";
pub(crate) const RESULTS: &str = "results.jsonl";
pub(crate) const OVERRIDES: &str = "overrides.csv";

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

    /// Where a file lies that is ours alone.
    pub fn private_path(&self, name: &str) -> PathBuf {
        self.path(PRIVATE).join(name)
    }

    /// Writes a file that is ours alone, under a first line that shows later whether it is whole.
    pub fn store(&self, name: &str, text: &str) -> Result<(), Error> {
        let digest = digest::of([name, text]);
        let name = format!("{PRIVATE}/{name}");
        self.write(&name, |file| write!(file, "{digest}\n{text}"))
    }

    /// What [`Self::store`] wrote, unless it is gone or damaged.
    pub fn load(&self, name: &str) -> Option<String> {
        let stored = fs::read_to_string(self.private_path(name)).ok()?;
        let (digest, text) = stored.split_once('\n')?;
        (digest == digest::of([name, text])).then(|| text.to_owned())
    }

    /// Replaces a file whole or not at all. Threads may write different files at once.
    pub fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        let path = self.path(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| write_whole(&path, &self.path(PRIVATE), fill));
        written.map_err(|cause| unwritable(&path, cause))
    }
}

pub(crate) fn unwritable(path: &Path, cause: io::Error) -> Error {
    match cause.kind() {
        // Windows does not replace a file that Excel has open.
        io::ErrorKind::PermissionDenied if cfg!(windows) => {
            Error::file("write", path, "close it, and run the command again")
        }
        _ => Error::file("write", path, cause),
    }
}

//! Writes a file that the user named.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::error::{Error, Result};

/// Replaces the file at `path` with `contents`. A failure leaves the old file as it was.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        io::ErrorKind::NotFound => Error::file("write", path, "its folder does not exist"),
        // The full text would name the temporary file, which means nothing to the user.
        kind => Error::file("write", path, kind),
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A device or pipe, such as /dev/stdout, must be written to and never renamed over.
        return fs::write(path, contents);
    }
    // Write through a symbolic link rather than replace it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    rowpuzzle_report::write_whole(&path, path.parent().unwrap_or(&path), |file| {
        file.write_all(contents)?;
        file.flush()?;
        file.get_ref().sync_all()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_replaces_the_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("page.html");
        write(&path, "first, and longer").unwrap();
        write(&path, "second").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "second");
        assert!(write(&folder.path().join("absent/page.html"), "").is_err());
        assert!(write(folder.path(), "").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn it_keeps_links_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

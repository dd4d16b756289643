//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

/// Replaces the file at `path`, keeping its permissions. A failure leaves it as it was. The content
/// first goes into a `.draft` file in `drafts`, which must be on the same file system.
pub fn write_whole(
    path: &Path,
    drafts: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    // Created by hand for the usual permissions: a temporary file's own are private.
    let draft = (tempfile::Builder::new().suffix(".draft"))
        .make_in(drafts, |draft| File::create_new(draft))?;
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out)?;
    let file = out.into_inner().map_err(|error| error.into_error())?;
    if let Ok(old) = fs::metadata(path) {
        file.set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
